//! An attempt's history, apart from its board, and as text.

use std::sync::Arc;

use crate::puzzle::{Attempt, Direction, Level, Move, Origin, Record};

pub(super) const RESTART: char = '!';
/// Before a move: it is undone together with the move before it.
const JOINED: char = '+';
/// Before a move: the player had help with it.
pub(super) const HELPED: char = '?';

/// The moves made and those that can be redone. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedAttempt {
    done: Arc<[Record]>,
    undone: Arc<[Record]>,
}

impl SavedAttempt {
    /// `None` if there is nothing to resume.
    pub(crate) fn of(attempt: &Attempt) -> Option<Self> {
        let (done, undone) = attempt.history();
        let is_blank = done.is_empty() && undone.is_empty();
        (!is_blank && !attempt.position().is_solved())
            .then(|| Self { done: done.into(), undone: undone.into() })
    }

    /// `None` if the rules refuse it on this level.
    #[cfg(feature = "gui")]
    pub(crate) fn resume(&self, level: Arc<Level>) -> Option<Attempt> {
        Attempt::restore(level, &self.done, &self.undone)
    }

    /// The moves from the start to where the player stands.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        let line = self.done.rsplit(|&record| record == Record::Restart).next().unwrap_or_default();
        line.iter().filter_map(|record| record.as_move())
    }

    pub(super) fn to_text(&self) -> (String, String) {
        (write(&self.done), write(&self.undone))
    }

    /// Replays the text, so that nothing in it is taken on trust.
    pub(super) fn from_text(level: Arc<Level>, done: &str, undone: &str) -> Option<Self> {
        Self::of(&Attempt::restore(level, &read(done)?, &read(undone)?)?)
    }
}

fn write(records: &[Record]) -> String {
    let mut text = String::with_capacity(records.len());
    for record in records {
        match record {
            Record::Restart => text.push(RESTART),
            Record::Move(made, origin) => {
                text.extend(origin.joined.then_some(JOINED));
                text.extend(origin.helped.then_some(HELPED));
                text.push(made.letter());
            }
        }
    }
    text
}

pub(super) fn read(text: &str) -> Option<Vec<Record>> {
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
                records.push(Record::Move(made, std::mem::take(&mut origin)));
            }
        }
    }
    Some(records)
}
