use bevy::prelude::*;

use crate::puzzle::{Attempt, Change, CrateId, Direction, Line, Square};

/// The only truth about the board. Anyone may read it, and only `play/` can write it. There is none
/// while the game loads, or while the editor shows its sketch.
#[derive(Resource, Clone, Deref)]
pub(crate) struct Grid(pub(super) Attempt);

impl Grid {
    pub(crate) fn is_solved(&self) -> bool {
        self.position().is_solved()
    }

    pub(crate) fn is_backward(&self) -> bool {
        self.level().is_backward()
    }
}

/// The attempt in the direction that is not on the board, if there is one.
#[derive(Resource, Clone, Default, Deref)]
pub(crate) struct OppositeAttempt(pub(super) Option<Attempt>);

impl OppositeAttempt {
    /// The attempt, if the player is working from both ends. A backward one counts from its first pull.
    pub(crate) fn under_way(&self) -> Option<&Attempt> {
        self.0
            .as_ref()
            .filter(|other| !other.level().is_backward() || other.position().pushes() > 0)
    }
}

/// The man walks away from crates without pulling them. It matters only in backward play.
#[derive(Resource, Default)]
pub(crate) struct PullingDisabled(pub bool);

/// The man has left this line. Undo or redo may still lead back to it, but it must be kept.
#[derive(Message, Clone)]
pub(crate) struct LineLeft(pub Line);

/// The player has had help on this level since the last win. Neither undo nor restart clears it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Helped(pub bool);

/// Everything that happens to the [`Grid`], in order.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GridChanged {
    Stepped(Stride),
    /// The position changed all at once, as in a restart.
    Jumped,
    /// A move was refused, and nothing changed.
    Blocked(Direction),
}

/// One move, or the undoing of one. It reads the same whether a crate is pushed or pulled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stride {
    /// Where the man stands before the move, and after it is undone.
    pub from: Square,
    pub direction: Direction,
    /// The way that he goes, or else towards the crate that he pulls.
    pub facing: Direction,
    pub pushed: Option<CrateId>,
    pub is_undo: bool,
}

impl Stride {
    /// Where the man starts and ends.
    pub(crate) fn man_from_to(self) -> [Square; 2] {
        let to = self.from.step(self.direction);
        if self.is_undo { [to, self.from] } else { [self.from, to] }
    }

    /// Likewise for his crate.
    pub(crate) fn crate_from_to(self) -> [Square; 2] {
        self.man_from_to().map(|square| square.step(self.facing))
    }
}

impl GridChanged {
    pub(super) fn of(change: Change, grid: &Grid) -> Self {
        let (Change::Moved { from, direction, pushed }
        | Change::Undone { from, direction, pushed }) = change
        else {
            return Self::Jumped;
        };
        let is_pull = pushed.is_some() && grid.is_backward();
        let facing = if is_pull { direction.opposite() } else { direction };
        let is_undo = matches!(change, Change::Undone { .. });
        Self::Stepped(Stride { from, direction, facing, pushed, is_undo })
    }

    /// Anything but a bump.
    pub(crate) fn moves_anything(&self) -> bool {
        !matches!(self, Self::Blocked(_))
    }

    /// Anything but a walk or a bump.
    pub(crate) fn moves_crates(&self) -> bool {
        match self {
            Self::Stepped(stride) => stride.pushed.is_some(),
            Self::Jumped => true,
            Self::Blocked(_) => false,
        }
    }
}
