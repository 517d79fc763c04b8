//! The player's own packs, one at a time, and the drafts that are in none.

use bevy::prelude::*;

use super::sketch::draft_title;
use crate::formats::plain_text;
use crate::game::assets::LevelPack;
use crate::game::board::Thumbnails;
use crate::game::editor::{ChangePack, DeleteDraft, Drafts, Editor, OpenEditor, PackChanged};
use crate::game::menus::{Menu, MenuStack};
use crate::game::packs::{ExportPack, OpenLevel, Packs};
use crate::game::play::{LevelAddress, level_title};
use crate::game::screens::options::Options;
use crate::game::screens::question::{Question, Refusal};
use crate::game::screens::text_entry::AskForText;
use crate::game::ui::{Block, Card, Item, Layout, ListView, Page, PagesApp, ThumbnailRoom, Value};
use crate::puzzle::Cell;
use crate::store::packs::PackId;
use crate::store::packs::own::{PackChange, Slot};
use crate::store::settings::Action;
use crate::text::{ToPhrase, pack_title, tr, verbatim};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackInView>()
        .add_page(Menu::MyLevels, page)
        .add_observer(turn)
        .add_observer(offer_options)
        .add_observer(rename)
        .add_observer(follow_level)
        .add_systems(OnEnter(Menu::EditorPause), start_at_own_pack);
}

/// The pack in view, or with none the drafts. Trigger it to show another.
#[derive(Resource, Event, Clone, Default)]
struct PackInView(Option<PackId>);

/// For the level at that index.
#[derive(Event, Clone, Copy)]
struct OfferOptions(usize);

#[derive(Event, Clone)]
struct RenamePack(String);

pub(super) fn own_packs<'a>(packs: &'a Packs) -> Vec<(&'a PackId, &'a LevelPack)> {
    let own =
        packs.listed().into_iter().filter(|entry| entry.id.is_own() && entry.failure.is_none());
    own.filter_map(|entry| Some((&entry.id, packs.get(&entry.id)?))).collect()
}

fn start_at_own_pack(editor: Res<Editor>, packs: Packs, mut shown: ResMut<PackInView>) {
    let first = own_packs(&packs).first().map(|(id, _)| (*id).clone());
    shown.0 = editor.draft.slot.as_ref().map(Slot::pack).or(first);
}

fn turn(wanted: On<PackInView>, mut shown: ResMut<PackInView>, mut stack: ResMut<MenuStack>) {
    *shown = wanted.clone();
    stack.focus(0);
}

fn follow_level(changed: On<PackChanged>, mut stack: ResMut<MenuStack>) {
    if stack.top().menu == Menu::MyLevels
        && let Some(index) = changed.0.index()
    {
        stack.focus(index);
    }
}

fn page(
    view: ListView,
    shown: Res<PackInView>,
    packs: Packs,
    drafts: Res<Drafts>,
    mut thumbnails: ResMut<Thumbnails>,
    room: Res<ThumbnailRoom>,
) -> Page {
    let own = own_packs(&packs);
    let place = own.iter().position(|(id, _)| Some(*id) == shown.0.as_ref()).unwrap_or(own.len());
    let mut page = Page::new(Layout::Cards).with_back();
    if !own.is_empty() {
        let neighbour =
            |ahead: usize| own.get((place + ahead) % (own.len() + 1)).map(|(id, _)| (*id).clone());
        let next = neighbour(1);
        let label = if next.is_none() { tr!("editor-drafts") } else { tr!("next-pack") };
        page = page.shortcut(Action::Previous, PackInView(neighbour(own.len()))).on(
            Action::Next,
            label,
            PackInView(next),
        );
    }
    let Some(&(id, pack)) = own.get(place) else {
        return drafts_page(page, &view, &drafts, &mut thumbnails, room.0);
    };
    page.titled(tr!("levels-count", levels = pack.entries.len()), pack_title(pack.label()))
        .long_list(&view, pack.entries.len(), |index| {
            let entry = &pack.entries[index];
            let thumbnail =
                entry.level.as_ref().ok().and_then(|level| thumbnails.get(level, room.0));
            let title = level_title(entry, index);
            Item::new(if entry.title.is_empty() {
                title
            } else {
                (index + 1).to_phrase().beside(title)
            })
            .detail(pack.par(index).map_or(tr!("editor-no-solution-known"), |par| par.to_phrase()))
            .note(entry.problem_at(index).map_or_else(
                || verbatim(entry.notes.replace('\n', " ")),
                |problem| problem.to_phrase(),
            ))
            .value(Value::Card(Card::named(thumbnail)))
            .on(
                Action::Confirm,
                tr!("edit"),
                OpenEditor::of_entry(entry, "", "", Slot::of(id, pack, Some(index))),
            )
            .on(Action::Extra, tr!("options"), OfferOptions(index))
        })
}

