//! The list of packs.

use bevy::prelude::*;

use super::levels::browse;
use super::question::{Question, ask};
use crate::game::packs::{PackState, Shelf, Shelved, remove_pack, rescan};
use crate::game::saving::Progress;
use crate::game::ui::{Effect, Icon, Item, Layout, Menu, Page, PagesApp, Value, View, shorten};
use crate::store::packs::PackId;
use crate::store::settings::Action;
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Packs, page).add_systems(OnEnter(Menu::Packs), rescan);
}

fn page(In(view): In<View>, shelf: Res<Shelf>, mut progress: ResMut<Progress>) -> Page {
    // The way to add packs comes straight after the bundled ones, where a long list cannot bury it.
    let adding_at =
        shelf.iter().take_while(|shelved| matches!(shelved.id, PackId::Bundled(_))).count();
    let item = |index: usize| match index.cmp(&adding_at) {
        std::cmp::Ordering::Equal => Item::button("Add a pack", Effect::open(Menu::Files))
            .icon(Icon::Plus)
            .detail("From a level file, a zip or a folder")
            .note("You can also drop a file on the window, or paste levels."),
        side => pack_item(&shelf[index - usize::from(side.is_gt())], &mut progress),
    };
    Page::new(Layout::DetailedSheet)
        .titled(count(shelf.len(), "pack"), "Packs")
        .some_of(view, shelf.len() + 1, item)
        .with_back()
}

fn pack_item(shelved: &Shelved, progress: &mut Progress) -> Item {
    let origin = match shelved.id {
        PackId::Bundled(_) => "Comes with the game",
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
            .detail(if pack.author.is_empty() {
                origin.to_owned()
            } else {
                format!("{} · {origin}", shorten(&pack.author, 18.0))
            })
            .note(shorten(&pack.notes, 120.0).replace('\n', " "))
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
