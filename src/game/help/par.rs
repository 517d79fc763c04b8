//! Finds a par for a level that came without one: in another pack, or by solving it if it is small.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::search::{OtherPacks, Running, TimeFactor};
use crate::game::platform::{Job, JobName};
use crate::game::play::{CurrentLevel, GridReplaced};
use crate::game::saving::{ParFound, ParSource, Progress};
use crate::game::states::Mode;
use crate::puzzle::Solution;
use crate::search::{Board, Limits, Solve};
use crate::solver::Verdict;
use crate::store::par;
use crate::text::tr;

const BRIEF: Limits = Limits { time: Duration::from_millis(1000), mebibytes: 32 };
const MOST_CRATES: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(look_up).add_observer(solve_unless_found).add_observer(pass_on);
}

#[derive(Component)]
struct ParSearch;

#[derive(Event)]
struct LookedUp(CurrentLevel, Option<Arc<Solution>>);

#[derive(Event)]
struct SearchEnded(CurrentLevel, Verdict);

fn look_up(
    replaced: On<GridReplaced>,
    running: Running<With<ParSearch>>,
    current: Option<Res<CurrentLevel>>,
    progress: Res<Progress>,
    others: Res<OtherPacks>,
    mut commands: Commands,
) {
    running.cancel(&mut commands);
    if replaced.0 != Mode::Play {
        return;
    }
    let Some(current) = current else { return };
    // An installed pack can be asked for its solution again. One from elsewhere leaves it here.
    let is_installed = current.address.pack.is_installed();
    let wants_par = progress.par(&current.level, current.pack_par).is_none();
    if !wants_par && (is_installed || current.pack_par.is_none()) {
        return;
    }
    let (level, others) = (current.clone(), others.clone());
    let work = move || {
        let solution = par(&level.entry).map(Arc::new).or_else(|| others.solution(&level.level));
        LookedUp(level, solution)
    };
    commands.spawn((JobName(tr!("job-looking-for-a-par")), ParSearch, Job::new(work)));
}

fn solve_unless_found(looked_up: On<LookedUp>, factor: Res<TimeFactor>, mut commands: Commands) {
    let (current, limits) = (looked_up.0.clone(), factor.applied_to(BRIEF));
    if let Some(solution) = looked_up.1.clone() {
        return commands.trigger(ParFound { level: current, solution, source: ParSource::Pack });
    }
    if current.level.crate_count() > MOST_CRATES {
        return;
    }
    let level = current.level.clone();
    let ask = move || Solve { board: Board::of(&level), fewest_pushes: true, limits };
    let job = Job::search(ask, move |verdict| SearchEnded(current, verdict));
    commands.spawn((JobName(tr!("job-search-par")), ParSearch, job));
}

fn pass_on(ended: On<SearchEnded>, mut commands: Commands) {
    if let SearchEnded(current, Verdict::Solved(moves)) = ended.event()
        && let Some(solution) = Solution::verify(&current.level, moves)
    {
        let (level, solution) = (current.clone(), Arc::new(solution));
        commands.trigger(ParFound { level, solution, source: ParSource::Solver });
    }
}
