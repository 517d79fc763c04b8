//! Works out a par for a small level that came without one.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::play::{Grid, GridChanged, Role};
use crate::game::saving::Progress;
use crate::game::schedule::Frame;
use crate::game::search::{Allowance, Running, Searcher};
use crate::puzzle::{Position, Solution};
use crate::solver::{Options, Verdict, solve};

const BRIEF: Allowance = Allowance { time: Duration::from_millis(1000), mebibytes: 32 };
const MOST_CRATES: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, find_par.in_set(Frame::Follow).run_if(resource_exists::<Grid>));
}

fn find_par(
    mut changes: MessageReader<GridChanged>,
    mut search: Local<Option<Running>>,
    grid: Res<Grid>,
    searcher: Searcher,
) {
    if changes.read().filter(|&&change| change == GridChanged::Replaced).count() == 0 {
        return;
    }
    let is_wanted = grid.role == Role::Player
        && grid.level().crate_count() <= MOST_CRATES
        && grid.par.is_none();
    *search = is_wanted.then(|| {
        let (at, level) = (grid.at.clone(), grid.level().clone());
        let work = move |options| match solve(
            &level,
            &Position::start(&level),
            &Options { fewest_pushes: true, ..options },
        ) {
            Verdict::Solved(moves) => Solution::verify(&level, &moves),
            Verdict::Unsolvable | Verdict::GaveUp => None,
        };
        searcher.start(BRIEF, work, move |solution, world| {
            if let Some(solution) = solution {
                world.resource_mut::<Grid>().par = Some(solution.score());
                world.resource_mut::<Progress>().set_par(&at, Arc::new(solution));
            }
        })
    });
}
