//! A level being played, with undo and redo.

use std::sync::Arc;

use super::{Blocked, CrateId, Direction, Level, Move, Position, Solution, Square};

/// One thing that happened to the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The man left `from`, perhaps pushing a crate.
    Moved {
        /// Where the man stood.
        from: Square,
        /// The way that he stepped.
        direction: Direction,
        /// The crate that he pushed, if any.
        pushed: Option<CrateId>,
    },
    /// That move was taken back: the man is on `from` again.
    Undone {
        /// Where the man stood before the move, and stands again.
        from: Square,
        /// The way that he had stepped.
        direction: Direction,
        /// The crate that he had pushed, if any.
        pushed: Option<CrateId>,
    },
    /// Everything moved at once: a restart was made or taken back.
    Jumped,
}

/// How a move came to be made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// It is undone together with the move before it.
    pub joined: bool,
    /// The player did not find it alone.
    pub helped: bool,
}

/// One entry of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Record {
    Move(Move, Origin),
    Restart,
}

impl Record {
    pub(crate) fn as_move(self) -> Option<Move> {
        match self {
            Self::Move(made, _) => Some(made),
            Self::Restart => None,
        }
    }

    fn is_push(self) -> bool {
        matches!(self, Self::Move(Move { is_push: true, .. }, _))
    }

    fn is_walk(self) -> bool {
        matches!(self, Self::Move(Move { is_push: false, .. }, _))
    }

    fn is_joined(self) -> bool {
        matches!(self, Self::Move(_, Origin { joined: true, .. }))
    }
}

/// A level being played: the position, and a history to undo and redo. Restarts are part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    level: Arc<Level>,
    position: Position,
    history: Vec<Record>,
    /// How much of the history is in force. The rest can be redone.
    done: usize,
}

impl Attempt {
    /// Begins at the start of the level, with no history.
    pub fn new(level: Arc<Level>) -> Self {
        Self { position: Position::start(&level), level, history: Vec::new(), done: 0 }
    }

    /// Rebuilds an attempt by playing its history. `None` if the rules refuse any of it.
    pub(crate) fn restore(level: Arc<Level>, done: &[Record], undone: &[Record]) -> Option<Self> {
        let mut attempt = Self::new(level);
        for record in done.iter().chain(undone) {
            match *record {
                Record::Move(made, origin) => attempt.step_as(made.direction, origin).ok()?,
                Record::Restart => attempt.restart()?,
            };
        }
        for _ in undone {
            attempt.undo_one();
        }
        Some(attempt)
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Where the man and the crates stand now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The history in force, and the part that can be redone.
    pub(crate) fn history(&self) -> (&[Record], &[Record]) {
        self.history.split_at(self.done)
    }

    /// The moves that lead from the start to the present position.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + '_ {
        self.line().iter().filter_map(|record| record.as_move())
    }

    /// Those moves, once they solve the level.
    pub fn solution(&self) -> Option<Solution> {
        let directions: Vec<_> = self.moves().map(|made| made.direction).collect();
        Solution::verify(&self.level, &directions)
    }

    #[cfg(feature = "gui")]
    pub(crate) fn is_helped(&self) -> bool {
        let helped = |record| matches!(record, &Record::Move(_, Origin { helped: true, .. }));
        self.line().iter().any(helped)
    }

    fn line(&self) -> &[Record] {
        &self.history[self.done - self.position.moves()..self.done]
    }

    /// Makes a move. A blocked move changes nothing, not even what can be redone.
    ///
    /// # Errors
    ///
    /// Says what is in the way, if the rules refuse the move.
    pub fn step(&mut self, direction: Direction) -> Result<Change, Blocked> {
        self.step_as(direction, Origin::default())
    }

    pub(crate) fn step_as(
        &mut self,
        direction: Direction,
        origin: Origin,
    ) -> Result<Change, Blocked> {
        let (made, change) = self.play(direction)?;
        self.record(Record::Move(made, origin));
        Ok(change)
    }

