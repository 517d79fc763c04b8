//! Marks stuck crates at once, and looks quietly for subtler losses.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::play::{Grid, GridChanged, Role};
use crate::game::saving::Preferences;
use crate::game::schedule::{Frame, Step, Turn};
use crate::game::search::{Allowance, Running, Searcher};
use crate::puzzle::{Change, Square};
use crate::solver::{Lookout, Verdict, solve};

const QUIET: Allowance = Allowance { time: Duration::from_millis(1500), mebibytes: 40 };
/// With more crates than this, a search could prove nothing in the time.
const MOST_CRATES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Warnings>()
        .add_systems(Turn, forget.in_set(Step::Judge))
        .add_systems(Update, look_again.in_set(Frame::Follow).run_if(resource_exists::<Grid>));
}

#[derive(Resource, Default)]
pub struct Warnings {
    /// Crates that can never be stored.
    pub stuck: Vec<Square>,
    /// The position is proved lost.
    pub is_lost: bool,
    lookout: Option<Lookout>,
    search: Option<Running>,
    /// The crates that have moved since the last look.
    suspects: Vec<Square>,
}

impl Warnings {
    pub fn is_dead(&self, square: Square) -> bool {
        self.lookout.as_ref().is_some_and(|lookout| lookout.is_dead(square))
    }
}

/// Walking changes nothing, and no push can save a lost position.
fn forget(
    mut changes: MessageReader<GridChanged>,
    mut warnings: ResMut<Warnings>,
    grid: Res<Grid>,
) {
    let crates = grid.position().crates();
    for change in changes.read().filter(|change| change.moves_crates()) {
        match *change {
            GridChanged::By(Change::Moved { pushed: Some(id), .. }) => {
                warnings.suspects.extend(crates.get(id.index()))
            }
            GridChanged::By(Change::Undone { pushed: Some(id), .. }) => {
                warnings.suspects.extend(crates.get(id.index()));
                warnings.is_lost = false;
            }
            GridChanged::Replaced => {
                *warnings = Warnings { suspects: crates.to_vec(), ..default() }
            }
            _ => (warnings.suspects, warnings.is_lost) = (crates.to_vec(), false),
        }
        warnings.search = None;
    }
}

fn look_again(
    mut warnings: ResMut<Warnings>,
    grid: Res<Grid>,
    preferences: Res<Preferences>,
    searcher: Searcher,
) {
    if warnings.suspects.is_empty() || grid.role != Role::Player {
        return;
    }
    let warnings = &mut *warnings;
    let suspects = warnings.suspects.drain(..).chain(warnings.stuck.drain(..));
    let lookout = warnings.lookout.get_or_insert_with(|| Lookout::new(grid.level()));
    warnings.stuck = lookout.stuck_crates(grid.position(), suspects);
    warnings.is_lost |= !warnings.stuck.is_empty();

    let (level, position) = (grid.level(), grid.position());
    let is_open = !warnings.is_lost && position.pushes() > 0 && !position.is_solved();
    if is_open && preferences.warn_when_lost && level.crate_count() <= MOST_CRATES {
        let (level, position) = (level.clone(), position.clone());
        let work = move |options| solve(&level, &position, &options);
        warnings.search = Some(searcher.start(QUIET, work, |verdict, world| {
            world.resource_mut::<Warnings>().is_lost = verdict == Verdict::Unsolvable;
        }));
    }
}
