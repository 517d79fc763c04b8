//! Routes for the man, and for one crate, while every other crate stays where it is.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::iter::successors;

use super::loops::Loops;
use super::{Direction, Level, Position, Square, SquareMap};

/// The shortest walk to `target` that pushes nothing.
pub(crate) fn walk_to(
    level: &Level,
    position: &Position,
    target: Square,
) -> Option<Vec<Direction>> {
    walk(level, position.man(), target, |square| position.crate_at(square).is_none())
}

fn walk(
    level: &Level,
    from: Square,
    target: Square,
    is_free: impl Fn(Square) -> bool,
) -> Option<Vec<Direction>> {
    // Searching backwards leaves each square pointing at the target.
    let mut onwards = SquareMap::filled(level.width(), level.height(), None);
    let is_open = |square| level.tile(square).is_walkable() && is_free(square);
    let mut waiting = VecDeque::from_iter(is_open(target).then_some(target));
    while waiting.front().is_some_and(|&square| square != from) {
        let square = waiting.pop_front()?;
        for direction in Direction::ALL {
            let next = square.step(direction);
            if next != target && is_open(next) && onwards.get(next) == Some(None) {
                onwards.set(next, Some(direction.opposite()));
                waiting.push_back(next);
            }
        }
    }
    waiting.front()?;
    let way_on = |square| onwards.get(square).flatten().map(|way| (square, way));
    Some(
        successors(way_on(from), |&(square, way)| way_on(square.step(way)))
            .map(|(_, way)| way)
            .collect(),
    )
}

/// The crate has just been pushed onto `square`, and the man stands behind it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Arrival {
    square: Square,
    direction: Direction,
}

/// Everywhere that one crate can be pushed, each by the fewest pushes.
pub(crate) struct CrateRoutes {
    start: Square,
    came_from: HashMap<Arrival, Option<Arrival>>,
    first_arrival: HashMap<Square, Arrival>,
}

impl CrateRoutes {
    pub fn new(level: &Level, position: &Position, start: Square) -> Self {
        let is_open = |square| {
            level.tile(square).is_walkable()
                && (square == start || position.crate_at(square).is_none())
        };
        let loops = Loops::new(level, start, is_open);
        let mut routes = Self { start, came_from: HashMap::new(), first_arrival: HashMap::new() };

        // Among routes with as few pushes, the one with the fewest turns looks the most natural.
        let mut waiting = BinaryHeap::new();
        for direction in Direction::ALL {
            if is_open(start.step(direction))
                && walk_to(level, position, start.step(direction.opposite())).is_some()
            {
                waiting.push(Reverse((
                    1,
                    0,
                    Arrival { square: start.step(direction), direction },
                    None,
                )));
            }
        }
        while let Some(Reverse((pushes, turns, arrival, before))) = waiting.pop() {
            if routes.came_from.contains_key(&arrival) {
                continue;
            }
            routes.came_from.insert(arrival, before);
            routes.first_arrival.entry(arrival.square).or_insert(arrival);
            let Arrival { square, direction: last } = arrival;
            for direction in Direction::ALL {
                let (man, behind) =
                    (square.step(last.opposite()), square.step(direction.opposite()));
                if is_open(square.step(direction))
                    && is_open(behind)
                    && loops.can_go_round(square, man, behind)
                {
                    let next = Arrival { square: square.step(direction), direction };
                    waiting.push(Reverse((
                        pushes + 1,
                        turns + u32::from(direction != last),
                        next,
                        Some(arrival),
                    )));
                }
            }
        }
        routes.first_arrival.remove(&start);
        routes
    }

    pub fn start(&self) -> Square {
        self.start
    }

    pub fn reaches(&self, square: Square) -> bool {
        self.first_arrival.contains_key(&square)
    }

    /// The walks and pushes that bring the crate to `target`, from the position that was searched.
    pub fn moves_to(
        &self,
        level: &Level,
        position: &Position,
        target: Square,
    ) -> Option<Vec<Direction>> {
        let last = *self.first_arrival.get(&target)?;
        let arrivals: Vec<_> =
            successors(Some(last), |arrival| *self.came_from.get(arrival)?).collect();
        let (mut moves, mut man, mut load) = (Vec::new(), position.man(), self.start);
        for &Arrival { square, direction } in arrivals.iter().rev() {
            let behind = load.step(direction.opposite());
            if man != behind {
                let is_free =
                    |at| at != load && (at == self.start || position.crate_at(at).is_none());
                moves.extend(walk(level, man, behind, is_free)?);
            }
            moves.push(direction);
            (man, load) = (load, square);
        }
        Some(moves)
    }
}
