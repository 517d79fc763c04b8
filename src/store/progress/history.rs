//! An attempt's history, apart from its board, and as text.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::formats::{read_jump, write_jump};
use crate::puzzle::{Attempt, Direction, History, Level, Move, Origin, Record, Start, Step};

const RESTART: char = '!';
/// Before a move: it is undone together with the move before it.
const JOINED: char = '+';
/// Before a move: the player had help with it.
const HELPED: char = '?';

/// The moves made and those that can be redone. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedAttempt(pub(super) Arc<History>);

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct StoredAttempt {
    #[serde(default, skip_serializing_if = "StoredStart::is_forward")]
    pub start: StoredStart,
    pub done: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stray: String,
    pub undone: String,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum StoredStart {
    #[default]
    Forward,
    Backward {
        jump: String,
    },
}

impl StoredStart {
    pub(super) fn of(start: Start) -> Self {
        match start {
            Start::Forward => Self::Forward,
            Start::Backward(jump) => Self::Backward { jump: write_jump(jump) },
        }
    }

    fn is_forward(&self) -> bool {
        *self == Self::Forward
    }
}

impl StoredAttempt {
    /// Replays the text, so that nothing in it is taken on trust.
    pub(super) fn replay(&self, level: &Arc<Level>) -> Option<Attempt> {
        let start = match &self.start {
            StoredStart::Forward => Start::Forward,
            StoredStart::Backward { jump } => Start::Backward(read_jump(jump)?),
        };
        let (done, stray, undone) = (read(&self.done)?, read(&self.stray)?, read(&self.undone)?);
        Attempt::restore(level, &History { start, done, walk_off_line: stray, undone })
    }
}

impl SavedAttempt {
    /// `None` if there is nothing to resume.
    pub(crate) fn of(attempt: &Attempt) -> Option<Self> {
        let history = attempt.history();
        let is_blank = history.done.is_empty() && history.undone.is_empty();
        let is_over = attempt.position().is_solved();
        (!is_over && (!is_blank || history.start.is_backward())).then(|| Self(Arc::new(history)))
    }

    /// `None` if the rules refuse it on this level.
    pub(crate) fn resume(&self, level: &Arc<Level>) -> Option<Attempt> {
        Attempt::restore(level, &self.0)
    }

    /// The moves from the start to where the player stands.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let line = self.0.done.rsplit(|&record| record == Record::Restart).next();
        let records = line.into_iter().flatten().chain(&self.0.walk_off_line);
        records.filter_map(|record| Some(record.as_step()?.made))
    }

    /// The line that the man is on, with what lies ahead.
    pub(super) fn line(&self) -> crate::puzzle::Line {
        self.0.lines().swap_remove(self.restarts())
    }

    /// Those that are in force.
    pub(super) fn restarts(&self) -> usize {
        self.0.done.iter().filter(|&&record| record == Record::Restart).count()
    }

    pub(super) fn stored(&self) -> StoredAttempt {
        let History { start, done, walk_off_line: stray, undone } = &*self.0;
        let [done, stray, undone] = [done, stray, undone].map(|part| write(part.iter().copied()));
        StoredAttempt { start: StoredStart::of(*start), done, stray, undone }
    }
}

pub(super) fn write(records: impl Iterator<Item = Record>) -> String {
    let mut text = String::new();
    for record in records {
        match record {
            Record::Restart => text.push(RESTART),
            Record::Move(Step { made, origin }) => {
                text.extend(origin.joined.then_some(JOINED));
                text.extend(origin.helped.then_some(HELPED));
                text.push(made.letter());
            }
        }
    }
    text
}

fn read(text: &str) -> Option<Vec<Record>> {
    let mut records = Vec::with_capacity(text.len());
    let mut origin = Origin::default();
    for symbol in text.chars() {
        match symbol {
            RESTART => records.push(Record::Restart),
            JOINED => origin.joined = true,
            HELPED => origin.helped = true,
            _ => {
                let made = Move {
                    direction: Direction::from_letter(symbol)?,
                    is_push: symbol.is_uppercase(),
                };
                records.push(Record::Move(Step { made, origin: std::mem::take(&mut origin) }));
            }
        }
    }
    Some(records)
}
