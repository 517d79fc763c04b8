//! From a path of positions to the single pushes that join them.

use super::board::{Board, cells_of};
use super::floor::{Cell, Floor, Way};
use super::macro_moves::MacroMoveFinder;
use super::store::State;
use crate::puzzle::{Direction, Push};

/// `path` leads from the start, with one crate moved between each state and the next.
pub(super) fn pushes_along(floor: &Floor, path: &[State]) -> Option<Vec<Push>> {
    let (mut board, mut finder) = (Board::new(floor), MacroMoveFinder::new(floor));
    board.set_up(&floor.crates, floor.man);
    let mut pushes = Vec::new();
    for state in path {
        for (from, to) in pushes_to(state, &mut board, &mut finder)? {
            let (from, to) = (floor.square(from), floor.square(to));
            let direction = Direction::ALL.into_iter().find(|&way| from.step(way) == to)?;
            pushes.push(Push { from, direction });
        }
    }
    Some(pushes)
}

/// Whether the pushes of a single crate lead from one state to the other.
pub(super) fn is_one_move(floor: &Floor, before: &State, after: &State) -> bool {
    let changed = before.bits.iter().zip(&after.bits).map(|(old, new)| (old ^ new).count_ones());
    changed.sum::<u32>() <= 2 && {
        let mut board = Board::new(floor);
        board.load(&before.bits, before.man);
        pushes_to(after, &mut board, &mut MacroMoveFinder::new(floor)).is_some()
    }
}

/// Brings the board to `state`, in which at most one crate stands elsewhere.
fn pushes_to(
    state: &State,
    board: &mut Board,
    finder: &mut MacroMoveFinder,
) -> Option<Vec<(Cell, Cell)>> {
    let changed: Vec<_> = board.bits.iter().zip(&state.bits).map(|(old, new)| old ^ new).collect();
    let (left, entered): (Vec<_>, Vec<_>) =
        cells_of(&changed).partition(|&cell| board.has_crate(cell));
    if left.is_empty() && board.reach.has(state.man) {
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
            finder.search(board, Way::Push, from);
            let to = entered.first().copied().unwrap_or(from);
            let last = finder
                .moves
                .iter()
                .find(|macro_move| macro_move.to == to && after.reach.has(macro_move.man))?;
            let moves = std::iter::successors(Some(last), |macro_move| {
                finder.moves.get(macro_move.before? as usize)
            });
            let mut pushes: Vec<_> =
                moves.map(|macro_move| (macro_move.man, macro_move.to)).collect();
            pushes.reverse();
            Some(pushes)
        })
    });
    *board = after;
    pushes
}
