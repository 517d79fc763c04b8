//! Once a small level has its three stars, tries to prove how few moves can solve it.

use std::time::Duration;

use bevy::prelude::*;

use super::search::{Running, TimeFactor};
use crate::game::platform::{Job, JobName};
use crate::game::play::{CurrentLevel, LevelSolved};
use crate::game::saving::{Progress, ProgressEditor, RecordSystems};
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::search::{Board, Limits, Optimize, Shortened};
use crate::solver::Measure;
use crate::store::Rating;
use crate::text::tr;

const BRIEF: Limits = Limits { time: Duration::from_secs(2), mebibytes: 40 };
/// With more, a proof would seldom come in the time.
const MOST_CRATES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record)
        .add_systems(Turn, start.in_set(TurnSystems::React).after(RecordSystems));
}

/// It outlives its level, so that a player who goes straight on still gets the medal.
#[derive(Component)]
struct ProofSearch;

/// Only the number is kept, so that it gives no solution away.
#[derive(Event)]
struct SearchEnded(CurrentLevel, Option<usize>);

fn start(
    mut wins: MessageReader<LevelSolved>,
    running: Running<With<ProofSearch>>,
    current: Option<Res<CurrentLevel>>,
    progress: Res<Progress>,
    factor: Res<TimeFactor>,
    mut commands: Commands,
) {
    let (Some(win), Some(current)) =
        (wins.read().filter(|win| win.mode == Mode::Play).last(), current)
    else {
        return;
    };
    let is_known = progress.of(&current.level).is_some_and(|known| known.fewest_moves.is_some());
    let has_stars = progress.rating(&current.level, current.pack_par) == Some(Rating::FULL);
    if is_known || !has_stars || current.level.crate_count() > MOST_CRATES {
        return;
    }
    running.cancel(&mut commands);
    let (level, solution, limits) =
        (current.level.clone(), win.solution.clone(), factor.applied_to(BRIEF));
    let ask = move || Optimize {
        board: Board::of(&level),
        moves: solution.directions(),
        measure: Measure::Moves,
        limits,
    };
    let current = current.clone();
    let read = move |Shortened { moves, is_proved }| {
        SearchEnded(current, is_proved.then_some(moves.len()))
    };
    commands.spawn((JobName(tr!("job-search-fewest-moves")), ProofSearch, Job::search(ask, read)));
}

fn record(ended: On<SearchEnded>, mut editor: ProgressEditor) {
    if let SearchEnded(level, Some(moves)) = ended.event() {
        editor.edit(level, |known| known.fewest_moves = Some(*moves));
    }
}
