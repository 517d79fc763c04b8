//! What to tell a player who asks for help.

use std::collections::HashMap;
use std::time::Instant;

use super::{Options, Verdict, solve};
use crate::puzzle::{Direction, Level, Position, Replay, Square, walk_to};

#[derive(Clone, Copy)]
struct Push {
    /// Where the man stands to make it.
    from: Square,
    direction: Direction,
}

/// A known way to the end, which can be joined at any of its pushes.
#[derive(Clone)]
pub(crate) struct Line {
    pushes: Vec<Push>,
    /// By a hash of the crates before each push. Whatever it suggests is replayed.
    stops: HashMap<u64, Vec<usize>>,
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

impl Line {
    /// `moves` must lead from `start` to the solved board.
    pub fn new(level: &Level, start: &Position, moves: &[Direction]) -> Self {
        let mut line = Self { pushes: Vec::new(), stops: HashMap::new() };
        let (mut position, mut key) = (start.clone(), hash(start));
        for &direction in moves {
            let from = position.man();
            if position.step(level, direction).is_ok_and(|made| made.is_push) {
                line.stops.entry(key).or_default().push(line.pushes.len());
                line.pushes.push(Push { from, direction });
                key ^= scramble(position.man()) ^ scramble(position.man().step(direction));
            }
        }
        line
    }

    /// The moves to the end, if the position is on the line. Joining it as late as possible means
    /// that each push followed leaves fewer, so hints never go in circles.
    pub fn from(&self, level: &Level, position: &Position) -> Option<Vec<Direction>> {
        self.stops.get(&hash(position))?.iter().rev().find_map(|&first| {
            let (mut position, mut moves) = (position.clone(), Vec::new());
            for push in &self.pushes[first..] {
                let walk = if position.man() == push.from {
                    Vec::new()
                } else {
                    walk_to(level, &position, push.from)?
                };
                for step in walk.into_iter().chain([push.direction]) {
                    position.step(level, step).ok()?;
                    moves.push(step);
                }
                if position.is_solved() {
                    return Some(moves);
                }
            }
            None
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    /// The moves from here to the end.
    Way(Vec<Direction>),
    /// Proved lost. Keeping this many moves gives the last position not proved lost.
    Lost {
        keep: usize,
        is_sure_win: bool,
    },
    /// Proved lost from the very start.
    Impossible,
    /// No answer, but keeping this many moves leads back onto a known solution.
    Astray {
        keep: usize,
    },
    Unknown,
}

/// `played` leads from the start of the level to where the player stands.
pub(crate) fn advise(
    level: &Level,
    played: &[Direction],
    lines: &[Line],
    options: &Options,
) -> Advice {
    let began = Instant::now();
    let after = |moves: usize| Replay::new(level, &played[..moves]).end;
    let known = |position: &Position| lines.iter().find_map(|line| line.from(level, position));
    let judge = |position: &Position, time_limit| {
        known(position).map_or_else(
            || solve(level, position, &Options { time_limit, ..options.clone() }),
            Verdict::Solved,
        )
    };
    // Walking changes nothing, so only the moment before each push is worth going back to.
    let replay = Replay::new(level, played);
    let stops: Vec<_> = replay
        .moves
        .iter()
        .enumerate()
        .filter(|(_, made)| made.is_push)
        .map(|(at, _)| at)
        .collect();

    match judge(&replay.end, options.time_limit) {
        Verdict::Solved(moves) => Advice::Way(moves),
        Verdict::GaveUp => {
            let (mut position, mut candidates) = (Position::start(level), Vec::new());
            for (at, made) in
                replay.moves.iter().enumerate().take_while(|_| !options.control.is_stopped())
            {
                if made.is_push
                    && lines.iter().any(|line| line.stops.contains_key(&hash(&position)))
                {
                    candidates.push(at);
                }
                position.step(level, made.direction).ok();
            }
            let last = candidates.into_iter().rfind(|&at| known(&after(at)).is_some());
            last.map_or(Advice::Unknown, |keep| Advice::Astray { keep })
        }
        Verdict::Unsolvable => {
            // Once lost is always lost, so the turning point can be found by halving.
            let (mut low, mut high, mut is_sure_win) = (0, stops.len(), false);
            while low < high {
                let middle = (low + high) / 2;
                let share = options.time_limit.saturating_sub(began.elapsed()) / 3;
                match judge(&after(stops[middle]), share) {
                    Verdict::Unsolvable => high = middle,
                    verdict => (low, is_sure_win) = (middle + 1, verdict != Verdict::GaveUp),
                }
            }
            low.checked_sub(1)
                .map_or(Advice::Impossible, |last| Advice::Lost { keep: stops[last], is_sure_win })
        }
    }
}
