//! Where a forward line and a backward one pass through the same position, they make a solution.

use std::hash::BuildHasher;

use super::{Attempt, Direction, Position, Square, Step, walk_to};

/// How a forward attempt goes on to the end.
pub(crate) struct Meeting {
    /// It leaves its line when this many moves are made.
    pub at: usize,
    pub rest: Vec<Direction>,
    /// The backward line had help.
    pub is_helped: bool,
}

impl Meeting {
    /// Looks for the position of `moved` anywhere along the moves made in the other direction.
    pub(crate) fn find(moved: &Attempt, other: &Attempt) -> Option<Self> {
        let (line, wanted) = (other.moves_so_far(), hash_of(moved.position()));
        let mut hash = hash_of(&Position::start(other.level()));
        let home = other.home();
        let mut candidates = Vec::from_iter((hash == wanted).then_some(0));
        for shift in line.shifts() {
            hash ^= shift
                .crate_from_to
                .iter()
                .fold(0, |both, &square| both ^ key(home.moved_by(square)));
            candidates.extend((hash == wanted).then_some(shift.moves));
        }
        let (own, is_backward) = (moved.position(), moved.level().is_backward());
        candidates.into_iter().find_map(|moves| {
            let theirs = other.position_at(moves);
            match is_backward {
                true => Self::join(other, &theirs, own, &moved.moves_so_far().steps),
                false => Self::join(moved, own, &theirs, &line.steps[..moves]),
            }
        })
    }

    /// `steps` lead backward to `pulled`.
    fn join(
        forward: &Attempt,
        pushed: &Position,
        pulled: &Position,
        steps: &[Step],
    ) -> Option<Self> {
        let first_pull = steps.iter().position(|step| step.made.is_push)?;
        let is_same = pulled.crates().iter().all(|&square| pushed.crate_at(square).is_some());
        if !is_same {
            return None;
        }
        let mut rest = walk_to(forward.level(), pushed, pulled.man())?;
        rest.extend(steps[first_pull..].iter().rev().map(|step| step.made.direction.opposite()));
        let is_helped = steps.iter().any(|step| step.origin.helped);
        Some(Self { at: pushed.moves(), rest, is_helped })
    }
}

fn key(square: Square) -> u64 {
    foldhash::quality::FixedState::default().hash_one(square)
}

fn hash_of(position: &Position) -> u64 {
    position.crates().iter().fold(0, |hash, &square| hash ^ key(square))
}
