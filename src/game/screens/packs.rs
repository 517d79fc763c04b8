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
use crate::wording::{count, short_name, shorten};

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
        Item::button("Endless", OpenMenu(Menu::Endless))
            .icon(Icon::Play)
            .detail("New levels for ever, at five difficulties"),
        Item::button("Add a pack", ChooseFile::Pack)
            .icon(Icon::Plus)
            .detail(if abilities.is_page {
                "From a level file or a zip"
            } else {
                "From a level file, a zip or a folder"
            })
            .note(match abilities.file_drop {
                true => "You can also drop a file on the window, or paste levels.",
                false => "You can also paste levels.",
            }),
    ];
    if !removed.is_empty() {
        ways_to_more.push(
            Item::button("Removed packs", OpenMenu(Menu::Removed))
                .icon(Icon::Folder)
                .detail("Bring one back, or delete it for good"),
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
    let caption = count(listed.len(), "pack");
    Page::new(Layout::DetailedSheet)
        .header(Header { caption, title: "Packs".into(), tally, ..default() })
        .long_list(&view, listed.len() + ways_to_more.len(), item)
        .with_back()
        .on(Action::Find, "Find", OpenFind(None))
}

fn pack_item(entry: &CatalogEntry, packs: &Packs, progress: &mut Progress) -> Item {
    let (id, label) = (&entry.id, packs.label(entry));
    let origin = match id {
        PackId::Bundled(_) | PackId::Endless(_) | PackId::Daily => "Comes with the game",
        PackId::Library(_) => "In your library",
        PackId::System { .. } => "Installed on this system",
        PackId::Link(_) => "From a link",
        PackId::Path(_) | PackId::Piped => "From outside your library",
    };
    let opens = Item::new(label).detail(origin).on(Action::Confirm, "Open", Browse(id.clone()));
    let item = match (&entry.failure, packs.get(id).zip(packs.tally(id, progress))) {
        (Some(cause), _) => {
            Item::new(label).icon(Icon::Warning).detail("Cannot be read").note(cause)
        }
        (None, None) if entry.is_loading() => opens.value(Value::Text("Loading…".into())),
        (None, None) => opens.note("It is read when you open it. Until then, Find leaves it out."),
        (None, Some((pack, tally))) => {
            let item = opens.value(Value::Tally(tally));
            let notes = shorten(&pack.notes, LONGEST_NOTE);
            if id.is_bundled() {
                item.detail(notes.lines().next().unwrap_or(origin)).note(origin)
            } else if pack.author.is_empty() {
                item.note(notes.replace('\n', " "))
            } else {
                item.detail(format!("{} · {origin}", short_name(&pack.author)))
                    .note(notes.replace('\n', " "))
            }
        }
    };
    item.on(Action::Extra, "Options", OfferOptions(id.clone()))
}

fn offer_options(request: On<OfferOptions>, packs: Packs, mut commands: Commands) {
    let (id, mut items) = (&request.0, Vec::new());
    let Some(label) = packs.entry(id).map(|entry| packs.label(entry)) else { return };
    if let Some(pack) = packs.get(id) {
        items.push(Item::closing_button("Export", ExportPack(id.clone())));
        let is_players = matches!(id, PackId::Library(_) | PackId::Path(_));
        if is_players && pack.entries.iter().any(|entry| !entry.recordings.is_empty()) {
            let question =
                ownership::question("The pack has solutions or saved games.", pack.shared());
            items.push(Item::closing_button("Its solutions are mine", question));
        }
    }
    if let PackId::Library(name) = id {
        let question = Question {
            heading: "Remove this pack?",
            text: format!("{} goes to Removed packs. Your solutions are kept.", short_name(label)),
            answer: "Remove",
            refusal: Refusal::Cancel,
            event: ChangeLibrary::Remove(name.clone()).into(),
        };
        items.push(Item::closing_button("Remove", question));
    }
    if !items.is_empty() {
        commands.trigger(Options { heading: label.to_owned(), items });
    }
}
