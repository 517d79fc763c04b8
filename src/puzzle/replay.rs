//! Plays a list of moves through the rules, and tells whether it is a solution.

use thiserror::Error;

use super::{Blocked, Direction, Level, Move, Position};

/// The first move of a sequence that the rules refuse.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("move {number} ({direction}) is illegal: {cause}")]
pub struct IllegalMove {
    /// Counted from 1.
    pub number: usize,
    /// The way that the man tried to step.
    pub direction: Direction,
    /// What was in the way.
    pub cause: Blocked,
}

/// What came of playing a sequence of moves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The moves up to the first illegal one, with their pushes worked out.
    pub moves: Vec<Move>,
    /// The position after those moves.
    pub end: Position,
    /// The move that ended the replay early, if one did.
    pub illegal: Option<IllegalMove>,
}

impl Replay {
    /// Plays from the start of the level.
    pub fn new(level: &Level, directions: &[Direction]) -> Self {
        Self::from_position(level, Position::start(level), directions)
    }

    /// Plays on from a position of the level.
    pub fn from_position(level: &Level, mut end: Position, directions: &[Direction]) -> Self {
        let mut moves = Vec::with_capacity(directions.len());
        let played = directions.iter().try_for_each(|&direction| {
            let number = moves.len() + 1;
            let illegal = |cause| IllegalMove { number, direction, cause };
            moves.push(end.step(level, direction).map_err(illegal)?);
            Ok(())
        });
        Self { moves, end, illegal: played.err() }
    }

    /// Every move was legal, and the position after the last one is solved.
    pub fn solves(&self) -> bool {
        self.illegal.is_none() && self.end.is_solved()
    }
}

/// The length of a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// All steps, pushes included.
    pub moves: usize,
    /// The steps that moved a crate.
    pub pushes: usize,
}

/// Moves that have been replayed, and solve their level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    moves: Vec<Move>,
    pushes: usize,
}

impl Solution {
    /// Replays the moves from the start. `None` unless all are legal and they end on a solved board.
    pub fn verify(level: &Level, directions: &[Direction]) -> Option<Self> {
        let replay = Replay::new(level, directions);
        replay.solves().then(|| Self { pushes: replay.end.pushes(), moves: replay.moves })
    }

    /// The moves, each marked as a push or not.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves as plain directions.
    pub fn directions(&self) -> Vec<Direction> {
        self.moves.iter().map(|made| made.direction).collect()
    }

    /// The squares that the man or a moving crate stands on, and the position at the end.
    pub(crate) fn footprint(
        &self,
        level: &Level,
    ) -> (std::collections::HashSet<super::Square>, Position) {
        let (mut used, mut position) =
            (std::collections::HashSet::from([level.man()]), Position::start(level));
        for made in &self.moves {
            position.step(level, made.direction).ok();
            used.insert(position.man());
            used.extend(made.is_push.then(|| position.man().step(made.direction)));
        }
        (used, position)
    }

    /// How many moves and pushes it takes.
    pub fn score(&self) -> Score {
        Score { moves: self.moves.len(), pushes: self.pushes }
    }
}
