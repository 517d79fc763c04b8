//! Lets tests see that the pruning rules never reject a position along a known solution.

use super::Options;
use super::board::Board;
use super::budget::Budget;
use super::floor::{Cell, Floor, Way};
use super::prune::{Destination, Finding, Lessons, Pairs, Pruner, Untangler};
use crate::puzzle::{Direction, Level, Position};

/// Whether any rule but that of pairs calls the position lost.
pub fn is_pruned(level: &Level, position: &Position) -> bool {
    let floor = Floor::new(level, position);
    let (mut board, mut pruner) = (Board::new(&floor), Pruner::new(&floor));
    board.set_up(&floor.crates, floor.man);
    let is_lost = |&cell: &Cell| {
        !floor.is_live(Way::Push, cell)
            || pruner.is_frozen_off_goal(&board, cell)
            || pruner.is_lost(&board, cell)
    };
    let mut budget = Budget::new(&Options::default());
    floor.crates.iter().any(is_lost)
        || Untangler::new(&floor).untangle(&board, &mut Default::default()).is_lost
        || pruner.forced_crates(&board).is_some_and(<[_]>::is_empty)
        || Lessons::new(&floor, &Default::default()).study(&board, 200, &mut budget)
            == Some(Finding::Lost)
        || cannot_be_pulled_back(level, &board)
}

fn cannot_be_pulled_back(level: &Level, reached: &Board) -> bool {
    let floor = Floor::new(level, &Position::start(level));
    let mut board = Board::new(&floor);
    board.load(&reached.bits, reached.man);
    let start = Destination::new(&floor, &floor.crates, Some(floor.man));
    Pruner::new(&floor).is_stuck(&board, Way::Pull, &start)
}

/// Whether the tables of pairs, for pushing and for pulling, allow the position after each move.
/// They take too long to fill for one position.
pub fn pairs_allow(level: &Level, moves: &[Direction]) -> bool {
    let floor = Floor::new(level, &Position::start(level));
    let allow = |way| {
        let mut pairs = Pairs::new(&floor, way, &mut Budget::new(&Options::default()))?;
        let (mut position, mut board) = (Position::start(level), Board::new(&floor));
        moves.iter().try_for_each(|&direction| {
            position.step(level, direction).ok()?;
            let crates: Vec<_> = position.crates().iter().map(|&at| floor.spot(at)).collect();
            board.set_up(&crates, floor.spot(position.man()));
            pairs.estimate(&board).map(drop)
        })
    };
    !Pairs::suit(&floor) || allow(Way::Push).and(allow(Way::Pull)).is_some()
}
