//! A draft's title, author and notes, the pack that it is saved in, and sharing it.

use bevy::prelude::*;

use super::my_levels::own_packs;
use super::sketch::{Desk, draft_title};
use crate::formats::plain_text;
use crate::game::editor::{Edit, SaveDraft};
use crate::game::menus::Menu;
use crate::game::packs::Packs;
use crate::game::screens::clipboard::level_as_text;
use crate::game::screens::options::Options;
use crate::game::screens::share::CopyLink;
use crate::game::screens::text_entry::AskForText;
use crate::game::ui::{AnyEvent, Item, Layout, ListView, Page, PagesApp};
use crate::store::packs::own::Slot;
use crate::text::{Phrase, pack_title, tr, verbatim};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::EditorDetails, page).add_observer(offer_packs).add_observer(share);
}

#[derive(Event, Clone, Copy)]
struct OfferPacks;

#[derive(Event, Clone, Copy)]
enum Share {
    Link,
    Text,
}

fn page(view: ListView, desk: Desk) -> Page {
    let draft = &desk.editor.draft;
    let field = |heading: Phrase, text: &str, event: fn(String) -> AnyEvent| {
        let ask = AskForText { heading: heading.clone(), text: text.to_owned(), event };
        Item::button(heading, ask).detail(if text.is_empty() {
            tr!("none-yet")
        } else {
            verbatim(text)
        })
    };
    let items = vec![
        field(tr!("editor-level-title"), &draft.title, |text| Edit::Title(text).into()),
        field(tr!("editor-author"), &draft.author, |text| Edit::Author(text).into()),
        field(tr!("editor-notes"), &draft.notes.replace('\n', " | "), |text| {
            Edit::Notes(text).into()
        })
        .note(tr!("editor-notes-note")),
        Item::button(tr!("editor-save-in-another-pack"), OfferPacks)
            .detail(tr!("editor-save-in-another-pack-detail")),
        Item::button(tr!("editor-copy-a-link"), Share::Link)
            .detail(tr!("editor-copy-a-link-detail")),
        Item::button(tr!("editor-copy-as-text"), Share::Text)
            .detail(tr!("editor-copy-as-text-detail")),
    ];
    Page::new(Layout::DetailedSheet)
        .titled(draft_title(draft), tr!("editor-name-and-share"))
        .items(&view, items)
        .with_back()
}

fn offer_packs(_: On<OfferPacks>, packs: Packs, mut commands: Commands) {
    let ask = AskForText {
        heading: tr!("editor-title-of-the-new-pack"),
        text: String::new(),
        event: |title| {
            SaveDraft(
                Some(plain_text(&title))
                    .filter(|title| !title.is_empty())
                    .map(|title| Slot::in_new_pack(&title)),
            )
            .into()
        },
    };
    let mut items = vec![Item::closing_button(tr!("editor-a-new-pack"), ask)];
    for (id, pack) in own_packs(&packs) {
        items.push(Item::closing_button(
            pack_title(pack.label()).short(),
            SaveDraft(Slot::of(id, pack, None)),
        ));
    }
    commands.trigger(Options { heading: tr!("editor-save-in"), items });
}

fn share(request: On<Share>, desk: Desk, mut commands: Commands) {
    match (desk.verdict.as_level(&desk.editor), *request) {
        (Err(refusal), _) => commands.trigger(refusal),
        (Ok(level), Share::Link) => commands.trigger(CopyLink(level, None)),
        (Ok(level), Share::Text) => commands.trigger(level_as_text(&level.entry)),
    }
}
