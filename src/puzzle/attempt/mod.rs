//! A level being played, with undo and redo.

mod branches;

use std::sync::Arc;

pub(crate) use branches::History;

use super::{Blocked, CrateId, Direction, Level, Move, Origin, Position, Solution, Square, Step};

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

/// One entry of the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Record {
    Move(Step),
    Restart,
}

impl Record {
    pub(crate) fn as_step(self) -> Option<Step> {
        match self {
            Self::Move(step) => Some(step),
            Self::Restart => None,
        }
    }

    fn is_push(self) -> bool {
        self.as_step().is_some_and(|step| step.made.is_push)
    }

    fn is_walk(self) -> bool {
        self.as_step().is_some_and(|step| !step.made.is_push)
    }

    fn is_joined(self) -> bool {
        self.as_step().is_some_and(|step| step.origin.joined)
    }
}

/// A level being played: the position, and a history to undo and redo. Restarts are part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    level: Arc<Level>,
    /// The man's square in the level as it is played forward.
    home: Square,
    position: Position,
    history: Vec<Record>,
    /// How much of the history is in force. The rest can be redone.
    done: usize,
    /// A walk away from the history, made while pushes lie ahead. It costs none of them.
    walk_off_line: Vec<Step>,
}

impl Attempt {
    /// Begins at the start of the level, with no history.
    pub fn new(level: Arc<Level>) -> Self {
        let (position, home) = (Position::start(&level), level.man());
        Self { level, home, position, history: Vec::new(), done: 0, walk_off_line: Vec::new() }
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Where the man and the crates stand now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that lead from the start to the present position.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + '_ {
        self.steps().map(|step| step.made)
    }

    /// Those moves, once they solve the level.
    pub fn solution(&self) -> Option<Solution> {
        let directions: Vec<_> = self.moves().map(|made| made.direction).collect();
        Solution::verify(&self.level, &directions)
    }

    fn steps(&self) -> impl DoubleEndedIterator<Item = Step> + '_ {
        let on_line = self.history[self.line_start()..self.done].iter();
        on_line.filter_map(|record| record.as_step()).chain(self.walk_off_line.iter().copied())
    }

    /// Where the history stands after the last restart that is in force.
    fn line_start(&self) -> usize {
        self.done + self.walk_off_line.len() - self.position.moves()
    }

    /// Makes a move. A blocked move changes nothing, not even what can be redone.
    ///
    /// # Errors
    ///
    /// Says what is in the way, if the rules refuse the move.
    pub fn step(&mut self, direction: Direction) -> Result<Change, Blocked> {
        let (made, change) = self.play(direction, false)?;
        self.record(Record::Move(Step { made, origin: Origin::default() }));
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
        while let Some(last) = self.last() {
            changes.extend(self.undo_one());
            if !last.is_joined() {
                break;
            }
        }
        changes
    }

    /// Makes again the step that [`Self::undo`] took back. Empty if there is none.
    pub fn redo(&mut self) -> Vec<Change> {
        let mut changes = self.return_to_line();
        changes.extend(self.redo_one());
        self.redo_while(Record::is_joined, &mut changes);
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
        self.split_undo_group();
        changes
    }

    /// Redoes the next push with the walk that leads to it.
    pub fn redo_push(&mut self) -> Vec<Change> {
        let (mut changes, before) = (self.return_to_line(), self.done);
        self.redo_while(Record::is_walk, &mut changes);
        if self.done == before || self.next().is_some_and(Record::is_push) {
            changes.extend(self.redo_one());
        }
        self.split_undo_group();
        changes
    }

    /// Takes back moves until that many are left. They can be redone.
    pub fn rewind_to(&mut self, moves: usize) -> Vec<Change> {
        let changes = (moves..self.position.moves()).filter_map(|_| self.undo_one()).collect();
        self.split_undo_group();
        changes
    }

    /// Once the man stands among moves that were made as one, each is a step of its own.
    fn split_undo_group(&mut self) {
        if self.next().is_some_and(Record::is_joined) {
            let (made, ahead) = self.history.split_at_mut(self.done);
            let is_joined = |record: &&mut Record| record.is_joined();
            let made = made.iter_mut().rev().take_while(is_joined);
            for record in made.chain(ahead.iter_mut().take_while(is_joined)) {
                if let Record::Move(step) = record {
                    step.origin.joined = false;
                }
            }
        }
    }

    fn return_to_line(&mut self) -> Vec<Change> {
        (0..self.walk_off_line.len()).filter_map(|_| self.undo_one()).collect()
    }

    fn undo_walk(&mut self, changes: &mut Vec<Change>) {
        while self.last().is_some_and(Record::is_walk) {
            changes.extend(self.undo_one());
        }
    }

    fn redo_while(&mut self, goes_on: fn(Record) -> bool, changes: &mut Vec<Change>) {
        while self.next().is_some_and(goes_on) {
            let Some(change) = self.redo_one() else { break };
            changes.push(change);
        }
    }

    fn last(&self) -> Option<Record> {
        self.walk_off_line
            .last()
            .copied()
            .map(Record::Move)
            .or(self.history[..self.done].last().copied())
    }

    fn next(&self) -> Option<Record> {
        self.history.get(self.done).copied()
    }

    /// It takes the place of all that lay ahead.
    fn record(&mut self, record: Record) {
        self.history.truncate(self.done);
        self.history.extend(self.walk_off_line.drain(..).map(Record::Move).chain([record]));
        self.done = self.history.len();
    }

    fn play(&mut self, direction: Direction, may_pull: bool) -> Result<(Move, Change), Blocked> {
        let from = self.position.man();
        let made = self.position.step_or_pull(&self.level, direction, may_pull)?;
        let [_, landing] = made.crate_from_to(from, self.level.is_backward());
        let pushed = if made.is_push { self.position.crate_at(landing) } else { None };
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
        if self.walk_off_line.pop().is_none() {
            self.done -= 1;
        }
        let Record::Move(Step { made, .. }) = record else {
            let earlier = &self.history[..self.done];
            let line = earlier.rsplit(|&record| record == Record::Restart).next()?;
            for Step { made, .. } in line.iter().filter_map(|record| record.as_step()) {
                self.position.step_or_pull(&self.level, made.direction, made.is_push).ok()?;
            }
            return Some(Change::Jumped);
        };
        self.position.take_back(&self.level, made);
        let (from, direction) = (self.position.man(), made.direction);
        let [square, _] = made.crate_from_to(from, self.level.is_backward());
        let pushed = if made.is_push { self.position.crate_at(square) } else { None };
        Some(Change::Undone { from, direction, pushed })
    }

    /// The man must be on the line.
    fn redo_one(&mut self) -> Option<Change> {
        let change = match self.next()? {
            Record::Move(Step { made, .. }) => self.play(made.direction, made.is_push).ok()?.1,
            Record::Restart => {
                self.rewind();
                Change::Jumped
            }
        };
        self.done += 1;
        Some(change)
    }
}
