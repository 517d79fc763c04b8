//! The list of packs.

use bevy::prelude::*;

use super::files::ChooseFile;
use super::find::OpenFind;
use super::levels::Browse;
use super::options::Options;
use super::ownership;
use super::question::{Question, Refusal};
use crate::game::menus::{Menu, OpenMenu};
use crate::game::packs::{
    Campaign, CatalogEntry, ChangeLibrary, ExportPack, Packs, RemovedPacks, ScanForPacks,
};
use crate::game::platform::Abilities;
use crate::game::saving::Progress;
use crate::game::ui::{Header, Icon, Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::packs::PackId;
use crate::store::settings::Action;
use crate::text::{ToPhrase, tr, verbatim, world_about};
use crate::wording::{short_name, shorten};

const LONGEST_NOTE: usize = 220;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Packs, page)
        .add_observer(offer_options)
        .add_systems(OnEnter(Menu::Packs), |mut commands: Commands| commands.trigger(ScanForPacks));
}

#[derive(Event, Clone)]
struct OfferOptions(PackId);

fn page(
    view: ListView,
    mut campaign: Campaign,
    removed: Res<RemovedPacks>,
    abilities: Res<Abilities>,
) -> Page {
    let tally = Some(campaign.tally());
    let Campaign { packs, mut progress } = campaign;
    let mut ways_to_more = vec![
        Item::button(tr!("endless"), OpenMenu(Menu::Endless))
            .icon(Icon::Play)
            .detail(tr!("packs-endless-detail")),
        Item::button(tr!("add-a-pack"), ChooseFile::Pack)
            .icon(Icon::Plus)
            .detail(if abilities.is_page {
                tr!("packs-from-file")
            } else {
                tr!("packs-from-file-or-folder")
            })
            .note(match abilities.file_drop {
                true => tr!("packs-drop-or-paste"),
                false => tr!("packs-paste"),
            }),
        Item::button(tr!("site-name"), OpenMenu(Menu::LetsLogic))
            .icon(Icon::Medal)
            .detail(tr!("site-detail")),
    ];
    if !removed.is_empty() {
        ways_to_more.push(
            Item::button(tr!("packs-removed-packs"), OpenMenu(Menu::Removed))
                .icon(Icon::Folder)
                .detail(tr!("packs-removed-packs-detail")),
        );
    }
    // They come straight after the bundled packs, where a long list cannot bury them.
    let listed = packs.listed();
    let bundled = listed.iter().take_while(|entry| entry.id.is_bundled()).count();
    let item = |index: usize| match index.checked_sub(bundled).map(|at| ways_to_more.get(at)) {
        None => pack_item(listed[index], &packs, &mut progress),
        Some(Some(way)) => way.clone(),
        Some(None) => pack_item(listed[index - ways_to_more.len()], &packs, &mut progress),
    };
    let caption = tr!("packs-count", packs = listed.len());
    Page::new(Layout::DetailedSheet)
        .header(Header { caption, title: tr!("packs"), tally, ..default() })
        .long_list(&view, listed.len() + ways_to_more.len(), item)
        .with_back()
        .on(Action::Find, tr!("find"), OpenFind(None))
}

fn pack_item(entry: &CatalogEntry, packs: &Packs, progress: &mut Progress) -> Item {
    let (id, label) = (&entry.id, packs.name(entry));
    let origin = match id {
        PackId::Library(_) => tr!("packs-in-your-library"),
        PackId::System { .. } => tr!("packs-installed-on-this-system"),
        PackId::Link(_) => tr!("packs-from-a-link"),
        PackId::Path(_) | PackId::Piped => tr!("packs-from-outside-your-library"),
        _ => tr!("packs-comes-with-the-game"),
    };
    let opens = Item::new(label.clone()).detail(origin.clone()).on(
        Action::Confirm,
        tr!("open"),
        Browse(id.clone()),
    );
    let item = match (&entry.failure, packs.get(id).zip(packs.tally(id, progress))) {
        (Some(cause), _) => Item::new(label)
            .icon(Icon::Warning)
            .detail(tr!("packs-unreadable"))
            .note(cause.to_phrase()),
        (None, None) if entry.is_loading() => opens.value(Value::Text(tr!("loading"))),
        (None, None) => opens.note(tr!("packs-unread-note")),
        (None, Some((pack, tally))) => {
            let item = opens.value(Value::Tally(tally));
            let notes = shorten(&pack.notes, LONGEST_NOTE);
            if id.is_bundled() {
                item.detail(world_about(pack.label(), &notes)).note(origin)
            } else if pack.author.is_empty() {
                item.note(verbatim(notes.replace('\n', " ")))
            } else {
                item.detail(verbatim(short_name(&pack.author)).beside(origin))
                    .note(verbatim(notes.replace('\n', " ")))
            }
        }
    };
    item.on(Action::Extra, tr!("options"), OfferOptions(id.clone()))
}

fn offer_options(request: On<OfferOptions>, packs: Packs, mut commands: Commands) {
    let (id, mut items) = (&request.0, Vec::new());
    let Some(label) = packs.entry(id).map(|entry| packs.name(entry)) else { return };
    if let Some(pack) = packs.get(id) {
        items.push(Item::closing_button(tr!("packs-export"), ExportPack(id.clone())));
        let is_players = matches!(id, PackId::Library(_) | PackId::Path(_));
        if is_players && pack.entries.iter().any(|entry| !entry.recordings.is_empty()) {
            let question = ownership::question(tr!("ownership-of-pack"), pack.shared());
            items.push(Item::closing_button(tr!("packs-its-solutions-are-mine"), question));
        }
    }
    if let PackId::Library(name) = id {
        let question = Question {
            heading: tr!("packs-remove-this-pack"),
            text: tr!("packs-remove-this-pack-text", pack = label.short()),
            answer: tr!("remove"),
            refusal: Refusal::Cancel,
            event: ChangeLibrary::Remove(name.clone()).into(),
        };
        items.push(Item::closing_button(tr!("remove"), question));
    }
    if !items.is_empty() {
        commands.trigger(Options { heading: label, items });
    }
}
