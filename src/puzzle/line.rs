//! A line of play: moves from the start of a level, forward or backward.

use std::hash::BuildHasher;
use std::sync::Arc;

use super::{Move, Score, Square};

/// How a move came to be made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    /// It is undone together with the move before it.
    pub joined: bool,
    /// The player did not find it alone.
    pub helped: bool,
}

/// Played backward, a move's `is_push` means a pull.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub made: Move,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Start {
    Forward,
    /// The crates start on the goals, and the man this many columns and rows from his square.
    Backward(Square),
}

impl Start {
    pub(crate) fn is_backward(self) -> bool {
        self != Self::Forward
    }

    /// Counted from the man's square in the level, so that it suits any copy of the board.
    fn man(self) -> Square {
        if let Self::Backward(jump) = self { jump } else { Square::new(0, 0) }
    }
}

/// One branch of a history. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub start: Start,
    pub steps: Arc<[Step]>,
    /// How many of the moves are made. The rest lie ahead.
    pub at: usize,
}

/// One push or pull of a line.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    /// Counted as [`Start`] counts.
    pub crate_from_to: [Square; 2],
    /// How many moves are made once it is.
    pub moves: usize,
    /// There has been help by then.
    pub is_helped: bool,
}

impl Line {
    /// With all its moves made.
    pub(crate) fn new(start: Start, moves: impl IntoIterator<Item = Move>, helped: bool) -> Self {
        let origin = Origin { joined: false, helped };
        let steps: Arc<[_]> = moves.into_iter().map(|made| Step { made, origin }).collect();
        Self { start, at: steps.len(), steps }
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.steps.iter().map(|step| step.made)
    }

    /// Of all its moves, made or not.
    pub(crate) fn score(&self) -> Score {
        Score { moves: self.steps.len(), pushes: self.moves().filter(|made| made.is_push).count() }
    }

    pub(crate) fn is_helped(&self) -> bool {
        self.steps.iter().any(|step| step.origin.helped)
    }

    /// The same for lines with the same start and moves, however they came to be made.
    pub(crate) fn id(&self) -> LineId {
        let letters: String = self.moves().map(Move::letter).collect();
        LineId(foldhash::quality::FixedState::default().hash_one((self.start, letters)))
    }

    /// Whether `other` makes all the same pushes, with no more help, and perhaps goes on.
    pub(crate) fn leads_into(&self, other: &Self) -> bool {
        let mut theirs = other.shifts();
        let is_matched = |own: Shift| {
            theirs.next().is_some_and(|same| {
                same.crate_from_to == own.crate_from_to && same.is_helped <= own.is_helped
            })
        };
        self.start.is_backward() == other.start.is_backward() && self.shifts().all(is_matched)
    }

    /// How many moves are made whenever the man leaves one crate for another.
    pub(crate) fn crate_changes(&self) -> Vec<usize> {
        let shifts: Vec<_> = self.shifts().collect();
        let changes =
            shifts.windows(2).filter(|pair| pair[0].crate_from_to[1] != pair[1].crate_from_to[0]);
        changes.map(|pair| pair[0].moves).collect()
    }

    pub(super) fn shifts(&self) -> impl Iterator<Item = Shift> + '_ {
        let (mut man, mut is_helped) = (self.start.man(), false);
        self.steps.iter().zip(1..).filter_map(move |(&Step { made, origin }, moves)| {
            let crate_from_to = made.crate_from_to(man, self.start.is_backward());
            (man, is_helped) = (man.step(made.direction), is_helped || origin.helped);
            made.is_push.then_some(Shift { crate_from_to, moves, is_helped })
        })
    }
}

/// Holds only while the program runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineId(u64);
