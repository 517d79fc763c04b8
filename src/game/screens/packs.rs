//! The list of packs.

use bevy::prelude::*;

use super::levels::browse;
use super::question::{Question, ask};
use crate::game::packs::{Campaign, PackState, Shelved, remove_pack, rescan};
use crate::game::saving::Progress;
use crate::game::ui::{
    Effect, Header, Icon, Item, Layout, Menu, Page, PagesApp, Value, View, shorten,
};
use crate::store::packs::PackId;
use crate::store::settings::Action;
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Packs, page).add_systems(OnEnter(Menu::Packs), rescan);
}

fn page(In(view): In<View>, mut campaign: Campaign) -> Page {
    let tally = Some(campaign.tally());
    let Campaign { shelf, mut progress } = campaign;
    let packs: Vec<_> = shelf.listed().collect();
    let ways_to_more = [
        Item::button("Endless", Effect::open(Menu::Endless))
            .icon(Icon::Play)
            .detail("New levels for ever, at five difficulties"),
        Item::button("Add a pack", Effect::open(Menu::Files))
            .icon(Icon::Plus)
            .detail("From a level file, a zip or a folder")
            .note("You can also drop a file on the window, or paste levels."),
    ];
    // They come straight after the bundled packs, where a long list cannot bury them.
    let bundled = packs.iter().take_while(|shelved| shelved.id.is_bundled()).count();
    let item = |index: usize| match index.checked_sub(bundled).map(|at| ways_to_more.get(at)) {
        None => pack_item(packs[index], &mut progress),
        Some(Some(way)) => way.clone(),
        Some(None) => pack_item(packs[index - ways_to_more.len()], &mut progress),
    };
    let kicker = count(packs.len(), "pack");
    Page::new(Layout::DetailedSheet)
        .header(Header { kicker, title: "Packs".into(), tally, ..default() })
        .some_of(view, packs.len() + ways_to_more.len(), item)
        .with_back()
}

fn pack_item(shelved: &Shelved, progress: &mut Progress) -> Item {
    let origin = match shelved.id {
        PackId::Bundled(_) | PackId::Endless(_) => "Comes with the game",
        PackId::Library(_) => "In your library",
        PackId::System { .. } => "Installed on this system",
        PackId::Path(_) | PackId::Piped => "From outside your library",
    };
    let item = Item::new(shelved.label());
    let item = match &shelved.state {
        PackState::Failed(cause) => item.icon(Icon::Warning).detail("Cannot be read").note(cause),
        PackState::Loading => item.detail(origin).value(Value::Text("Loading…".into())).on(
            Action::Confirm,
            "Open",
            browse(shelved.id.clone()),
        ),
        PackState::Ready(pack) => item
            .detail(if shelved.id.is_bundled() {
                pack.notes.lines().next().unwrap_or(origin).to_owned()
            } else if pack.author.is_empty() {
                origin.to_owned()
            } else {
                format!("{} · {origin}", shorten(&pack.author, 18.0))
            })
            .note(if shelved.id.is_bundled() {
                origin.to_owned()
            } else {
                shorten(&pack.notes, 120.0).replace('\n', " ")
            })
            .value(Value::Tally(progress.tally(&shelved.id, pack)))
            .on(Action::Confirm, "Open", browse(shelved.id.clone())),
    };
    let PackId::Library(name) = &shelved.id else { return item };
    let question = Question {
        heading: "Remove this pack?",
        text: format!(
            "{} leaves your library. Your solutions are kept.",
            shorten(shelved.label(), 20.0)
        ),
        answer: "Remove",
        effect: Effect::new(remove_pack(name.clone())),
    };
    item.on(Action::Extra, "Remove", ask(question))
}
