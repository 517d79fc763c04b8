//! The crates that lose a level by themselves.
//!
//! Taking a crate off the board never makes the rest harder to store. So crates are dropped one by
//! one, for as long as the rest are still lost.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cause::{Cause, cause};
use super::graph::{Ban, Found, Graph};
use crate::puzzle::{Level, Position, Square};
use crate::solver::budget::Budget;
use crate::solver::clock::Deadline;
use crate::solver::deadlock::DeadlockDetector;
use crate::solver::floor::{Cell, Floor, Way};
use crate::solver::optimize::Purpose;
use crate::solver::{Options, Verdict, solve_for};

/// In positions. A few crates are settled within this, sooner than the solver could start.
const GLANCE: usize = 20_000;

/// Why a position is lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loss {
    /// With only these crates on the board, it is lost. They are in reading order.
    pub culprits: Vec<Square>,
    /// What is wrong with them.
    pub cause: Cause,
    /// It is proved that without any one of them, it is not.
    pub is_least: bool,
}

/// Like `solve`, but it sees a stuck crate at once, however hard the rest of the level is.
pub(super) fn judge(level: &Level, position: &Position, options: &Options) -> Verdict {
    match first_stuck(level, position) {
        Some(_) => Verdict::Unsolvable,
        None => solve_for(Purpose::Verdict, level, position, options),
    }
}

fn first_stuck(level: &Level, position: &Position) -> Option<Square> {
    let stuck =
        DeadlockDetector::new(level).stuck_crates(position, position.crates().iter().copied());
    stuck.into_iter().min_by_key(|&square| distance(square, position.man()))
}

fn distance(one: Square, other: Square) -> u16 {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
}

/// The position must be lost.
pub(super) fn of_pushes(level: &Level, position: &Position, options: &Options) -> Loss {
    let floor = Floor::new(level, position);
    let is_lost = |crates: &[Square], time_limit| {
        let (options, fewer) =
            (Options { time_limit, ..options.clone() }, position.with_only(level, crates));
        if first_stuck(level, &fewer).is_some() {
            return Some(true);
        }
        search(&floor, Way::Push, crates, position.man(), GLANCE, &options).or_else(|| {
            match solve_for(Purpose::Verdict, level, &fewer, &options) {
                Verdict::GaveUp => None,
                verdict => Some(verdict == Verdict::Unsolvable),
            }
        })
    };
    let suspect = first_stuck(level, position).unwrap_or(position.man());
    let (culprits, is_least) = narrow(position.crates(), suspect, options, is_lost);
    Loss { cause: cause(level, &position.with_only(level, &culprits)), culprits, is_least }
}

/// Likewise for backward play. `floor` is that of the level's start.
pub(super) fn of_pulls(floor: &Floor, position: &Position, options: &Options) -> Loss {
    let is_lost = |crates: &[Square], time_limit| {
        search(
            floor,
            Way::Pull,
            crates,
            position.man(),
            usize::MAX,
            &Options { time_limit, ..options.clone() },
        )
    };
    let is_dead = |square: &&Square| !floor.is_live(Way::Pull, floor.spot(**square));
    let suspect = position.crates().iter().find(is_dead).copied().unwrap_or(position.man());
    let (culprits, is_least) = narrow(position.crates(), suspect, options, is_lost);
    Loss { culprits, cause: Cause::NoWayBack, is_least }
}

/// Whether those crates are lost, if that is found out.
fn search(
    floor: &Floor,
    way: Way,
    crates: &[Square],
    man: Square,
    patience: usize,
    options: &Options,
) -> Option<bool> {
    let cells: Vec<Cell> = crates.iter().map(|&square| floor.spot(square)).collect();
    if cells.iter().any(|&cell| !floor.is_live(way, cell)) {
        return Some(true);
    }
    let mut graph = Graph::new(floor, way, &cells, Some(floor.spot(man)), options.memory_limit);
    match graph.search(Ban::Nothing, patience, &mut Budget::new(options)) {
        Found::Steps(_) => Some(false),
        Found::Nothing => Some(true),
        Found::Unknown => None,
    }
}

/// Returns crates that are lost, as near to `suspect` as may be, and whether each is known to be needed.
fn narrow(
    crates: &[Square],
    suspect: Square,
    options: &Options,
    is_lost: impl Fn(&[Square], Duration) -> Option<bool>,
) -> (Vec<Square>, bool) {
    let deadline = Deadline::after(options.time_limit);
    let is_lost = |crates: &[Square]| is_lost(crates, deadline.time_left() / 8);
    let has_time = || !deadline.time_left().is_zero() && !options.control.is_stopped();
    let mut kept = crates.to_vec();
    kept.sort_by_key(|&square| (distance(square, suspect), square));
    // A few crates are quick to judge, where all but one may be as hard as the level.
    let counts = std::iter::successors(Some(1), |count| Some(count + 1 + count / 3));
    let few = counts
        .take_while(|&count| count < kept.len() && (count == 1 || has_time()))
        .find(|&count| is_lost(&kept[..count]) == Some(true));
    kept.truncate(few.unwrap_or(usize::MAX));

    // A crate that could not be judged gets a second turn, among fewer.
    let mut doubtful = if kept.len() > 1 { kept.clone() } else { Vec::new() };
    for _ in 0..2 {
        for square in std::mem::take(&mut doubtful).into_iter().rev() {
            let rest: Vec<_> = kept.iter().copied().filter(|&other| other != square).collect();
            match if has_time() { is_lost(&rest) } else { None } {
                Some(true) => kept = rest,
                Some(false) => {}
                None => doubtful.push(square),
            }
        }
    }
    kept.sort();
    (kept, doubtful.is_empty())
}
