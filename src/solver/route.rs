//! From a path of positions to the moves that a player would make.

use super::board::{Board, cells_of};
use super::floor::{Cell, Floor, Way};
use super::hauls::Hauler;
use super::store::State;
use crate::puzzle::{Direction, Level, Position, walk_to};

pub(super) fn moves_along(
    level: &Level,
    start: &Position,
    floor: &Floor,
    path: &[State],
) -> Option<Vec<Direction>> {
    let (mut board, mut hauler, mut position) =
        (Board::new(floor), Hauler::new(floor), start.clone());
    board.set_up(&floor.crates, floor.man);
    let mut moves = Vec::new();
    for state in path {
        for (from, to) in pushes_to(state, &mut board, &mut hauler)? {
            let (from, to) = (floor.squares[from], floor.squares[to]);
            let direction = Direction::ALL.into_iter().find(|&way| from.step(way) == to)?;
            for step in walk_to(level, &position, from.step(direction.opposite()))?
                .into_iter()
                .chain([direction])
            {
                position.step(level, step).ok()?;
                moves.push(step);
            }
            if position.is_solved() {
                return Some(moves);
            }
        }
    }
    None
}

/// Brings the board to `state`, in which at most one crate stands elsewhere.
fn pushes_to(state: &State, board: &mut Board, hauler: &mut Hauler) -> Option<Vec<(Cell, Cell)>> {
    let changed: Vec<_> = board.bits.iter().zip(&state.bits).map(|(old, new)| old ^ new).collect();
    let (left, entered): (Vec<_>, Vec<_>) =
        cells_of(&changed).partition(|&cell| board.has_crate(cell));
    if left.is_empty() && board.man == state.man {
        return Some(Vec::new());
    }
    let mut after = board.clone();
    after.load(&state.bits, state.man);
    let single = left.first().and_then(|&from| {
        board.shifts(Way::Push, from).find(|shift| entered == [shift.to] && after.reach.has(from))
    });
    // A crate may be pushed away and back, only to let the man past.
    let candidates = if left.is_empty() { board.crates().collect() } else { left };
    let pushes = single.map(|shift| vec![(shift.from, shift.to)]).or_else(|| {
        candidates.into_iter().find_map(|from| {
            hauler.search(board, Way::Push, from);
            let to = entered.first().copied().unwrap_or(from);
            let last =
                hauler.hauls.iter().find(|haul| haul.to == to && after.reach.has(haul.man))?;
            let hauls =
                std::iter::successors(Some(last), |haul| hauler.hauls.get(haul.before? as usize));
            let mut pushes: Vec<_> = hauls.map(|haul| (haul.man, haul.to)).collect();
            pushes.reverse();
            Some(pushes)
        })
    });
    *board = after;
    pushes
}
