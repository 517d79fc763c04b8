//! Floor plans: a store at one end, and rooms that are joined by doors.

use std::collections::BTreeSet;

use sokoban::puzzle::{Direction, Square};

use crate::dice::Dice;
use crate::warehouse::beside;

/// Inside the outer walls. It fills a wide screen, and a phone when it is turned.
const WIDEST: i16 = 17;
const TALLEST: i16 = 10;

pub struct Plan {
    pub floor: BTreeSet<Square>,
    pub goals: BTreeSet<Square>,
    pub store: BTreeSet<Square>,
    /// Each with a direction that leads through it.
    pub doors: Vec<(Square, Direction)>,
}

#[derive(Clone, Copy)]
struct Room {
    left: i16,
    top: i16,
    width: i16,
    height: i16,
}

impl Room {
    fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.width * self.height)
            .map(move |at| Square::new(self.left + at % self.width, self.top + at / self.width))
    }

    fn has(self, square: Square) -> bool {
        self.squares().any(|own| own == square)
    }

    /// With no room for a wall between them.
    fn touches(self, other: Self) -> bool {
        self.left <= other.left + other.width
            && other.left <= self.left + self.width
            && self.top <= other.top + other.height
            && other.top <= self.top + self.height
    }

    /// Beyond one of its walls.
    fn neighbour(self, dice: &mut Dice) -> Self {
        let (width, height) = (dice.within(2..=5), dice.within(2..=4));
        let (left, top) = (
            self.left + dice.within(1 - width..=self.width - 1),
            self.top + dice.within(1 - height..=self.height - 1),
        );
        let (left, top) = match dice.below(4) {
            0 => (self.left - width - 1, top),
            1 => (self.left + self.width + 1, top),
            2 => (left, self.top - height - 1),
            _ => (left, self.top + self.height + 1),
        };
        Self { left, top, width, height }
    }

    fn doors_to(self, other: Self) -> impl Iterator<Item = (Square, Direction)> {
        let doors =
            self.squares().flat_map(|square| Direction::ALL.map(|way| (square.step(way), way)));
        doors.filter(move |&(door, way)| other.has(door.step(way)))
    }
}

impl Plan {
    pub fn roll(crates: usize, dice: &mut Dice) -> Self {
        loop {
            if let Some(plan) = Self::attempt(crates, dice) {
                return plan;
            }
        }
    }

    fn attempt(crates: usize, dice: &mut Dice) -> Option<Self> {
        let store = Room { left: 0, top: 0, width: dice.within(3..=6), height: dice.within(3..=5) };
        let spare =
            store.squares().count().checked_sub(crates).filter(|spare| (3..=7).contains(spare))?;
        let least = (7 * crates + spare + dice.below(crates)).min(125);
        let (mut rooms, mut doors) = (vec![store], Vec::new());
        for _ in 0..200 {
            if rooms.iter().flat_map(|room| room.squares()).count() + doors.len() >= least {
                break;
            }
            let from = dice.pick(rooms.iter().skip(usize::from(rooms.len() > 1)).copied())?;
            let room = from.neighbour(dice);
            let all = || rooms.iter().chain([&room]).flat_map(|room| room.squares());
            let fits = span(all().map(|at| at.column)) <= WIDEST
                && span(all().map(|at| at.row)) <= TALLEST;
            if fits
                && room.width * room.height >= 8
                && rooms.iter().all(|other| !other.touches(room))
            {
                // Any door but the first makes a loop.
                for &other in &rooms {
                    let chance = if other.has(Square::new(0, 0)) { 4 } else { 8 };
                    if from.has(Square::new(other.left, other.top)) || dice.below(10) < chance {
                        doors.extend(dice.pick(other.doors_to(room)));
                    }
                }
                doors.extend(dice.pick(from.doors_to(room)).filter(|_| dice.below(3) == 0));
                rooms.push(room);
            }
        }
        let mut floor: BTreeSet<_> = rooms
            .iter()
            .flat_map(|room| room.squares())
            .chain(doors.iter().map(|door| door.0))
            .collect();
        let is_compact = 100 * floor.len()
            >= 56
                * (span(floor.iter().map(|at| at.column)) * span(floor.iter().map(|at| at.row)))
                    as usize;
        if floor.len() < least
            || !is_compact
            || span(floor.iter().map(|at| at.column)) < span(floor.iter().map(|at| at.row)) + 2
        {
            return None;
        }
        for room in rooms[1..].iter().filter(|room| room.width * room.height >= 15) {
            let is_inner = |square: &Square| beside(*square).into_iter().all(|next| room.has(next));
            floor.remove(&dice.pick(room.squares().filter(is_inner))?);
        }

        // The goals fill the store from the side that is furthest from its first door.
        let (door, way) = *doors.first()?;
        let depth = |at: Square| match way {
            Direction::Left | Direction::Right => {
                (at.column.abs_diff(door.column), at.row.abs_diff(door.row))
            }
            Direction::Up | Direction::Down => {
                (at.row.abs_diff(door.row), at.column.abs_diff(door.column))
            }
        };
        let mut goals: Vec<_> = store.squares().collect();
        goals.sort_by_key(|&goal| depth(goal));

        let (left, top) = (floor.iter().map(|at| at.column).min()?, floor.first()?.row);
        let moved = |at: Square| Square::new(at.column - left + 1, at.row - top + 1);
        Some(Self {
            floor: floor.into_iter().map(moved).collect(),
            goals: goals.into_iter().skip(spare).map(moved).collect(),
            store: store.squares().map(moved).collect(),
            doors: doors.into_iter().map(|(door, way)| (moved(door), way)).collect(),
        })
    }
}

fn span(places: impl Iterator<Item = i16>) -> i16 {
    let (first, last) =
        places.fold((i16::MAX, i16::MIN), |(first, last), at| (first.min(at), last.max(at)));
    last - first + 1
}
