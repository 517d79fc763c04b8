//! Tells inside from outside, by flooding from the man.

use std::collections::VecDeque;
use std::iter::successors;

use super::{Cell, Direction, MAX_SIDE, Square, SquareMap};

/// The squares that the man could ever stand on, or else the gap that he could leave by.
pub(super) fn inside(cells: &SquareMap<Cell>, man: Square) -> Result<SquareMap<bool>, Square> {
    flood(cells, man, |_, _, _| true).or_else(|_| {
        let mut way_back = cells.like(None);
        let may_enter = |square: Square, direction: Direction, reached: &SquareMap<bool>| {
            way_back.set(square, Some(direction.opposite()));
            // A crate on a goal closes a gap if it can never move. It may move once the man is on
            // one side of it, and the other side is neither wall nor a crate still held fixed.
            let beyond = square.step(direction);
            match (cells.get(square), cells.get(beyond)) {
                (Some(Cell::CrateOnGoal), Some(Cell::Wall)) => false,
                (Some(Cell::CrateOnGoal), Some(Cell::CrateOnGoal)) => {
                    reached.get(beyond) == Some(true)
                }
                _ => true,
            }
        };
        flood(cells, man, may_enter).map_err(|exit| {
            let path = successors(Some(exit), |&square| Some(square.step(way_back.get(square)??)));
            locate_gap(cells, path).unwrap_or(exit)
        })
    })
}

/// On a leak, returns the nearest square on the edge of the board.
fn flood(
    cells: &SquareMap<Cell>,
    man: Square,
    mut may_enter: impl FnMut(Square, Direction, &SquareMap<bool>) -> bool,
) -> Result<SquareMap<bool>, Square> {
    let mut reached = cells.like(false);
    reached.set(man, true);
    let mut waiting = VecDeque::from([man]);
    while let Some(square) = waiting.pop_front() {
        for direction in Direction::ALL {
            let next = square.step(direction);
            let Some(cell) = cells.get(next) else {
                return Err(square);
            };
            let fresh = cell != Cell::Wall && reached.get(next) == Some(false);
            if fresh && may_enter(next, direction, &reached) {
                reached.set(next, true);
                waiting.push_back(next);
            }
        }
    }
    Ok(reached)
}

/// Follows the man's way out backwards, until there are walls all round. The gap is the narrowest
/// place on the way.
fn locate_gap(cells: &SquareMap<Cell>, path: impl Iterator<Item = Square>) -> Option<Square> {
    let to_wall = |from: Square, way: Direction| {
        let ray = successors(Some(from), |square| Some(square.step(way)));
        ray.map_while(|square| cells.get(square)).position(|cell| cell == Cell::Wall)
    };
    let breadth =
        |square, way: Direction| Some(to_wall(square, way)? + to_wall(square, way.opposite())?);
    path.take(MAX_SIDE)
        .map(|square| (square, [Direction::Left, Direction::Up].map(|way| breadth(square, way))))
        .take_while(|(_, breadths)| breadths.contains(&None))
        .min_by_key(|(_, breadths)| breadths.iter().flatten().copied().min().unwrap_or(usize::MAX))
        .map(|(square, _)| square)
}
