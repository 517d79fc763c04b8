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
use crate::game::platform::{Copied, CopyText, PasteRequested};
use crate::game::play::{CurrentLevel, Grid, StartReplay};
use crate::game::saving::{Progress, ProgressEditor};
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp, Value};
use crate::puzzle::{Score, Solution};
use crate::solver::Measure;
use crate::store::LevelProgress;
use crate::store::settings::Action;
use crate::text::{Phrase, solution_title, tr, verbatim};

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

type Labelled = (Phrase, Arc<Solution>);

fn list(
    grid: Res<Grid>,
    current: Res<CurrentLevel>,
    progress: Res<Progress>,
    hints: Res<Hints>,
    mut listed: ResMut<Listed>,
) {
    let so_far = grid.moves_so_far();
    let mut items = vec![match so_far.at {
        0 => Item::new(tr!("solutions-moves-so-far")).detail(tr!("none-yet")),
        _ => moves_item(tr!("solutions-moves-so-far"), write_line(&so_far), so_far.score()).on(
            Action::Confirm,
            tr!("watch"),
            StartReplay::of_line(&current, so_far),
        ),
    }];
    let known = progress.of(&current.level);
    items.extend(known.map(|known| bests(&current, known)).unwrap_or_default());
    items.extend(
        others(&current, known)
            .into_iter()
            .map(|(label, one)| watchable(label, &one, &current, true)),
    );
    if let Some(solution) = hints.solution(&current.level) {
        items.push(watchable(
            tr!("solutions-the-solvers-line"),
            &Arc::new(solution),
            &current,
            true,
        ));
    }
    items.extend(known.map(|known| improvers(&current, known)).unwrap_or_default());
    items.extend([
        Item::button(tr!("paste"), PasteRequested).detail(tr!("solutions-paste-detail")),
        Item::button(tr!("solutions-copy-the-board"), CopyBoard)
            .detail(tr!("solutions-copy-the-board-detail")),
        Item::button(tr!("copy-the-level"), CopyLevel)
            .detail(tr!("solutions-copy-the-level-detail")),
    ]);
    if known.is_some_and(LevelProgress::is_played) {
        let question = Question {
            heading: tr!("solutions-clear-this-level"),
            text: tr!("solutions-clear-this-level-text"),
            answer: tr!("solutions-clear"),
            refusal: Refusal::Cancel,
            event: ClearProgress.into(),
        };
        items.push(
            Item::button(tr!("solutions-clear-your-progress"), question)
                .detail(tr!("solutions-clear-your-progress-detail")),
        );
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
    commands.trigger(Notice::info(tr!("solutions-cleared")));
}

fn watchable(label: Phrase, solution: &Arc<Solution>, level: &CurrentLevel, helped: bool) -> Item {
    let watch = Watch { level: level.clone(), solution: solution.clone(), helped };
    copyable(label, solution).on(Action::Confirm, tr!("watch"), watch)
}

fn copyable(label: Phrase, solution: &Solution) -> Item {
    moves_item(label, write_lurd(solution.moves().iter().copied()), solution.score())
}

/// A best with help shows where it gains on the player's own.
fn bests(level: &CurrentLevel, LevelProgress { own, helped, .. }: &LevelProgress) -> Vec<Item> {
    let mut items = Vec::new();
    for (label, best) in [
        (tr!("solutions-your-best-by-moves"), &own.by_moves),
        (tr!("solutions-your-best-by-pushes"), &own.by_pushes),
    ] {
        items.extend(best.as_ref().map(|best| watchable(label, best, level, false)));
    }
    for (label, best, own) in [
        (tr!("solutions-with-help-by-moves"), &helped.by_moves, &own.by_moves),
        (tr!("solutions-with-help-by-pushes"), &helped.by_pushes, &own.by_pushes),
    ] {
        let Some(shorter) = best.clone() else { continue };
        items.push(match own.clone() {
            Some(longer) => {
                let item = copyable(label, &shorter);
                item.on(
                    Action::Confirm,
                    tr!("watch"),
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
    let all = [
        (tr!("solutions-improve-your-moves"), Measure::Moves, &bests.by_moves),
        (tr!("solutions-improve-your-pushes"), Measure::Pushes, &bests.by_pushes),
    ];
    let item = |(label, measure, best): (Phrase, Measure, &Option<Arc<Solution>>)| {
        let request = ImproveRequested { level: level.clone(), original: best.clone()?, measure };
        let item = Item::button(label, request);
        Some(item.detail(tr!("solutions-improve-detail")))
    };
    all.into_iter().filter_map(item).collect()
}

/// The pack's own, and then whatever else is known for the board.
fn others(current: &CurrentLevel, known: Option<&LevelProgress>) -> Vec<Labelled> {
    let mut all = Vec::new();
    for (recording, solution) in current.entry.solutions() {
        all.push((
            tr!("solutions-of-pack", title = solution_title(&recording.title)),
            Arc::new(solution),
        ));
    }
    let Some(known) = known else { return all };
    let imported = known.imported.iter().map(|one| {
        (tr!("solutions-imported", title = solution_title(&one.title)), one.solution.clone())
    });
    let of_other_pack =
        known.known.clone().map(|solution| (tr!("solutions-from-another-pack"), solution));
    let of_solver = known.par.clone().map(|solution| (tr!("solutions-the-solvers-par"), solution));
    for (label, solution) in imported.chain(of_other_pack).chain(of_solver) {
        if all.iter().all(|(_, listed)| *listed != solution) {
            all.push((label, solution));
        }
    }
    all
}

fn moves_item(label: Phrase, text: String, score: Score) -> Item {
    let shown = verbatim(String::from_iter(text.chars().take(MOST_SHOWN)));
    // A long one goes on at the foot of the page.
    let note = if text.len() > 50 { shown.clone() } else { Phrase::NONE };
    let item = Item::new(label).note(note).detail(shown).value(Value::Score(score));
    item.on(Action::Extra, tr!("copy"), CopyText { what: Copied::Moves, text })
}

fn page(view: ListView, current: Res<CurrentLevel>, listed: Res<Listed>) -> Page {
    let page = Page::new(Layout::DetailedSheet).titled(current.title.clone(), tr!("solutions"));
    page.long_list(&view, listed.0.len(), |index| listed.0[index].clone()).with_back()
}
