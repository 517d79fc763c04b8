//! The moves so far, the bests and the pack's solutions, as LURD.

use std::sync::Arc;

use bevy::prelude::*;

use super::replay::watch;
use crate::formats::write_lurd;
use crate::game::play::{CopyText, Grid, PasteRequested, copy_board, copy_level};
use crate::game::saving::Progress;
use crate::game::ui::{Effect, Item, Layout, Menu, Page, PagesApp, Value, View};
use crate::puzzle::{Move, Score};
use crate::store::settings::Action;
use crate::wording;

/// More moves than this never fit on the page.
const MOST_SHOWN: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listed>()
        .add_page(Menu::Solutions, page)
        .add_systems(OnEnter(Menu::Solutions), list);
}

/// Made once, because it takes replaying every solution.
#[derive(Resource, Default)]
struct Listed(Vec<Item>);

fn list(grid: Res<Grid>, progress: Res<Progress>, mut listed: ResMut<Listed>) {
    let score = Score { moves: grid.position().moves(), pushes: grid.position().pushes() };
    let so_far: Vec<_> = grid.moves().collect();
    let mut items = vec![match score.moves {
        0 => Item::new("Moves so far").detail("None yet"),
        _ => moves_item("Moves so far", &so_far, score, Action::Confirm),
    }];

    let known = progress.of(&grid.at.level);
    let bests = known.into_iter().flat_map(|known| {
        [("Your best by moves", &known.best_moves), ("Your best by pushes", &known.best_pushes)]
    });
    let bests = bests.filter_map(|(label, best)| Some((label.to_owned(), best.clone()?)));
    let of_pack = grid.at.entry().solutions().map(|(recording, solution)| {
        let title = if recording.title.is_empty() { "Solution" } else { &recording.title };
        (format!("From the pack: {title}"), Arc::new(solution))
    });
    for (label, solution) in bests.chain(of_pack) {
        let item = moves_item(&label, solution.moves(), solution.score(), Action::Extra);
        items.push(item.on(Action::Confirm, "Watch", watch(grid.at.clone(), solution)));
    }

    let paste = Effect::new(|world| world.trigger(PasteRequested));
    let copy = Effect::new(|world| world.run_system_cached(copy_board).unwrap_or(()));
    items.push(
        Item::button("Paste", paste)
            .detail("Play the clipboard's moves from here, or add its levels to your packs"),
    );
    items.push(Item::button("Copy the board", copy).detail("As it stands now"));
    items.push(
        Item::button("Copy the level", copy_whole_level())
            .detail("From the start, with its title and notes"),
    );
    listed.0 = items;
}

pub(super) fn copy_whole_level() -> Effect {
    Effect::new(|world| world.run_system_cached(copy_level).unwrap_or(()))
}

fn moves_item(label: &str, moves: &[Move], score: Score, copy_with: Action) -> Item {
    let shown = write_lurd(moves.iter().copied().take(MOST_SHOWN));
    let lurd: Arc<str> = write_lurd(moves.iter().copied()).into();
    let copy =
        Effect::new(move |world| world.trigger(CopyText { what: "moves", text: lurd.to_string() }));
    // A long one goes on at the foot of the page.
    let note = if moves.len() > 50 { shown.as_str() } else { "" };
    Item::new(label)
        .note(note)
        .detail(&shown)
        .value(Value::Text(wording::score(score)))
        .on(copy_with, "Copy", copy)
}

fn page(In(view): In<View>, grid: Res<Grid>, listed: Res<Listed>) -> Page {
    let page = Page::new(Layout::DetailedSheet).titled(grid.at.title(), "Solutions");
    page.some_of(view, listed.0.len(), |index| listed.0[index].clone()).with_back()
}
