//! An attempt as one branch of a tree: following the line ahead, leaving it, and taking up another.

use std::sync::Arc;

use super::{Attempt, Change, Record};
use crate::puzzle::{Blocked, Direction, Level, Line, Origin, Position, Push, Square, Start, Step};

/// A seek over more moves than this is one jump.
const MOST_SHOWN: usize = 40;

/// All that it takes to rebuild an attempt on its level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History {
    pub start: Start,
    pub done: Vec<Record>,
    /// The walk that the man has made since he left the line.
    pub walk_off_line: Vec<Record>,
    pub undone: Vec<Record>,
}

impl History {
    pub(crate) fn of(line: &Line) -> Self {
        let mut done: Vec<_> = line.steps.iter().copied().map(Record::Move).collect();
        let undone = done.split_off(line.at.min(done.len()));
        Self { start: line.start, done, walk_off_line: Vec::new(), undone }
    }

    /// The line that the man is on, and any that restarts part from it.
    pub(crate) fn lines(&self) -> Vec<Line> {
        lines(self.start, &[&self.done[..], &self.undone].concat(), self.done.len())
    }
}

/// One for each stretch between restarts. A line that the man has left stands at its end.
fn lines(start: Start, records: &[Record], done: usize) -> Vec<Line> {
    let (mut lines, mut first) = (Vec::new(), 0);
    for stretch in records.split(|&record| record == Record::Restart) {
        let steps = stretch.iter().filter_map(|record| record.as_step()).collect();
        let at = done.checked_sub(first).unwrap_or(usize::MAX).min(stretch.len());
        lines.push(Line { start, steps, at });
        first += stretch.len() + 1;
    }
    lines
}

impl Attempt {
    /// With the crates on their goals. `None` if the level has spare goals.
    pub(crate) fn backward(level: &Level) -> Option<Self> {
        Some(Self { home: level.man(), ..Self::new(Arc::new(level.turned_round()?)) })
    }

    /// Plays a history on the level as it is played forward. `None` if the rules refuse any of it.
    pub(crate) fn restore(level: &Arc<Level>, history: &History) -> Option<Self> {
        let mut attempt = Self::new(level.clone());
        if let Start::Backward(jump) = history.start {
            attempt = Self::backward(level)?;
            attempt.jump(level.man().moved_by(jump))?;
        }
        for &record in history.done.iter().chain(&history.undone) {
            match record {
                Record::Move(step) => {
                    attempt.replay(step).map(|step| attempt.record(Record::Move(step)))?
                }
                Record::Restart => _ = attempt.restart()?,
            }
        }
        for _ in &history.undone {
            attempt.undo_one();
        }
        for record in &history.walk_off_line {
            let step = attempt.replay(record.as_step()?).filter(|step| !step.made.is_push)?;
            attempt.walk_off_line.push(step);
        }
        Some(attempt)
    }

    /// Forward, only the rules can tell a push. Backward, a pull is the player's choice.
    fn replay(&mut self, Step { made: asked, origin }: Step) -> Option<Step> {
        let (made, _) = self.play(asked.direction, asked.is_push).ok()?;
        (made == asked || !self.level.is_backward()).then_some(Step { made, origin })
    }

    pub(crate) fn history(&self) -> History {
        let (done, undone) = self.history.split_at(self.done);
        let walk_off_line = self.walk_off_line.iter().copied().map(Record::Move).collect();
        History { start: self.start(), done: done.into(), walk_off_line, undone: undone.into() }
    }

    /// The moves and restarts that [`Self::history`] has.
    pub(crate) fn history_length(&self) -> usize {
        self.history.len() + self.walk_off_line.len()
    }

    pub(crate) fn start(&self) -> Start {
        match self.level.is_backward() {
            true => Start::Backward(self.level.man().seen_from(self.home)),
            false => Start::Forward,
        }
    }

    /// The man's square in the level as it is played forward.
    pub(crate) fn home(&self) -> Square {
        self.home
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.steps().any(|step| step.origin.helped)
    }

    /// The pushes or the pulls that have led to the present position.
    pub(crate) fn shifts(&self) -> Vec<Push> {
        let (mut man, mut shifts) = (self.level.man(), Vec::new());
        for made in self.moves() {
            let [from, _] = made.crate_from_to(man, self.level.is_backward());
            shifts.extend(made.is_push.then_some(Push { from, direction: made.direction }));
            man = man.step(made.direction);
        }
        shifts
    }

