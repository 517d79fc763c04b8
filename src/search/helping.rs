//! The searches behind hints and warnings.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, Limits, Question, Search, SearchError};
use crate::puzzle::{Attempt, Direction, Level, Move, Origin, Square};
use crate::solver::{Control, Counsel, Loss, counsel, diagnose};

/// The moves that have led to the position.
#[derive(Serialize, Deserialize)]
pub(crate) struct Played {
    /// Where the man began, if he plays backward.
    pulls_from: Option<Square>,
    /// As LURD.
    moves: String,
}

impl Played {
    pub(crate) fn of(attempt: &Attempt) -> Self {
        let level = attempt.level();
        Self {
            pulls_from: level.is_backward().then(|| level.man()),
            moves: attempt.moves().map(Move::letter).collect(),
        }
    }

    fn attempt(&self, level: &Level) -> Result<Attempt, SearchError> {
        let mut attempt = Attempt::new(Arc::new(level.clone()));
        if let Some(square) = self.pulls_from {
            attempt = Attempt::backward(level).ok_or(SearchError::NoLevel)?;
            attempt.jump(square).ok_or(SearchError::NoLevel)?;
        }
        for letter in self.moves.chars() {
            let is_meant =
                |direction: &Direction| direction.letter() == letter.to_ascii_lowercase();
            let direction =
                Direction::ALL.into_iter().find(is_meant).ok_or(SearchError::NoLevel)?;
            attempt
                .branch_or_follow(direction, letter.is_uppercase(), Origin::default())
                .or(Err(SearchError::NoLevel))?;
        }
        Ok(attempt)
    }
}

/// What to tell a player who asks for help.
#[derive(Serialize, Deserialize)]
pub(crate) struct Hint {
    pub(crate) board: Board,
    pub(crate) played: Played,
    /// Known ways from the start to the end, the one to prefer first.
    pub(crate) solutions: Vec<Vec<Direction>>,
    pub(crate) solving: Limits,
    pub(crate) explaining: Limits,
}

impl Search for Hint {
    type Answer = Counsel;

    fn question(self) -> Question {
        Question::Hint(self)
    }

    fn run(self, control: Control) -> Result<Counsel, SearchError> {
        let level = self.board.level()?;
        let [solving, explaining] =
            [self.solving, self.explaining].map(|limits| limits.options(control.clone()));
        Ok(counsel(&level, &self.played.attempt(&level)?, &self.solutions, &solving, &explaining))
    }
}

/// Why the position is lost, if that can be proved.
#[derive(Serialize, Deserialize)]
pub(crate) struct Diagnose {
    pub(crate) board: Board,
    pub(crate) played: Played,
    pub(crate) limits: Limits,
}

impl Search for Diagnose {
    type Answer = Option<Loss>;

    fn question(self) -> Question {
        Question::Diagnose(self)
    }

    fn run(self, control: Control) -> Result<Option<Loss>, SearchError> {
        let level = self.board.level()?;
        Ok(diagnose(&level, &self.played.attempt(&level)?, &self.limits.options(control)))
    }
}
