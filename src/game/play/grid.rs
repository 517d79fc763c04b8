use bevy::prelude::*;

use crate::puzzle::{Attempt, Change, Direction, Line};

/// The only truth about the board. Anyone may read it, and only `play/` can write it.
#[derive(Resource, Clone, Deref)]
pub(crate) struct Grid(pub(super) Attempt);

impl Grid {
    pub(crate) fn is_solved(&self) -> bool {
        self.position().is_solved()
    }

    pub(crate) fn is_backward(&self) -> bool {
        self.level().is_backward()
    }

    /// The moves so far, without their pushes marked.
    pub(crate) fn directions(&self) -> Vec<Direction> {
        self.moves().map(|made| made.direction).collect()
    }
}

/// The attempt in the direction that is not on the board, if there is one.
#[derive(Resource, Clone, Default, Deref)]
pub(crate) struct OppositeAttempt(pub(super) Option<Attempt>);

/// The man walks away from crates without pulling them. It matters only in backward play.
#[derive(Resource, Default)]
pub(crate) struct PullingDisabled(pub bool);

/// The man has left this line. Undo or redo may still lead back to it, but it must be kept.
#[derive(Message, Clone)]
pub(crate) struct LineLeft(pub Line);

/// The player has seen a hint, so the moves up to the next push count as helped.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct HintSeen(pub bool);

/// Everything that happens to the [`Grid`], in order.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GridChanged {
    By(Change),
    /// A move was refused, and nothing changed.
    Blocked(Direction),
}

impl GridChanged {
    /// Anything but a bump.
    pub(crate) fn moves_anything(&self) -> bool {
        matches!(self, Self::By(_))
    }

    /// Anything but a walk or a bump.
    pub(crate) fn moves_crates(&self) -> bool {
        match self {
            Self::By(Change::Moved { pushed, .. } | Change::Undone { pushed, .. }) => {
                pushed.is_some()
            }
            Self::By(Change::Jumped) => true,
            Self::Blocked(_) => false,
        }
    }
}