    /// The moves from the start to the present position.
    pub(crate) fn moves_so_far(&self) -> Line {
        Line { start: self.start(), steps: self.steps().collect(), at: self.position.moves() }
    }

    /// The line that the man is on, with what lies ahead.
    pub(crate) fn line(&self) -> Line {
        let from_start = self.history[self.line_start()..].iter();
        let steps = from_start.map_while(|record| record.as_step()).collect();
        Line { start: self.start(), steps, at: self.done - self.line_start() }
    }

    /// Whether the next undo takes back a restart, and so leaves the line that began with it.
    pub(crate) fn is_after_restart(&self) -> bool {
        self.last() == Some(Record::Restart)
    }

    /// The line that the man is on, as it is kept once he has left it.
    pub(crate) fn line_to_its_end(&self) -> Line {
        let line = self.line();
        Line { at: line.steps.len(), ..line }
    }

    /// What is given up when something else takes the place of what lies ahead.
    pub(crate) fn lines_from_here(&self) -> Vec<Line> {
        lines(self.start(), &self.history[self.line_start()..], usize::MAX)
    }

    /// Makes a move, and keeps what lies ahead unless the move is a different push. Then it returns
    /// the lines that it has left.
    pub(crate) fn branch_or_follow(
        &mut self,
        direction: Direction,
        may_pull: bool,
        origin: Origin,
    ) -> Result<(Change, Vec<Line>), Blocked> {
        let (made, change) = self.play(direction, may_pull)?;
        let ahead = &self.history[self.done..];
        let has_push_ahead = ahead.iter().any(|record| record.is_push());
        let walk = ahead.iter().take_while(|record| record.is_walk()).count();
        let next_push = ahead.get(walk).and_then(|record| record.as_step());
        let is_next =
            ahead.first().and_then(|record| record.as_step()).is_some_and(|next| next.made == made);
        self.walk_off_line.push(Step { made, origin });

        let mut left = Vec::new();
        if is_next && self.walk_off_line.len() == 1 {
            self.rejoin(1);
        } else if !has_push_ahead {
            self.rejoin(ahead.len());
        } else if next_push.is_some_and(|next| next.made == made) && self.has_come_as_far(walk + 1)
        {
            self.rejoin(walk + 1);
        } else if made.is_push {
            left = self.lines_from_here();
            self.rejoin(self.history.len() - self.done);
        }
        Ok((change, left))
    }

    /// Whether the walk off the line ends on the same square as that many of those ahead.
    fn has_come_as_far(&self, moves: usize) -> bool {
        let ahead = self.history[self.done..][..moves].iter().filter_map(|record| record.as_step());
        let go = |square: Square, step: Step| square.step(step.made.direction);
        ahead.fold(self.home, go) == self.walk_off_line.iter().copied().fold(self.home, go)
    }

    /// The walk off the line takes the place of that many moves ahead.
    fn rejoin(&mut self, replaced: usize) {
        let span = self.done..self.done + replaced;
        self.done += self.walk_off_line.len();
        self.history.splice(span, self.walk_off_line.drain(..).map(Record::Move));
        if let Some(Record::Move(next)) = self.history.get_mut(self.done) {
            next.origin.joined = false;
        }
    }

    /// Goes along the line to where that many moves are made, or to its end.
    pub(crate) fn seek(&mut self, moves: usize) -> Vec<Change> {
        let mut changes = self.return_to_line();
        while self.position.moves() != moves {
            let change = match self.next() {
                _ if self.position.moves() > moves => self.undo_one(),
                Some(Record::Move(_)) => self.redo_one(),
                _ => None,
            };
            let Some(change) = change else { break };
            if changes.len() <= MOST_SHOWN {
                changes.push(change);
            }
        }
        self.split_undo_group();
        if changes.len() > MOST_SHOWN { vec![Change::Jumped] } else { changes }
    }

    /// Starts backward play afresh from another square, and returns the lines that it has left.
    pub(crate) fn jump(&mut self, to: Square) -> Option<Vec<Line>> {
        if !self.position.may_jump() {
            return None;
        }
        let level = Arc::new(self.level.with_man_on(to)?);
        let left = self.lines_from_here();
        *self = Self { home: self.home, ..Self::new(level) };
        Some(left)
    }

    /// The position after that many moves of the line.
    pub(crate) fn position_at(&self, moves: usize) -> Position {
        let mut copy = self.clone();
        copy.seek(moves);
        copy.position
    }
}
