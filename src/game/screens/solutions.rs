//! The moves so far, the bests and other people's solutions, as LURD.

use std::sync::Arc;

use bevy::prelude::*;

use super::clipboard::{CopyBoard, CopyLevel};
use super::question::{Question, Refusal};
use super::replay::{Watch, WatchShortcuts};
use crate::formats::{write_line, write_lurd};
use crate::game::help::{Hints, ImproveRequested};
use crate::game::menus::Menu;
use crate::game::notice::Notice;
use crate::game::packs::PlayAsLeft;
use crate::game::platform::{CopyText, PasteRequested};
use crate::game::play::{CurrentLevel, Grid, StartReplay};
use crate::game::saving::{Progress, ProgressEditor};
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, Value};
use crate::puzzle::{Score, Solution};
use crate::solver::Measure;
use crate::store::LevelProgress;
use crate::store::settings::Action;
use crate::wording;

/// More moves than this never fit on the page.
const MOST_SHOWN: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Listed>()
        .add_page(Menu::Solutions, page)
        .add_observer(clear)
        .add_systems(OnEnter(Menu::Solutions), list);
}

/// Made once, because it takes replaying every solution.
#[derive(Resource, Default)]
struct Listed(Vec<Item>);

#[derive(Event, Clone, Copy)]
struct ClearProgress;

type Labelled = (String, Arc<Solution>);

fn list(
    grid: Res<Grid>,
    current: Res<CurrentLevel>,
    progress: Res<Progress>,
    hints: Res<Hints>,
    mut listed: ResMut<Listed>,
) {
    let so_far = grid.moves_so_far();
    let mut items = vec![match so_far.at {
        0 => Item::new("Moves so far").detail("None yet"),
        _ => moves_item("Moves so far", write_line(&so_far), so_far.score()).on(
            Action::Confirm,
            "Watch",
            StartReplay::of_line(&current, so_far),
        ),
    }];
    let known = progress.of(&current.level);
    items.extend(known.map(|known| bests(&current, known)).unwrap_or_default());
    items.extend(
        others(&current, known).iter().map(|(label, one)| watchable(label, one, &current, true)),
    );
    if let Some(solution) = hints.solution(&current.level) {
        items.push(watchable("The solver's line", &Arc::new(solution), &current, true));
    }
    items.extend(known.map(|known| improvers(&current, known)).unwrap_or_default());
    items.extend([
        Item::button("Paste", PasteRequested)
            .detail("Play the clipboard's moves from here, or add its levels to your packs"),
        Item::button("Copy the board", CopyBoard).detail("As it stands now"),
        Item::button("Copy the level", CopyLevel)
            .detail("From the start, with its title and notes"),
    ]);
    if known.is_some_and(LevelProgress::is_played) {
        let question = Question {
            heading: "Clear this level?",
            text: "Your bests, your attempt and all your lines on it are deleted. This cannot be undone.".into(),
            answer: "Clear",
            refusal: Refusal::Cancel,
            event: ClearProgress.into(),
        };
        items.push(Item::button("Clear your progress", question).detail("On this level only"));
    }
    listed.0 = items;
}

fn clear(
    _: On<ClearProgress>,
    current: Res<CurrentLevel>,
    mut editor: ProgressEditor,
    mut commands: Commands,
) {
    editor.edit(&current, LevelProgress::clear);
    commands.trigger(PlayAsLeft(current.clone()));
    commands.trigger(Notice::info("Cleared your progress on this level"));
}

fn watchable(label: &str, solution: &Arc<Solution>, level: &CurrentLevel, helped: bool) -> Item {
    let watch = Watch { level: level.clone(), solution: solution.clone(), helped };
    copyable(label, solution).on(Action::Confirm, "Watch", watch)
}

fn copyable(label: &str, solution: &Solution) -> Item {
    moves_item(label, write_lurd(solution.moves().iter().copied()), solution.score())
}

/// A best with help shows where it gains on the player's own.
fn bests(level: &CurrentLevel, LevelProgress { own, helped, .. }: &LevelProgress) -> Vec<Item> {
    let mut items = Vec::new();
    for (label, best) in
        [("Your best by moves", &own.by_moves), ("Your best by pushes", &own.by_pushes)]
    {
        items.extend(best.as_ref().map(|best| watchable(label, best, level, false)));
    }
    for (label, best, own) in [
        ("With help, by moves", &helped.by_moves, &own.by_moves),
        ("With help, by pushes", &helped.by_pushes, &own.by_pushes),
    ] {
        let Some(shorter) = best.clone() else { continue };
        items.push(match own.clone() {
            Some(longer) => {
                let item = copyable(label, &shorter);
                item.on(
                    Action::Confirm,
                    "Watch",
                    WatchShortcuts { level: level.clone(), longer, shorter },
                )
            }
            None => watchable(label, &shorter, level, true),
        });
    }
    items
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

fn moves_item(label: &str, text: String, score: Score) -> Item {
    let shown: String = text.chars().take(MOST_SHOWN).collect();
    // A long one goes on at the foot of the page.
    let note = if text.len() > 50 { shown.as_str() } else { "" };
    let item = Item::new(label).note(note).detail(&shown).value(Value::Text(wording::score(score)));
    item.on(Action::Extra, "Copy", CopyText { what: "moves", text })
}

fn page(view: ListView, current: Res<CurrentLevel>, listed: Res<Listed>) -> Page {
    let page = Page::new(Layout::DetailedSheet).titled(current.title(), "Solutions");
    page.long_list(&view, listed.0.len(), |index| listed.0[index].clone()).with_back()
}
