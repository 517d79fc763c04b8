//! Finds a par for a level that came without one: in another pack, or by solving it if it is small.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::search::{Limits, OtherPacks, Running, TimeFactor};
use crate::game::platform::Job;
use crate::game::play::{CurrentLevel, GridReplaced};
use crate::game::saving::{ParFound, ParSource, Progress};
use crate::game::states::Mode;
use crate::puzzle::{Level, Position, Solution};
use crate::solver::{Options, Verdict, solve};
use crate::store::packs::PackId;
use crate::store::par;

const BRIEF: Limits = Limits { time: Duration::from_millis(1000), mebibytes: 32 };
const MOST_CRATES: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(search).add_observer(pass_on);
}

#[derive(Component)]
struct ParSearch;

#[derive(Event)]
struct SearchEnded(Option<ParFound>);

fn search(
    replaced: On<GridReplaced>,
    running: Running<With<ParSearch>>,
    current: Option<Res<CurrentLevel>>,
    progress: Res<Progress>,
    others: Res<OtherPacks>,
    factor: Res<TimeFactor>,
    mut commands: Commands,
) {
    running.cancel(&mut commands);
    let Some(current) = current.filter(|_| replaced.0 == Mode::Play) else { return };
    // An installed pack can be asked for its solution again. One from elsewhere leaves it here.
    let is_installed = !matches!(current.address.pack, PackId::Path(_) | PackId::Piped);
    let wants_par = progress.par(&current.level, current.pack_par).is_none();
    if !wants_par && (is_installed || current.pack_par.is_none()) {
        return;
    }
    let (level, others, limits) = (current.clone(), others.clone(), BRIEF.times(*factor));
    let work = move |control| {
        let of_pack = par(&level.entry).map(Arc::new).or_else(|| others.solution(&level.level));
        let found = match of_pack {
            Some(solution) => Some((solution, ParSource::Pack)),
            None => fewest_pushes(&level.level, limits.options(control))
                .map(|solution| (Arc::new(solution), ParSource::Solver)),
        };
        SearchEnded(found.map(|(solution, source)| ParFound { level, solution, source }))
    };
    commands.spawn((Name::new("The search for a par"), ParSearch, Job::new(work)));
}

fn fewest_pushes(level: &Level, options: Options) -> Option<Solution> {
    if level.crate_count() > MOST_CRATES {
        return None;
    }
    match solve(level, &Position::start(level), &Options { fewest_pushes: true, ..options }) {
        Verdict::Solved(moves) => Solution::verify(level, &moves),
        Verdict::Unsolvable | Verdict::GaveUp => None,
    }
}

fn pass_on(mut ended: On<SearchEnded>, mut commands: Commands) {
    if let Some(found) = ended.0.take() {
        commands.trigger(found);
    }
}
