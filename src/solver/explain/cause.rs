//! Names what is wrong with crates that are known to lose the level.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Level, Position};
use crate::solver::board::Board;
use crate::solver::deadlock::DeadlockDetector;
use crate::solver::floor::{Cell, FAR, Floor, SIDES, WALL, Way};

/// Why the culprits lose the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The crate is in a corner.
    Corner,
    /// The crate can only slide along a wall that has no goal.
    WallWithoutGoal,
    /// The crates hold each other still.
    Frozen,
    /// Together they can reach fewer goals than they need.
    TooFewGoals,
    /// They close off floor that the man must get to.
    ShutOut,
    /// The crate can be brought to no goal, for none of those causes.
    NoRoute,
    /// The crates are in each other's way, for none of those causes.
    InTheWay,
    /// In backward play, they cannot be pulled to where the crates start.
    NoWayBack,
}

/// `position` has only the culprits.
pub(super) fn cause(level: &Level, position: &Position) -> Cause {
    let floor = Floor::new(level, position);
    let reached = floor.distances(Way::Pull, &floor.crates, |_| true);
    let is_shut_out = || {
        let mut board = Board::new(&floor);
        board.set_up(&floor.crates, floor.man);
        board.count_regions() > 1
    };
    let is_frozen = || {
        !DeadlockDetector::new(level)
            .stuck_crates(position, position.crates().iter().copied())
            .is_empty()
    };
    let goals_in_reach = floor.goals.iter().filter(|&&goal| reached[goal] < FAR).count();
    match floor.crates[..] {
        [cell]
            if SIDES.into_iter().any(|side| {
                floor.next(cell, side) == WALL && floor.next(cell, (side + 1) % 4) == WALL
            }) =>
        {
            Cause::Corner
        }
        [cell] if goals_in_reach == 0 && stays_by_a_wall(&floor, cell, &reached) => {
            Cause::WallWithoutGoal
        }
        [_] if goals_in_reach > 0 && is_shut_out() => Cause::ShutOut,
        [_] => Cause::NoRoute,
        _ if is_frozen() => Cause::Frozen,
        _ if goals_in_reach < floor.crates.len() => Cause::TooFewGoals,
        _ if is_shut_out() => Cause::ShutOut,
        _ => Cause::InTheWay,
    }
}

/// Whether the crate has a wall beside it, and can never leave its row or its column.
fn stays_by_a_wall(floor: &Floor, start: Cell, reached: &[u32]) -> bool {
    let squares =
        || floor.cells().filter(|&cell| reached[cell] < FAR).map(|cell| floor.square(cell));
    let start_square = floor.square(start);
    floor.around(start).contains(&WALL)
        && (squares().all(|square| square.row == start_square.row)
            || squares().all(|square| square.column == start_square.column))
}
