//! The searches that make a level.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Board, Search, SearchError};
use crate::formats::Entry;
use crate::generator::{
    CanonicalForm, Day, Difficulty, Generated, LevelRequest, Seed, generate, generate_daily,
};
use crate::puzzle::Direction;
use crate::solver::Control;

#[derive(Serialize, Deserialize)]
pub(crate) struct MadeLevel {
    pub(crate) title: String,
    /// The command that makes it again.
    pub(crate) notes: String,
    pub(crate) board: Board,
    pub(crate) par: Vec<Direction>,
}

impl MadeLevel {
    fn new(made: &Generated, title: String, notes: String) -> Self {
        Self { title, notes, board: Board::of(&made.level), par: made.par.directions() }
    }

    /// One that was made beforehand, and written to a file with its solution.
    pub(crate) fn of_entry(entry: &Entry) -> Option<Self> {
        Some(Self {
            title: entry.title.clone(),
            notes: entry.notes.clone(),
            board: Board::of(entry.level.as_ref().ok()?),
            par: entry.solutions().next()?.1.directions(),
        })
    }
}

/// A level that is like none of those known.
#[derive(Serialize, Deserialize)]
pub(crate) struct NewLevel {
    pub(crate) difficulty: Difficulty,
    /// The first to try.
    pub(crate) seed: Seed,
    pub(crate) is_quick: bool,
    pub(crate) known: Vec<Board>,
}

impl Search for NewLevel {
    type Answer = MadeLevel;

    fn question(self) -> super::Question {
        super::Question::NewLevel(self)
    }

    fn run(self, control: Control) -> Result<MadeLevel, SearchError> {
        let Self { difficulty, seed, is_quick, known } = self;
        let known = known.iter().map(|board| Ok(CanonicalForm::of(&board.level()?)));
        let known = known.collect::<Result<HashSet<_>, SearchError>>()?;
        let mut request = LevelRequest { seed, difficulty, style: None, is_quick };
        loop {
            let made = generate(request, &control).ok_or(SearchError::Stopped)?;
            if !known.contains(&CanonicalForm::of(&made.level)) {
                return Ok(MadeLevel::new(&made, made.title(), request.provenance(1)));
            }
            request = request.next();
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct DailyLevel(pub(crate) Day);

impl Search for DailyLevel {
    type Answer = MadeLevel;

    fn question(self) -> super::Question {
        super::Question::DailyLevel(self)
    }

    fn run(self, control: Control) -> Result<MadeLevel, SearchError> {
        let made = generate_daily(self.0, &control).ok_or(SearchError::Stopped)?;
        Ok(MadeLevel::new(&made, self.0.title(), self.0.provenance()))
    }
}
