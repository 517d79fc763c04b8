//! Shortest walks, and the moves that make a list of pushes.

use serde::{Deserialize, Serialize};

use super::{Direction, Level, Move, Position, Square, SquareMap};

/// One push, without the walk that leads to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Push {
    /// Where the crate stands before it.
    pub from: Square,
    pub direction: Direction,
}

impl Push {
    /// Where the crate stands after it.
    pub(crate) fn to(self) -> Square {
        self.from.step(self.direction)
    }

    /// Those among moves that begin with the man on that square.
    pub(crate) fn all_in(mut man: Square, moves: &[Move]) -> Vec<Self> {
        let push = |made: &Move| {
            man = man.step(made.direction);
            made.is_push.then_some(Self { from: man, direction: made.direction })
        };
        moves.iter().filter_map(push).collect()
    }
}

/// Makes the pushes, each after a shortest walk, and returns the moves. Stops early if one of them
/// solves the level. `None` if one cannot be made.
pub(crate) fn play_pushes(
    level: &Level,
    position: &mut Position,
    pushes: impl IntoIterator<Item = Push>,
) -> Option<Vec<Direction>> {
    Some(shift_crates(level, position, pushes)?.iter().map(|made| made.direction).collect())
}

/// Likewise, but on a backward level they are pulls.
pub(crate) fn shift_crates(
    level: &Level,
    position: &mut Position,
    pushes: impl IntoIterator<Item = Push>,
) -> Option<Vec<Move>> {
    let (mut walker, mut moves) = (Walker::new(level), Vec::new());
    for Push { from, direction } in pushes {
        for step in walker.walk(position, from.step(stand(level, direction)))? {
            moves.push(position.step(level, step).ok()?);
        }
        moves.push(position.step_or_pull(level, direction, true).ok()?);
        if position.is_solved() {
            break;
        }
    }
    Some(moves)
}

/// The side of a crate on which the man stands to move it that way.
pub(super) fn stand(level: &Level, direction: Direction) -> Direction {
    if level.is_backward() { direction } else { direction.opposite() }
}

/// Where the man can walk, and what he can push or pull from there.
pub(crate) struct Reach(SquareMap<bool>);

impl Reach {
    pub(crate) fn new(level: &Level, position: &Position) -> Self {
        let mut reached = SquareMap::filled(level.width(), level.height(), false);
        let mut waiting = vec![position.man()];
        while let Some(square) = waiting.pop() {
            if position.is_free(level, square) && reached.get(square) == Some(false) {
                reached.set(square, true);
                waiting.extend(Direction::ALL.map(|direction| square.step(direction)));
            }
        }
        Self(reached)
    }

    pub(crate) fn has(&self, square: Square) -> bool {
        self.0.get(square) == Some(true)
    }

    pub(crate) fn allows(&self, level: &Level, position: &Position, push: Push) -> bool {
        let room = if level.is_backward() { push.to().step(push.direction) } else { push.to() };
        position.crate_at(push.from).is_some()
            && self.has(push.from.step(stand(level, push.direction)))
            && position.is_free(level, room)
    }
}

/// The shortest walk to `target` that pushes nothing.
pub fn walk_to(level: &Level, position: &Position, target: Square) -> Option<Vec<Direction>> {
    Walker::new(level).walk(position, target)
}

/// Keeps its map from one walk to the next, so that a short walk is cheap on a board of any size.
struct Walker<'a> {
    level: &'a Level,
    /// The next step towards the target, on each square in `found`.
    onwards: SquareMap<Option<Direction>>,
    found: Vec<Square>,
}

impl<'a> Walker<'a> {
    fn new(level: &'a Level) -> Self {
        let onwards = SquareMap::filled(level.width(), level.height(), None);
        Self { level, onwards, found: Vec::new() }
    }

    fn walk(&mut self, position: &Position, target: Square) -> Option<Vec<Direction>> {
        let Self { level, onwards, found } = self;
        let is_free = |square| position.is_free(level, square);
        if !is_free(target) {
            return None;
        }
        for square in found.drain(..) {
            onwards.set(square, None);
        }

        // Searching backwards leaves each square pointing at the target.
        found.push(target);
        let (mut man, mut done) = (position.man(), 0);
        while man != target && onwards.get(man) == Some(None) {
            let square = *found.get(done)?;
            done += 1;
            for direction in Direction::ALL {
                let next = square.step(direction);
                if onwards.get(next) == Some(None) && next != target && is_free(next) {
                    onwards.set(next, Some(direction.opposite()));
                    found.push(next);
                }
            }
        }
        let mut steps = Vec::new();
        while let Some(Some(direction)) = onwards.get(man) {
            steps.push(direction);
            man = man.step(direction);
        }
        Some(steps)
    }
}
