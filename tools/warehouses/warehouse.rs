//! A level in the making, and what its solution does.

use std::collections::BTreeSet;
use std::time::Duration;

use sokoban::puzzle::{Cell, Direction, Draft, Level, Position, Solution, Square};
use sokoban::solver::{Options, Verdict, solve};

/// The floor begins at row 1 and column 1, so that the level has the same squares.
#[derive(Clone)]
pub struct Warehouse {
    pub floor: BTreeSet<Square>,
    pub goals: BTreeSet<Square>,
    pub crates: BTreeSet<Square>,
    pub man: Square,
}

/// Pushes of one crate, with no other in between.
pub struct Run {
    /// Where that crate stood at the start of the level.
    pub origin: Square,
    /// From where the run begins to where it ends.
    pub path: Vec<Square>,
}

pub fn beside(square: Square) -> [Square; 4] {
    Direction::ALL.map(|direction| square.step(direction))
}

pub fn within(time: Duration) -> Options {
    let mut options = Options::default();
    options.time_limit = time;
    options
}

impl Warehouse {
    pub fn level(&self) -> Option<Level> {
        let last = |of: fn(&Square) -> i16| self.floor.iter().map(of).max().unwrap_or(0) + 1;
        let (right, bottom) = (last(|at| at.column), last(|at| at.row));
        let mut rows = vec![vec![Cell::Empty; right as usize + 1]; bottom as usize + 1];
        for square in &self.floor {
            for row in &mut rows[square.row as usize - 1..][..3] {
                row[square.column as usize - 1..][..3].fill(Cell::Wall);
            }
        }
        for square in &self.floor {
            let is_goal = self.goals.contains(square);
            rows[square.row as usize][square.column as usize] =
                match (self.crates.contains(square), *square == self.man) {
                    (true, _) => {
                        if is_goal {
                            Cell::CrateOnGoal
                        } else {
                            Cell::Crate
                        }
                    }
                    (_, true) => {
                        if is_goal {
                            Cell::ManOnGoal
                        } else {
                            Cell::Man
                        }
                    }
                    _ => {
                        if is_goal {
                            Cell::Goal
                        } else {
                            Cell::Empty
                        }
                    }
                };
        }
        let level = Level::new(&Draft::new(&rows).ok()?).ok()?;
        let is_whole =
            level.tiles().filter(|(_, tile)| tile.is_walkable()).count() == self.floor.len();
        (is_whole && level.man() == self.man).then_some(level)
    }

    pub fn verdict(&self, time: Duration) -> Option<Verdict> {
        self.level().map(|level| solve(&level, &Position::start(&level), &within(time)))
    }

    pub fn solution(&self, time: Duration) -> Option<Solution> {
        let Verdict::Solved(moves) = self.verdict(time)? else { return None };
        Solution::verify(&self.level()?, &moves)
    }

    pub fn without(&self, load: Square) -> Self {
        let mut rest = self.clone();
        rest.crates.remove(&load);
        rest
    }

    pub fn runs(&self, solution: &Solution) -> Vec<Run> {
        let (mut man, mut runs) = (self.man, Vec::<Run>::new());
        let mut places: Vec<_> = self.crates.iter().map(|&origin| (origin, origin)).collect();
        for made in solution.moves() {
            man = man.step(made.direction);
            if let Some((origin, place)) = places.iter_mut().find(|(_, place)| *place == man) {
                *place = man.step(made.direction);
                match runs.last_mut().filter(|run| run.origin == *origin) {
                    Some(run) => run.path.push(*place),
                    None => runs.push(Run { origin: *origin, path: vec![man, *place] }),
                }
            }
        }
        runs
    }

    /// The crates that are left outside the store, to be fetched later.
    pub fn parked(&self, runs: &[Run]) -> BTreeSet<Square> {
        let is_parked = |run: &&Run| run.path.last().is_some_and(|end| !self.goals.contains(end));
        runs.iter().filter(is_parked).map(|run| run.origin).collect()
    }
}
