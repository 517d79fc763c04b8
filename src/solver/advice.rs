//! What to tell a player who asks for help.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::budget::Budget;
use super::clock::Deadline;
use super::floor::Floor;
use super::optimize::{Purpose, tidy};
use super::{Options, Verdict, solve_for};
use crate::puzzle::{Direction, Level, Position, Push, Replay, Square, play_pushes};

/// A known way to the end, which can be joined at any of its pushes.
#[derive(Clone)]
pub struct KnownSolution {
    pushes: Vec<Push>,
    /// By a hash of the crates before each push. Whatever it suggests is replayed.
    pushes_by_hash: HashMap<u64, Vec<usize>>,
}

fn scramble(square: Square) -> u64 {
    let mixed = (u64::from(square.row.cast_unsigned()) << 16
        | u64::from(square.column.cast_unsigned()))
    .wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

fn hash(position: &Position) -> u64 {
    position.crates().iter().fold(0, |hash, &square| hash ^ scramble(square))
}

/// The pushes with their walks, if they can be made from the position and solve it.
fn moves_that_solve(level: &Level, position: &Position, pushes: &[Push]) -> Option<Vec<Direction>> {
    let mut end = position.clone();
    let moves = play_pushes(level, &mut end, pushes.iter().copied())?;
    end.is_solved().then_some(moves)
}

impl KnownSolution {
    /// `moves` must lead from `start` to the solved board.
    pub fn new(level: &Level, start: &Position, moves: &[Direction]) -> Self {
        let mut known = Self { pushes: Vec::new(), pushes_by_hash: HashMap::new() };
        let (mut position, mut key) = (start.clone(), hash(start));
        for &direction in moves {
            if position.step(level, direction).is_ok_and(|made| made.is_push) {
                known.pushes_by_hash.entry(key).or_default().push(known.pushes.len());
                known.pushes.push(Push { from: position.man(), direction });
                key ^= scramble(position.man()) ^ scramble(position.man().step(direction));
            }
        }
        known
    }

    /// The moves to the end, if the position is on this solution. Joining it as late as possible means
    /// that each push followed leaves fewer, so hints never go in circles.
    pub fn moves_from(&self, level: &Level, position: &Position) -> Option<Vec<Direction>> {
        self.pushes_by_hash
            .get(&hash(position))?
            .iter()
            .rev()
            .find_map(|&first| moves_that_solve(level, position, &self.pushes[first..]))
    }
}

/// The answer to a request for a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// The moves from here to the end.
    Solution(Vec<Direction>),
    /// Proved lost. Keeping this many moves gives the last position not proved lost.
    Lost {
        /// A number of moves, from the start.
        keep: usize,
        /// A solution from there was found.
        is_sure_win: bool,
    },
    /// Proved lost from the very start.
    Impossible,
    /// No answer, but keeping this many moves leads back onto a known solution.
    OffTrack {
        /// A number of moves, from the start.
        keep: usize,
    },
    /// No answer, and no known solution to go back to.
    Unknown,
}

/// A known solution may wander, as a player's own often does. One that has as many pushes is left as
/// it is, so that the plan does not change from one hint to the next.
fn with_fewer_pushes(
    level: &Level,
    position: &Position,
    moves: &[Direction],
    options: &Options,
) -> Option<Vec<Direction>> {
    let made = Replay::from_position(level, position.clone(), moves).moves;
    let (floor, pushes) = (Floor::new(level, position), Push::all_in(position.man(), &made));
    let fewer = tidy(&floor, &pushes, Purpose::Hint, &mut Budget::new(options), options)
        .filter(|tidied| tidied.len() < pushes.len())?;
    moves_that_solve(level, position, &fewer)
}

/// `played` leads from the start of the level to where the player stands.
pub fn advise(
    level: &Level,
    played: &[Direction],
    solutions: &[KnownSolution],
    options: &Options,
) -> Advice {
    let deadline = Deadline::after(options.time_limit);
    let after = |moves: usize| Replay::new(level, &played[..moves]).end;
    let known =
        |position: &Position| solutions.iter().find_map(|known| known.moves_from(level, position));
    let replay = Replay::new(level, played);
    if let Some(moves) = known(&replay.end) {
        return Advice::Solution(
            with_fewer_pushes(level, &replay.end, &moves, options).unwrap_or(moves),
        );
    }
    // Walking changes nothing, so only the moment before each push is worth going back to.
    let stops: Vec<_> = replay
        .moves
        .iter()
        .enumerate()
        .filter(|(_, made)| made.is_push)
        .map(|(at, _)| at)
        .collect();

    match solve_for(Purpose::Hint, level, &replay.end, options) {
        Verdict::Solved(moves) => Advice::Solution(moves),
        Verdict::GaveUp => {
            let (mut position, mut candidates) = (Position::start(level), Vec::new());
            for (at, made) in
                replay.moves.iter().enumerate().take_while(|_| !options.control.is_stopped())
            {
                if made.is_push
                    && solutions
                        .iter()
                        .any(|known| known.pushes_by_hash.contains_key(&hash(&position)))
                {
                    candidates.push(at);
                }
                position.step(level, made.direction).ok();
            }
            let last = candidates.into_iter().rfind(|&at| known(&after(at)).is_some());
            last.map_or(Advice::Unknown, |keep| Advice::OffTrack { keep })
        }
        Verdict::Unsolvable => {
            // Once lost is always lost, so the turning point can be found by halving.
            let (mut low, mut high, mut is_sure_win) = (0, stops.len(), false);
            while low < high {
                let middle = (low + high) / 2;
                let options = Options { time_limit: deadline.time_left() / 3, ..options.clone() };
                let position = after(stops[middle]);
                let search = || solve_for(Purpose::Verdict, level, &position, &options);
                match known(&position).map_or_else(search, Verdict::Solved) {
                    Verdict::Unsolvable => high = middle,
                    verdict => (low, is_sure_win) = (middle + 1, verdict != Verdict::GaveUp),
                }
            }
            low.checked_sub(1)
                .map_or(Advice::Impossible, |last| Advice::Lost { keep: stops[last], is_sure_win })
        }
    }
}