    /// Goes back to the start, in a way that can be undone. `None` if already there.
    pub fn restart(&mut self) -> Option<Change> {
        (self.position.moves() > 0).then(|| {
            self.rewind();
            self.record(Record::Restart);
            Change::Jumped
        })
    }

    /// Takes back one step: a move, a restart, or moves that were made as one.
    pub fn undo(&mut self) -> Vec<Change> {
        let mut changes = Vec::new();
        while let Some(change) = self.undo_one() {
            changes.push(change);
            if !self.next().is_some_and(Record::is_joined) {
                break;
            }
        }
        changes
    }

    /// Makes again the step that [`Self::undo`] took back. Empty if there is none.
    pub fn redo(&mut self) -> Vec<Change> {
        let mut changes = Vec::from_iter(self.redo_one());
        while self.next().is_some_and(Record::is_joined) {
            let Some(change) = self.redo_one() else { break };
            changes.push(change);
        }
        changes
    }

    /// Takes back the last push with the walk that led to it, and any walk made since.
    pub fn undo_push(&mut self) -> Vec<Change> {
        let mut changes = Vec::new();
        self.undo_walk(&mut changes);
        if changes.is_empty() || self.last().is_some_and(Record::is_push) {
            let is_push = self.last().is_some_and(Record::is_push);
            changes.extend(self.undo_one());
            if is_push {
                self.undo_walk(&mut changes);
            }
        }
        changes
    }

    /// Redoes the next push with the walk that leads to it.
    pub fn redo_push(&mut self) -> Vec<Change> {
        let mut changes = Vec::new();
        while self.next().is_some_and(Record::is_walk) {
            let Some(change) = self.redo_one() else { break };
            changes.push(change);
        }
        if changes.is_empty() || self.next().is_some_and(Record::is_push) {
            changes.extend(self.redo_one());
        }
        changes
    }

    /// Takes back moves until that many are left. They can be redone.
    pub fn rewind_to(&mut self, moves: usize) -> Vec<Change> {
        (moves..self.position.moves()).filter_map(|_| self.undo_one()).collect()
    }

    fn undo_walk(&mut self, changes: &mut Vec<Change>) {
        while self.last().is_some_and(Record::is_walk) {
            changes.extend(self.undo_one());
        }
    }

    fn last(&self) -> Option<Record> {
        self.history[..self.done].last().copied()
    }

    fn next(&self) -> Option<Record> {
        self.history.get(self.done).copied()
    }

    fn record(&mut self, record: Record) {
        self.history.truncate(self.done);
        self.history.push(record);
        self.done += 1;
    }

    fn play(&mut self, direction: Direction) -> Result<(Move, Change), Blocked> {
        let from = self.position.man();
        let pushed = self.position.crate_at(from.step(direction));
        let made = self.position.step(&self.level, direction)?;
        Ok((made, Change::Moved { from, direction, pushed }))
    }

    /// Costs as much as the moves made, where a fresh position would cost the whole board.
    fn rewind(&mut self) {
        for made in self.moves().rev().collect::<Vec<_>>() {
            self.position.take_back(&self.level, made);
        }
    }

    fn undo_one(&mut self) -> Option<Change> {
        let record = self.last()?;
        self.done -= 1;
        let Record::Move(made, _) = record else {
            let earlier = &self.history[..self.done];
            let line = earlier.rsplit(|&record| record == Record::Restart).next()?;
            for made in line.iter().filter_map(|record| record.as_move()) {
                self.position.step(&self.level, made.direction).ok()?;
            }
            return Some(Change::Jumped);
        };
        self.position.take_back(&self.level, made);
        let (from, direction) = (self.position.man(), made.direction);
        Some(Change::Undone {
            from,
            direction,
            pushed: self.position.crate_at(from.step(direction)),
        })
    }

    fn redo_one(&mut self) -> Option<Change> {
        let change = match self.next()? {
            Record::Move(made, _) => self.play(made.direction).ok()?.1,
            Record::Restart => {
                self.rewind();
                Change::Jumped
            }
        };
        self.done += 1;
        Some(change)
    }
}
