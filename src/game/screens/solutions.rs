//! The moves so far, the bests and other people's solutions, as LURD.

use std::sync::Arc;

use bevy::prelude::*;

use super::clipboard::{CopyBoard, CopyLevel};
use super::replay::WatchShortcuts;
use crate::formats::write_lurd;
use crate::game::help::ImproveRequested;
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::{CopyText, PasteRequested};
use crate::game::play::{CurrentLevel, Grid, HistoryRequested, MoveRequested, StartReplay};
use crate::game::saving::Progress;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, Value};
use crate::puzzle::{Direction, Move, Score, Solution};
use crate::solver::Measure;
use crate::store::LevelProgress;
use crate::store::settings::Action;
use crate::wording;

/// More moves than this never fit on the page.
const MOST_SHOWN: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listed>()
        .add_page(Menu::Solutions, page)
        .add_observer(resume)
        .add_systems(OnEnter(Menu::Solutions), list);
}

/// Made once, because it takes replaying every solution.
#[derive(Resource, Default)]
struct Listed(Vec<Item>);

/// Restarts, and makes these moves. Undo leads back to the attempt that was on the board.
#[derive(Event, Clone)]
struct Resume {
    directions: Vec<Direction>,
    helped: bool,
}

type Labelled = (String, Arc<Solution>);

fn list(
    grid: Res<Grid>,
    current: Res<CurrentLevel>,
    progress: Res<Progress>,
    mut listed: ResMut<Listed>,
) {
    let score = Score { moves: grid.position().moves(), pushes: grid.position().pushes() };
    let mut items = vec![match score.moves {
        0 => Item::new("Moves so far").detail("None yet"),
        _ => moves_item("Moves so far", &Vec::from_iter(grid.moves()), score, Action::Confirm),
    }];
    let known = progress.of(&current.level);
    items.extend(known.map(|known| bests(&current, known)).unwrap_or_default());
    items
        .extend(others(&current, known).iter().map(|(label, one)| watchable(label, one, &current)));
    items.extend(known.map(|known| improvers(&current, known)).unwrap_or_default());
    for (moves, helped) in known.into_iter().flat_map(LevelProgress::other_attempts) {
        let score =
            Score { moves: moves.len(), pushes: moves.iter().filter(|made| made.is_push).count() };
        let resume =
            Resume { directions: moves.iter().map(|made| made.direction).collect(), helped };
        items.push(moves_item("Another attempt", &moves, score, Action::Extra).on(
            Action::Confirm,
            "Resume",
            resume,
        ));
    }
    items.extend([
        Item::button("Paste", PasteRequested)
            .detail("Play the clipboard's moves from here, or add its levels to your packs"),
        Item::button("Copy the board", CopyBoard).detail("As it stands now"),
        Item::button("Copy the level", CopyLevel)
            .detail("From the start, with its title and notes"),
    ]);
    listed.0 = items;
}

fn resume(
    request: On<Resume>,
    mut moves: MessageWriter<MoveRequested>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    commands.trigger(HistoryRequested::Restart);
    moves.write_batch(MoveRequested::path(&request.directions, request.helped));
    stack.close_all();
}

fn watchable(label: &str, solution: &Arc<Solution>, level: &CurrentLevel) -> Item {
    let watch = StartReplay { level: level.clone(), solution: solution.clone(), from: 0 };
    copyable(label, solution).on(Action::Confirm, "Watch", watch)
}

fn copyable(label: &str, solution: &Solution) -> Item {
    moves_item(label, solution.moves(), solution.score(), Action::Extra)
}

/// A best with help shows where it gains on the player's own.
fn bests(level: &CurrentLevel, LevelProgress { own, helped, .. }: &LevelProgress) -> Vec<Item> {
    let all = [
        ("Your best by moves", &own.by_moves, &None),
        ("Your best by pushes", &own.by_pushes, &None),
        ("With help, by moves", &helped.by_moves, &own.by_moves),
        ("With help, by pushes", &helped.by_pushes, &own.by_pushes),
    ];
    let item = |(label, best, own): (&str, &Option<Arc<Solution>>, &Option<Arc<Solution>>)| {
        let (level, shorter) = (level.clone(), best.clone()?);
        Some(match own.clone() {
            Some(longer) => {
                let item = copyable(label, &shorter);
                item.on(Action::Confirm, "Watch", WatchShortcuts { level, longer, shorter })
            }
            None => watchable(label, &shorter, &level),
        })
    };
    all.into_iter().filter_map(item).collect()
}

fn improvers(level: &CurrentLevel, known: &LevelProgress) -> Vec<Item> {
    let bests = if known.is_only_helped() { &known.helped } else { &known.own };
    let all =
        [("moves", Measure::Moves, &bests.by_moves), ("pushes", Measure::Pushes, &bests.by_pushes)];
    let item = |(count, measure, best): (&str, Measure, &Option<Arc<Solution>>)| {
        let request = ImproveRequested { level: level.clone(), original: best.clone()?, measure };
        let item = Item::button(format!("Improve your {count}"), request);
        Some(item.detail("Looks for a shorter way. Your solution is kept"))
    };
    all.into_iter().filter_map(item).collect()
}

/// The pack's own, and then whatever else is known for the board.
fn others(current: &CurrentLevel, known: Option<&LevelProgress>) -> Vec<Labelled> {
    let titled = |origin, title: &str| {
        format!("{origin}: {}", if title.is_empty() { "Solution" } else { title })
    };
    let mut all = Vec::new();
    for (recording, solution) in current.entry.solutions() {
        all.push((titled("From the pack", &recording.title), Arc::new(solution)));
    }
    let Some(known) = known else { return all };
    let imported =
        known.imported.iter().map(|one| (titled("Imported", &one.title), one.solution.clone()));
    let of_other_pack =
        known.known.clone().map(|solution| ("From another pack".to_owned(), solution));
    let of_solver = known.par.clone().map(|solution| ("The solver's par".to_owned(), solution));
    for (label, solution) in imported.chain(of_other_pack).chain(of_solver) {
        if all.iter().all(|(_, listed)| *listed != solution) {
            all.push((label, solution));
        }
    }
    all
}

fn moves_item(label: &str, moves: &[Move], score: Score, copy_with: Action) -> Item {
    let shown = write_lurd(moves.iter().copied().take(MOST_SHOWN));
    let copy = CopyText { what: "moves", text: write_lurd(moves.iter().copied()) };
    // A long one goes on at the foot of the page.
    let note = if moves.len() > 50 { shown.as_str() } else { "" };
    Item::new(label)
        .note(note)
        .detail(&shown)
        .value(Value::Text(wording::score(score)))
        .on(copy_with, "Copy", copy)
}

fn page(view: ListView, current: Res<CurrentLevel>, listed: Res<Listed>) -> Page {
    let page = Page::new(Layout::DetailedSheet).titled(current.title(), "Solutions");
    page.long_list(&view, listed.0.len(), |index| listed.0[index].clone()).with_back()
}
