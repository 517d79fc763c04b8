//! Help from the generator. Like any other change, what it does can be undone.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::drafts::Editor;
use super::verdict::{OfSketch, Verdict};
use crate::drawing::Sketch;
use crate::game::help::TimeFactor;
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::platform::{Job, JobFailed, JobName};
use crate::generator::drawn::HarderStart;
use crate::puzzle::{Cell, Square};
use crate::search::{Board, MakeHarder, Trim};
use crate::text::{ToPhrase, tr};

const TRIMMING: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(take_trimmed).add_observer(take_starts);
}

#[derive(Event, Clone, Copy, PartialEq)]
pub(crate) enum Assist {
    Trim,
    MakeHarder,
}

/// It exists once the search is over. Each sketch lies where the draft does.
#[derive(Resource)]
pub(crate) struct HarderStarts(pub Vec<(HarderStart, Arc<Sketch>)>);

#[derive(Event)]
struct Trimmed(Vec<String>);

#[derive(Event)]
struct StartsFound(Vec<HarderStart>);

fn start(
    request: On<Assist>,
    verdict: Res<Verdict>,
    factor: Res<TimeFactor>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    let level = match &verdict.level {
        Ok(level) => level.clone(),
        Err(flaw) => return commands.trigger(Notice::warning(flaw.to_phrase())),
    };
    let best = verdict.best().cloned();
    if *request == Assist::MakeHarder {
        let ask = move || MakeHarder {
            board: Board::of(&level),
            pushes: best.map(|best| best.score().pushes),
        };
        commands.remove_resource::<HarderStarts>();
        commands
            .spawn((
                JobName(tr!("job-search-harder-starts")),
                DespawnOnExit(Menu::HarderStarts),
                Job::search(ask, StartsFound),
            ))
            .observe(|_: On<JobFailed>, mut commands: Commands| {
                commands.trigger(StartsFound(Vec::new()))
            });
        return stack.open(Menu::HarderStarts);
    }
    let Some(best) = best else {
        return commands.trigger(Notice::warning(tr!("editor-trim-needs-solution")));
    };
    let time = TRIMMING * factor.0;
    let ask = move || Trim { board: Board::of(&level), solution: best.directions(), time };
    commands.spawn((
        JobName(tr!("job-search-what-is-not-needed")),
        OfSketch,
        Job::search(ask, Trimmed),
    ));
    commands.trigger(Notice::info(tr!("editor-trimming")));
    stack.open(Menu::Editor);
}

fn placed(rows: &[String], corner: Square) -> Sketch {
    let sketch = Sketch::from_rows(rows.iter().map(String::as_str)).unwrap_or_default();
    sketch.moved(|square| square.moved_by(corner))
}

fn take_trimmed(
    trimmed: On<Trimmed>,
    verdict: Res<Verdict>,
    mut editor: ResMut<Editor>,
    mut commands: Commands,
) {
    let (before, after) = (editor.sketch_editor.sketch(), placed(&trimmed.0, verdict.corner));
    let fewer = |has: fn(Cell) -> bool| {
        before.squares_with(has).count().saturating_sub(after.squares_with(has).count())
    };
    let news = match (fewer(|cell| cell != Cell::Wall), fewer(Cell::has_crate)) {
        _ if after == **before => tr!("editor-everything-here-is-needed"),
        (0, _) => tr!("editor-trimmed-what-was-not-needed"),
        (squares, 0) => tr!("trimmed-floor", squares = squares),
        (squares, crates) => {
            tr!("trimmed-floor-and-crates", squares = squares, crates = crates)
        }
    };
    commands.trigger(Notice::info(news));
    editor.sketch_editor.replace(after);
}

fn take_starts(found: On<StartsFound>, verdict: Res<Verdict>, mut commands: Commands) {
    let with_sketch =
        |start: &HarderStart| (start.clone(), Arc::new(placed(&start.rows, verdict.corner)));
    commands.insert_resource(HarderStarts(found.0.iter().map(with_sketch).collect()));
}
