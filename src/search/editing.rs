//! The searches that only the editor asks for.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Board, Search, SearchError};
use crate::generator::drawn::{HarderStart, Survey, harder_starts, survey, trimmed};
use crate::puzzle::{Cell, Direction};
use crate::solver::{Control, NotASolution};

/// How hard a level is, and its fewest pushes if they are within reach.
#[derive(Serialize, Deserialize)]
pub(crate) struct Rate(pub(crate) Board);

impl Search for Rate {
    type Answer = Survey;

    fn question(self) -> super::Question {
        super::Question::Rate(self)
    }

    fn run(self, control: Control) -> Result<Survey, SearchError> {
        Ok(survey(&self.0.level()?, &control))
    }
}

/// The rows of the board without what it does not need, from the same corner.
#[derive(Serialize, Deserialize)]
pub(crate) struct Trim {
    pub(crate) board: Board,
    pub(crate) solution: Vec<Direction>,
    pub(crate) time: Duration,
}

impl Search for Trim {
    type Answer = Vec<String>;

    fn question(self) -> super::Question {
        super::Question::Trim(self)
    }

    fn run(self, control: Control) -> Result<Vec<String>, SearchError> {
        let level = self.board.level()?;
        let cells =
            trimmed(&level, &NotASolution::check(&level, &self.solution)?, self.time, &control);
        Ok(cells.rows().map(|row| row.iter().copied().map(Cell::symbol).collect()).collect())
    }
}

/// Other starts for a level.
#[derive(Serialize, Deserialize)]
pub(crate) struct MakeHarder {
    pub(crate) board: Board,
    /// Of its best solution, if it has one.
    pub(crate) pushes: Option<usize>,
}

impl Search for MakeHarder {
    type Answer = Vec<HarderStart>;

    fn question(self) -> super::Question {
        super::Question::MakeHarder(self)
    }

    fn run(self, control: Control) -> Result<Vec<HarderStart>, SearchError> {
        Ok(harder_starts(&self.board.level()?, self.pushes, &control))
    }
}