fn drafts_page(
    page: Page,
    view: &ListView,
    drafts: &Drafts,
    thumbnails: &mut Thumbnails,
    room: UVec2,
) -> Page {
    let drafts: Vec<_> = drafts.unsaved().collect();
    let page = page.titled(tr!("drafts-count", drafts = drafts.len()), tr!("editor-drafts"));
    if drafts.is_empty() {
        return page.block(Block::Text(tr!("editor-no-drafts")));
    }
    page.long_list(view, drafts.len(), |index| {
        let (draft, sketch) = drafts[index];
        let question = Question {
            heading: tr!("editor-delete-this-draft"),
            text: tr!("editor-delete-this-draft-text", draft = draft_title(draft).short()),
            answer: tr!("delete"),
            refusal: Refusal::Cancel,
            event: DeleteDraft(draft.name.clone()).into(),
        };
        Item::new(draft_title(draft))
            .detail(tr!("crates-count", crates = sketch.squares_with(Cell::has_crate).count()))
            .note(verbatim(draft.notes.replace('\n', " ")))
            .value(Value::Card(Card::named(thumbnails.of_sketch(sketch, room))))
            .on(Action::Confirm, tr!("edit"), OpenEditor::Draft(Box::new(draft.clone())))
            .on(Action::Extra, tr!("delete"), question)
    })
}

fn offer_options(
    request: On<OfferOptions>,
    shown: Res<PackInView>,
    packs: Packs,
    mut commands: Commands,
) {
    let index = request.0;
    let Some((id, pack)) = shown.0.as_ref().and_then(|id| Some((id, packs.get(id)?))) else {
        return;
    };
    let Some((slot, entry)) = Slot::of(id, pack, Some(index)).zip(pack.entries.get(index)) else {
        return;
    };
    let change = |label, change| Item::closing_button(label, ChangePack(slot.clone(), change));
    let ask = AskForText {
        heading: tr!("editor-title-of-the-pack"),
        text: pack.label().to_owned(),
        event: |title| RenamePack(title).into(),
    };
    let mut items = vec![Item::closing_button(
        tr!("play"),
        OpenLevel(LevelAddress { pack: id.clone(), index }),
    )];
    items.extend(
        index
            .checked_sub(1)
            .map(|earlier| change(tr!("editor-move-earlier"), PackChange::MoveTo(earlier))),
    );
    items.extend(
        (index + 1 < pack.entries.len())
            .then(|| change(tr!("editor-move-later"), PackChange::MoveTo(index + 1))),
    );
    items.extend([
        change(tr!("editor-duplicate"), PackChange::Duplicate),
        change(tr!("remove"), PackChange::Remove),
        Item::closing_button(tr!("editor-rename-the-pack"), ask),
        Item::closing_button(tr!("export-the-pack"), ExportPack(id.clone())),
    ]);
    commands.trigger(Options { heading: level_title(entry, index), items });
}

fn rename(
    title: On<RenamePack>,
    shown: Res<PackInView>,
    packs: Packs,
    stack: Res<MenuStack>,
    mut commands: Commands,
) {
    let slot =
        shown.0.as_ref().and_then(|id| Slot::of(id, packs.get(id)?, Some(stack.top().focus)));
    if !title.0.trim().is_empty()
        && let Some(slot) = slot
    {
        commands.trigger(ChangePack(slot, PackChange::RenamePack(plain_text(&title.0))));
    }
}
