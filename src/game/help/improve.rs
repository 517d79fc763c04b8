//! Shortens the player's solution in the background.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::search::{Running, TimeFactor};
use crate::game::platform::{Job, JobFailed, JobName};
use crate::game::play::CurrentLevel;
use crate::game::saving::SolutionImproved;
use crate::puzzle::Solution;
use crate::search::{Board, Limits, Optimize, Shortened};
use crate::solver::Measure;
use crate::text::tr;

pub(crate) const IMPROVING: Limits = Limits { time: Duration::from_secs(5), mebibytes: 128 };

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(finish);
}

#[derive(Event, Clone)]
pub(crate) struct ImproveRequested {
    pub level: CurrentLevel,
    pub original: Arc<Solution>,
    pub measure: Measure,
}

/// The search is over.
#[derive(Event, Clone)]
pub(crate) struct Improvement {
    pub request: ImproveRequested,
    /// `None` if nothing shorter was found.
    pub shorter: Option<Arc<Solution>>,
    pub is_proved: bool,
}

/// It outlives its level, so that the player can go on to the next.
#[derive(Component)]
struct ImproveSearch;

fn start(
    request: On<ImproveRequested>,
    running: Running<With<ImproveSearch>>,
    factor: Res<TimeFactor>,
    mut commands: Commands,
) {
    running.cancel(&mut commands);
    let (request, limits) = (request.clone(), factor.applied_to(IMPROVING));
    let nothing = Improvement { request: request.clone(), shorter: None, is_proved: false };
    let (asked, failed) = (request.clone(), nothing.clone());
    let ask = move || Optimize {
        board: Board::of(&asked.level.level),
        moves: asked.original.directions(),
        measure: asked.measure,
        limits,
    };
    let read = move |Shortened { moves, is_proved }| {
        let is_shorter =
            |new: &Solution| request.measure.prefers(new.score(), request.original.score());
        let shorter = Solution::verify(&request.level.level, &moves).filter(is_shorter);
        Improvement { shorter: shorter.map(Arc::new), is_proved, ..nothing }
    };
    let name = JobName(tr!("job-search-shorter-way"));
    commands
        .spawn((name, ImproveSearch, Job::search(ask, read)))
        .observe(move |_: On<JobFailed>, mut commands: Commands| commands.trigger(failed.clone()));
}

fn finish(ended: On<Improvement>, mut commands: Commands) {
    if let Some(solution) = ended.shorter.clone() {
        commands.trigger(SolutionImproved { level: ended.request.level.clone(), solution });
    }
}
