//! Where one crate can be pushed, or on a backward level pulled, while every other crate stays where it is.

use std::collections::VecDeque;

use super::walk::{shift_crates, stand};
use super::{Components, Direction, Level, Move, Position, Push, Square, SquareMap, walk_to};

/// Everywhere that one crate can be pushed, each by the fewest pushes.
///
/// Building it searches the whole board. It is `Send` and `Sync`, so another thread can do that.
pub struct CrateRoutes {
    start: Square,
    /// For each square, the direction of the last push of the best route to it.
    last_push: SquareMap<Option<Direction>>,
    /// For each push, by [`Self::index`], the direction of the push before it.
    push_before: Vec<Option<Direction>>,
}

/// Among routes with as few pushes, the one with the fewest turns looks the most natural.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    pushes: u32,
    turns: u32,
}

impl Cost {
    const UNREACHED: Self = Self { pushes: u32::MAX, turns: 0 };
}

impl CrateRoutes {
    /// Finds the routes of the crate on `start`.
    pub fn new(level: &Level, position: &Position, start: Square) -> Self {
        let mut routes = Self {
            start,
            last_push: SquareMap::filled(level.width(), level.height(), None),
            push_before: Vec::new(),
        };
        if position.crate_at(start).is_some() {
            let costs = routes.search(level, position);
            for ((square, _), costs) in level.tiles().zip(costs.chunks(4)) {
                let best = costs.iter().zip(Direction::ALL).min();
                if let Some((&cost, direction)) = best
                    && cost != Cost::UNREACHED
                    && square != start
                {
                    routes.last_push.set(square, Some(direction));
                }
            }
        }
        routes
    }

    /// Breadth first over the pushes. Returns the cost of each, by [`Self::index`].
    fn search(&mut self, level: &Level, position: &Position) -> Vec<Cost> {
        let mut is_free = Vec::new();
        for (square, tile) in level.tiles() {
            let is_empty = square == self.start || position.crate_at(square).is_none();
            is_free.push(tile.is_walkable() && is_empty);
        }
        // Floor never lies on the edge of the board, so each of its neighbours has a number.
        let width = level.width() as isize;
        let offsets = [-1, -width, 1, width];
        let beside = |cell: usize, side: usize| cell.wrapping_add_signed(offsets[side]);
        let start = self.cell(self.start);
        let mut components = Components::new(is_free.len());
        let is_blocked: Vec<_> = is_free.iter().map(|is_free| !is_free).collect();
        components.find(start, |cell| [0, 1, 2, 3].map(|side| beside(cell, side)), &is_blocked);

        let mut costs = vec![Cost::UNREACHED; 4 * is_free.len()];
        self.push_before = vec![None; costs.len()];
        let mut waiting = VecDeque::new();
        let has_room = |to: usize, direction: Direction| {
            is_free[to] && (!level.is_backward() || is_free[beside(to, direction as usize)])
        };
        for direction in Direction::ALL {
            let to = beside(start, direction as usize);
            let stand = self.start.step(stand(level, direction));
            if has_room(to, direction) && walk_to(level, position, stand).is_some() {
                costs[Self::index(to, direction)] = Cost { pushes: 1, turns: 0 };
                waiting.push_back((to, direction));
            }
        }
        while let Some((cell, last)) = waiting.pop_front() {
            let Cost { pushes, turns } = costs[Self::index(cell, last)];
            let mans_side = components.of_step(cell, beside(cell, stand(level, last) as usize));
            for direction in Direction::ALL {
                let to = beside(cell, direction as usize);
                let stand = beside(cell, stand(level, direction) as usize);
                let push = Self::index(to, direction);
                let cost = Cost { pushes: pushes + 1, turns: turns + u32::from(direction != last) };
                if has_room(to, direction)
                    && is_free[stand]
                    && cost < costs[push]
                    && components.of_step(cell, stand) == mans_side
                {
                    if costs[push] == Cost::UNREACHED {
                        waiting.push_back((to, direction));
                    }
                    (costs[push], self.push_before[push]) = (cost, Some(last));
                }
            }
        }
        costs
    }

    /// The number of a square of the board, in reading order.
    fn cell(&self, square: Square) -> usize {
        square.row as usize * usize::from(self.last_push.width()) + square.column as usize
    }

    /// The number of the push that brings the crate onto `cell`.
    fn index(cell: usize, direction: Direction) -> usize {
        4 * cell + direction as usize
    }

    /// Where the crate stands.
    pub fn start(&self) -> Square {
        self.start
    }

    /// Whether the crate can be pushed to `square`. This is one look-up.
    pub fn reaches(&self, square: Square) -> bool {
        self.last_push.get(square).flatten().is_some()
    }

    /// The walks and pushes that bring the crate to `target`, from the position that was searched.
    /// They end early if they solve the level on the way.
    pub fn moves_to(
        &self,
        level: &Level,
        position: &Position,
        target: Square,
    ) -> Option<Vec<Move>> {
        let (mut square, mut direction) = (target, self.last_push.get(target)??);
        let mut pushes = Vec::new();
        loop {
            let from = square.step(direction.opposite());
            pushes.push(Push { from, direction });
            match self.push_before[Self::index(self.cell(square), direction)] {
                Some(before) => (square, direction) = (from, before),
                None => {
                    return shift_crates(level, &mut position.clone(), pushes.into_iter().rev());
                }
            }
        }
    }
}
