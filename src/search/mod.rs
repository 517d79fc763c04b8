//! The game's searches, as questions and answers in text.
//!
//! A browser runs them in a Web Worker, which shares no memory with the page. The desktop sends
//! the same text to a thread, so that there is one path, and the tests cover it.

mod editing;
mod helping;
mod making;

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::puzzle::{Cell, Direction, Draft, Level, Position};
use crate::solver::{Control, Measure, NotASolution, Options, Verdict, optimize, solve};

pub(crate) use editing::{MakeHarder, Rate, Trim};
pub(crate) use helping::{Diagnose, Hint, Played};
pub(crate) use making::MadeLevel;
pub(crate) use making::{DailyLevel, NewLevel};

/// One kind of search.
pub(crate) trait Search: Sized {
    type Answer: Serialize + DeserializeOwned;

    fn question(self) -> Question;

    fn run(self, control: Control) -> Result<Self::Answer, SearchError>;
}

/// A search of any kind, on its way to whoever runs it.
#[derive(Serialize, Deserialize)]
pub(crate) enum Question {
    Hint(Hint),
    Diagnose(Diagnose),
    Solve(Solve),
    Optimize(Optimize),
    NewLevel(NewLevel),
    DailyLevel(DailyLevel),
    Rate(Rate),
    Trim(Trim),
    MakeHarder(MakeHarder),
}

#[derive(Debug, Error)]
pub(crate) enum SearchError {
    #[error(transparent)]
    Unreadable(#[from] ron::error::SpannedError),
    #[error(transparent)]
    Unwritable(#[from] ron::Error),
    #[error(transparent)]
    NotASolution(#[from] NotASolution),
    #[error("the board is no level")]
    NoLevel,
    #[error("the search was stopped")]
    Stopped,
}

/// Runs the search that the text of a [`Question`] asks for, and returns the text of its answer.
pub(crate) fn answer(question: &str, control: Control) -> Result<String, SearchError> {
    Ok(match ron::from_str(question)? {
        Question::Hint(search) => ron::to_string(&search.run(control)?)?,
        Question::Diagnose(search) => ron::to_string(&search.run(control)?)?,
        Question::Solve(search) => ron::to_string(&search.run(control)?)?,
        Question::Optimize(search) => ron::to_string(&search.run(control)?)?,
        Question::NewLevel(search) => ron::to_string(&search.run(control)?)?,
        Question::DailyLevel(search) => ron::to_string(&search.run(control)?)?,
        Question::Rate(search) => ron::to_string(&search.run(control)?)?,
        Question::Trim(search) => ron::to_string(&search.run(control)?)?,
        Question::MakeHarder(search) => ron::to_string(&search.run(control)?)?,
    })
}

/// A level, as its rows.
#[derive(Serialize, Deserialize)]
pub(crate) struct Board(Vec<String>);

impl Board {
    pub(crate) fn of(level: &Level) -> Self {
        Self(level.draft().rows())
    }

    pub(crate) fn level(&self) -> Result<Level, SearchError> {
        let cells = |row: &String| row.chars().filter_map(Cell::from_symbol).collect();
        let rows: Vec<_> = self.0.iter().map(cells).collect();
        Draft::new(&rows).and_then(|draft| Level::new(&draft)).or(Err(SearchError::NoLevel))
    }
}

/// What a search may use.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) mebibytes: usize,
}

impl Limits {
    fn options(self, control: Control) -> Options {
        let (time_limit, memory_limit) = (self.time, self.mebibytes << 20);
        Options { time_limit, memory_limit, control, ..Options::default() }
    }
}

/// A solution from the start.
#[derive(Serialize, Deserialize)]
pub(crate) struct Solve {
    pub(crate) board: Board,

    pub(crate) fewest_pushes: bool,
    pub(crate) limits: Limits,
}

impl Search for Solve {
    type Answer = Verdict;

    fn question(self) -> Question {
        Question::Solve(self)
    }

    fn run(self, control: Control) -> Result<Verdict, SearchError> {
        let level = self.board.level()?;
        let options = Options { fewest_pushes: self.fewest_pushes, ..self.limits.options(control) };
        Ok(solve(&level, &Position::start(&level), &options))
    }
}

/// A shorter solution than that one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Optimize {
    pub(crate) board: Board,
    pub(crate) moves: Vec<Direction>,
    pub(crate) measure: Measure,
    pub(crate) limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Shortened {
    pub(crate) moves: Vec<Direction>,
    pub(crate) is_proved: bool,
}

impl Search for Optimize {
    type Answer = Shortened;

    fn question(self) -> Question {
        Question::Optimize(self)
    }

    fn run(self, control: Control) -> Result<Shortened, SearchError> {
        let options = self.limits.options(control);
        let best = optimize(&self.board.level()?, &self.moves, self.measure, &options)?;
        Ok(Shortened { moves: best.solution.directions(), is_proved: best.is_proved })
    }
}
