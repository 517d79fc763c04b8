//! Marks stuck crates at once, and looks quietly for subtler losses.

use std::collections::HashSet;
use std::time::Duration;

use bevy::prelude::*;

use super::search::{Running, TimeFactor};
use crate::game::platform::{Job, JobName};
use crate::game::play::{CurrentLevel, Grid, GridChanged, GridReplaced, Stride, going_forward};
use crate::game::preferences::Preferences;
use crate::game::states::{FrameSystems, Turn, TurnSystems};
use crate::puzzle::Square;
use crate::search::{Board, Limits, Solve};
use crate::solver::{DeadlockDetector, Verdict};
use crate::text::tr;

const QUIET: Limits = Limits { time: Duration::from_millis(1500), mebibytes: 40 };
/// With more crates than this, a search could prove nothing in the time.
const MOST_CRATES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    let has_news =
        |warnings: Res<Warnings>| warnings.detector.is_some() && !warnings.suspects.is_empty();
    app.init_resource::<Warnings>()
        .add_observer(start_afresh)
        .add_observer(take_detector)
        .add_observer(take_verdict)
        .add_systems(Turn, note_pushes.in_set(TurnSystems::React))
        .add_systems(
            Update,
            look_again.run_if(going_forward.and_then(has_news)).in_set(FrameSystems::Follow),
        );
}

#[derive(Resource, Default)]
pub(crate) struct Warnings {
    /// The position is proved lost.
    pub is_lost: bool,
    /// Crates that can never be stored.
    pub(super) stuck: HashSet<Square>,
    pub(super) detector: Option<DeadlockDetector>,
    /// The crates that have moved since the last look.
    suspects: Vec<Square>,
}

impl Warnings {
    pub(super) fn is_dead(&self, square: Square) -> bool {
        self.detector.as_ref().is_some_and(|detector| detector.is_dead(square))
    }
}

#[derive(Component)]
struct DetectorJob;

#[derive(Event)]
struct DetectorBuilt(Option<DeadlockDetector>);

#[derive(Component)]
struct LossSearch;

#[derive(Event)]
struct SearchEnded(Verdict);

fn start_afresh(
    replaced: On<GridReplaced>,
    running: Running<Or<(With<DetectorJob>, With<LossSearch>)>>,
    current: Option<Res<CurrentLevel>>,
    mut warnings: ResMut<Warnings>,
    mut commands: Commands,
) {
    running.cancel(&mut commands);
    *warnings = Warnings::default();
    if replaced.0.is_played()
        && let Some(current) = current
    {
        let level = current.level.clone();
        let work = move || DetectorBuilt(Some(DeadlockDetector::new(&level)));
        commands.spawn((JobName(tr!("job-finding-the-dead-squares")), DetectorJob, Job::new(work)));
    }
}

fn take_detector(mut built: On<DetectorBuilt>, grid: Res<Grid>, mut warnings: ResMut<Warnings>) {
    warnings.detector = built.0.take();
    warnings.suspects = grid.position().crates().to_vec();
}

/// Walking changes nothing, and no push can save a lost position.
fn note_pushes(
    mut changes: MessageReader<GridChanged>,
    running: Running<With<LossSearch>>,
    grid: If<Res<Grid>>,
    mut warnings: ResMut<Warnings>,
    mut commands: Commands,
) {
    let crates = grid.position().crates();
    for change in changes.read().filter(|change| change.moves_crates()) {
        if warnings.detector.is_none() {
            continue;
        }
        match *change {
            GridChanged::Stepped(Stride { pushed: Some(id), is_undo, .. }) => {
                warnings.suspects.push(crates[id.index()]);
                warnings.is_lost &= !is_undo;
            }
            _ => {
                (warnings.suspects, warnings.is_lost) = (crates.to_vec(), false);
                warnings.stuck.clear();
            }
        }
        running.cancel(&mut commands);
    }
}

fn look_again(
    mut warnings: ResMut<Warnings>,
    grid: Res<Grid>,
    preferences: Res<Preferences>,
    factor: Res<TimeFactor>,
    mut commands: Commands,
) {
    let Warnings { is_lost, stuck, detector: Some(detector), suspects } = &mut *warnings else {
        return;
    };

    let (level, position) = (grid.level(), grid.position());
    let found = detector.stuck_crates(position, suspects.drain(..).chain(stuck.drain()));
    stuck.extend(found);
    *is_lost |= !stuck.is_empty();

    let is_open = !*is_lost && position.pushes() > 0 && !position.is_solved();
    if is_open && preferences.warn_when_lost && level.crate_count() <= MOST_CRATES {
        let (level, played, limits) = (level.clone(), grid.directions(), factor.applied_to(QUIET));
        let ask = move || Solve { board: Board::of(&level), played, fewest_pushes: false, limits };
        commands.spawn((
            JobName(tr!("job-search-loss")),
            LossSearch,
            Job::search(ask, SearchEnded),
        ));
    }
}

fn take_verdict(ended: On<SearchEnded>, mut warnings: ResMut<Warnings>) {
    if ended.0 == Verdict::Unsolvable {
        warnings.is_lost = true;
    }
}
