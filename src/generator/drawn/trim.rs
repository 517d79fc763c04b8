//! Takes away what a solution can do without.

use std::collections::HashSet;
use std::time::Duration;

use web_time::Instant;

use super::survey::survey;
use crate::puzzle::{
    Cell, Direction, Draft, Level, Position, Push, Solution, Square, SquareMap, Tile, play_pushes,
};
use crate::solver::Control;

/// The board at its old size and place. It needs no more pushes than before, and cannot need fewer.
pub(crate) fn trimmed(
    level: &Level,
    solution: &Solution,
    time: Duration,
    control: &Control,
) -> SquareMap<Cell> {
    let (began, mut level, mut solution) = (Instant::now(), level.clone(), solution.clone());
    loop {
        level = without_unused(&level, &solution).unwrap_or(level);
        let is_bare = |&(square, cell): &(Square, Cell)| {
            cell == Cell::Empty && level.tile(square) == Tile::Floor
        };
        let mut bare = level
            .draft()
            .cells()
            .filter(is_bare)
            .take_while(|_| began.elapsed() < time && !control.is_stopped());
        let smaller = bare.find_map(|(square, _)| {
            let smaller = changed(&level, |at, cell| if at == square { Cell::Wall } else { cell })?;
            if !keeps_loose_crates(&smaller, &level) {
                return None;
            }
            Some((as_short(&smaller, &solution, control)?, smaller))
        });
        drop(bare);
        match smaller {
            Some(smaller) => (solution, level) = smaller,
            None => return without_spare_walls(&level),
        }
    }
}

/// A wall may cut off a corner with a crate in it, which would then count for nothing.
fn keeps_loose_crates(smaller: &Level, level: &Level) -> bool {
    level.crates().all(|at| smaller.tile(at).is_walkable() || level.tile(at) == Tile::Goal)
}

/// Walls take the place of unused floor and of crates that never move. Spare goals go.
fn without_unused(level: &Level, solution: &Solution) -> Option<Level> {
    let (used, end) = solution.footprint(level);
    changed(level, |square, cell| match level.tile(square).is_walkable() {
        true if !used.contains(&square) => Cell::Wall,
        true => Cell::of(end.crate_at(square).is_some(), cell.has_crate(), cell.has_man()),
        false => cell,
    })
}

fn changed(level: &Level, change: impl Fn(Square, Cell) -> Cell) -> Option<Level> {
    let mut rows = vec![Vec::new(); level.height().into()];
    for (square, cell) in level.draft().cells() {
        rows[square.row as usize].push(change(square, cell));
    }
    Level::new(&Draft::new(&rows).ok()?).ok()
}

/// The same pushes by other walks, or else as few of any kind.
fn as_short(level: &Level, solution: &Solution, control: &Control) -> Option<Solution> {
    let pushes = Push::all_in(level.man(), solution.moves());
    let same = play_pushes(level, &mut Position::start(level), pushes);
    let same = same.and_then(|moves| Solution::verify(level, &moves));
    let found = same.or_else(|| Solution::verify(level, &survey(level, control).solution?))?;
    (found.score().pushes <= solution.score().pushes).then_some(found)
}

/// Walls stay where they touch the floor, or where taking them would leave a hole.
fn without_spare_walls(level: &Level) -> SquareMap<Cell> {
    let mut cells = SquareMap::filled(level.width(), level.height(), Cell::Wall);
    for (square, cell) in level.draft().cells().filter(|&(at, _)| level.tile(at).is_walkable()) {
        cells.set(square, cell);
    }
    let (columns, rows) = (-1..=level.width() as i16, -1..=level.height() as i16);
    let (mut outside, mut waiting) = (HashSet::new(), vec![Square::new(-1, -1)]);
    while let Some(square) = waiting.pop() {
        let is_near = columns.contains(&square.column) && rows.contains(&square.row);
        let touches_floor = square.around().any(|beside| level.tile(beside).is_walkable());
        if is_near && !touches_floor && outside.insert(square) {
            cells.set(square, Cell::Empty);
            waiting.extend(Direction::ALL.map(|direction| square.step(direction)));
        }
    }
    cells
}
