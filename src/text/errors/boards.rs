//! What can be wrong with a board, or with moves on it.

use crate::drawing::{Flaw, FlawKind};
use crate::formats::limits::{MAX_MOVES, MAX_NESTING, MAX_RECORDINGS};
use crate::formats::{BackwardError, Fault, LurdError, Problem};
use crate::puzzle::{Blocked, Direction, IllegalMove, LevelError, MAX_SIDE, Square};
use crate::text::{Phrase, ToPhrase, tr};

impl ToPhrase for Square {
    fn to_phrase(&self) -> Phrase {
        let [row, column] = [self.row, self.column].map(|at| (i32::from(at) + 1).unsigned_abs());
        tr!("square", row = row, column = column)
    }
}

impl ToPhrase for Direction {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Left => tr!("direction-left"),
            Self::Up => tr!("direction-up"),
            Self::Right => tr!("direction-right"),
            Self::Down => tr!("direction-down"),
        }
    }
}

impl ToPhrase for LevelError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NoMan => tr!("board-no-man"),
            Self::SeveralMen(men) => tr!("board-several-men", men = men),
            Self::NoCrate => tr!("board-no-crate"),
            Self::TooFewGoals { crates, goals } => {
                tr!("board-too-few-goals", crates = crates, goals = goals)
            }
            Self::Gap(square) => tr!("board-gap", square = square),
            Self::TooLarge => tr!("board-too-large", side = MAX_SIDE),
            Self::UnknownSymbol { symbol, square } => {
                tr!("board-unknown-symbol", symbol = format!("{symbol:?}"), square = square)
            }
        }
    }
}

impl ToPhrase for Fault {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Board(error) => error.to_phrase(),
            Self::Variant(game) => tr!("board-of-other-game", game = game),
            Self::AmbiguousTab(row) => tr!("board-ambiguous-tab", row = row),
            Self::AmbiguousAlphabet => tr!("board-ambiguous-alphabet"),
            Self::Repeats(cause) => tr!("board-bad-repeats", cause = cause),
            Self::Solution(cause) => tr!("board-bad-solution", cause = cause),
            Self::TooManyRecordings => tr!("board-too-many-solutions", limit = MAX_RECORDINGS),
        }
    }
}

impl ToPhrase for Problem {
    fn to_phrase(&self) -> Phrase {
        let Self { number, line, file, fault } = self;
        match file.as_deref() {
            Some(file) => {
                tr!("problem-in-file", number = number, line = line, file = file, cause = fault)
            }
            None => tr!("problem", number = number, line = line, cause = fault),
        }
    }
}

impl ToPhrase for Flaw {
    fn to_phrase(&self) -> Phrase {
        match &self.kind {
            FlawKind::NoMan => tr!("flaw-no-man"),
            FlawKind::SeveralMen(men) => tr!("flaw-several-men", men = men),
            FlawKind::NoCrate => tr!("flaw-no-crate"),
            FlawKind::NoCrateInReach => tr!("flaw-no-crate-in-reach"),
            FlawKind::SpareCrates(crates) => tr!("flaw-spare-crates", crates = crates),
            FlawKind::ManOutside => tr!("flaw-man-outside"),
            FlawKind::OneGap => tr!("flaw-one-gap"),
            FlawKind::NotWalledIn => tr!("flaw-not-walled-in"),
            FlawKind::Other(error) => error.to_phrase().capitalised(),
        }
    }
}

impl ToPhrase for LurdError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotAMove { symbol, place } => {
                tr!("lurd-not-a-move", place = place, symbol = format!("{symbol:?}"))
            }
            Self::StrayCount => tr!("lurd-stray-count"),
            Self::Unbalanced => tr!("lurd-unbalanced"),
            Self::CountTooLarge => tr!("lurd-count-too-large", limit = MAX_MOVES),
            Self::TooDeep => tr!("lurd-too-deep", limit = MAX_NESTING),
            Self::TooLong => tr!("lurd-too-long", limit = MAX_MOVES),
        }
    }
}

fn illegal(number: usize, direction: Direction, cause: Phrase) -> Phrase {
    tr!("illegal-move", number = number, direction = direction, cause = cause)
}

impl ToPhrase for IllegalMove {
    fn to_phrase(&self) -> Phrase {
        illegal(self.number, self.direction, self.cause.to_phrase())
    }
}

impl ToPhrase for Blocked {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Wall => tr!("blocked-by-wall"),
            Self::CrateAgainstWall => tr!("blocked-crate-against-wall"),
            Self::CrateAgainstCrate => tr!("blocked-crate-against-crate"),
        }
    }
}

impl ToPhrase for BackwardError {
    fn to_phrase(&self) -> Phrase {
        match *self {
            Self::Notation(error) => error.to_phrase(),
            Self::SpareGoals => tr!("pulls-spare-goals"),
            Self::BadLanding => tr!("pulls-bad-landing"),
            Self::LateJump => tr!("pulls-late-jump"),
            Self::Blocked(number, way) => illegal(number, way, tr!("pulls-blocked")),
            Self::NothingToPull(number, way) => illegal(number, way, tr!("pulls-no-crate")),
        }
    }
}
