//! Marks stuck crates at once, and looks quietly for subtler losses.

use std::collections::HashSet;
use std::time::Duration;

use bevy::prelude::*;

use super::search::{Running, TimeFactor};
use crate::game::board::Wince;
use crate::game::platform::{Job, JobName};
use crate::game::play::{CurrentLevel, Grid, GridChanged, GridReplaced, Stride};
use crate::game::preferences::Preferences;
use crate::game::states::{FrameSystems, Turn, TurnSystems};
use crate::puzzle::{CrateId, Square};
use crate::search::{Board, Diagnose, Limits, Played};
use crate::solver::{Cause, DeadlockDetector, Loss};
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
            (look_again.run_if(has_news), wince).chain().in_set(FrameSystems::Follow),
        );
}

#[derive(Resource, Default)]
pub(crate) struct Warnings {
    /// The position is proved lost.
    pub is_lost: bool,
    /// Why, once a search has found out.
    pub culprits: Option<(Cause, Vec<CrateId>)>,
    /// Crates that can never be stored.
    pub(super) stuck: HashSet<Square>,
    pub(super) detector: Option<DeadlockDetector>,
    /// The crates that have moved since the last look.
    suspects: Vec<Square>,
}

impl Warnings {
    pub(super) fn is_dead(&self, square: Square, grid: &Grid) -> bool {
        self.detector.as_ref().is_some_and(|detector| match grid.is_backward() {
            true => detector.is_dead_backward(square),
            false => detector.is_dead(square),
        })
    }
}

#[derive(Component)]
struct DetectorJob;

#[derive(Event)]
struct DetectorBuilt(Option<DeadlockDetector>);

#[derive(Component)]
struct LossSearch;

#[derive(Event)]
struct SearchEnded(Option<Loss>);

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
                // A culprit that moves may lose for another cause.
                let is_culprit =
                    warnings.culprits.as_ref().is_some_and(|(_, crates)| crates.contains(&id));
                if is_undo || is_culprit {
                    warnings.culprits = None;
                }
                warnings.is_lost &= !is_undo;
            }
            _ => {
                (warnings.suspects, warnings.is_lost) = (crates.to_vec(), false);
                warnings.culprits = None;
                warnings.stuck.clear();
            }
        }
        running.cancel(&mut commands);
    }
}

fn look_again(
    mut warnings: ResMut<Warnings>,
    grid: Res<Grid>,
    current: Res<CurrentLevel>,
    preferences: Res<Preferences>,
    factor: Res<TimeFactor>,
    mut commands: Commands,
) {
    let Warnings { is_lost, culprits, stuck, detector: Some(detector), suspects } = &mut *warnings
    else {
        return;
    };
    let (position, suspects) = (grid.position(), suspects.drain(..).chain(stuck.drain()));
    let found: Vec<_> = match grid.is_backward() {
        true => suspects
            .filter(|&square| {
                position.crate_at(square).is_some() && detector.is_dead_backward(square)
            })
            .collect(),
        false => detector.stuck_crates(position, suspects),
    };
    stuck.extend(found);
    *is_lost |= !stuck.is_empty();

    let is_open = culprits.is_none() && position.pushes() > 0 && !position.is_solved();
    if is_open && preferences.warn_when_lost && current.level.crate_count() <= MOST_CRATES {
        let (level, played, limits) =
            (current.level.clone(), Played::of(&grid), factor.applied_to(QUIET));
        let ask = move || Diagnose { board: Board::of(&level), played, limits };
        commands.spawn((
            JobName(tr!("job-search-loss")),
            LossSearch,
            Job::search(ask, SearchEnded),
        ));
    }
}

/// He gives nothing away to a player who has turned the warnings off.
fn wince(
    warnings: Res<Warnings>,
    preferences: Res<Preferences>,
    mut was_lost: Local<bool>,
    mut commands: Commands,
) {
    let is_lost = warnings.is_lost && preferences.warn_when_lost;
    if is_lost && !*was_lost {
        commands.trigger(Wince);
    }
    *was_lost = is_lost;
}

fn take_verdict(ended: On<SearchEnded>, grid: Res<Grid>, mut warnings: ResMut<Warnings>) {
    if let Some(Loss { culprits, cause, .. }) = &ended.0 {
        let crates = culprits.iter().filter_map(|&square| grid.position().crate_at(square));
        (warnings.is_lost, warnings.culprits) = (true, Some((*cause, crates.collect())));
    }
}
