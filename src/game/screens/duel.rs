//! A solution of the player's against a friend's: who did better, and what each is called.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::puzzle::Solution;
use crate::store::{Challenge, LevelProgress};
use crate::text::{Phrase, tr};

#[derive(Clone)]
pub(super) struct Duel {
    pub own: Arc<Solution>,
    pub is_helped: bool,
    pub theirs: Challenge,
}

impl Duel {
    /// `None` until the player has solved the level, so that the friend's moves give nothing away.
    pub(super) fn of_best(known: &LevelProgress) -> Option<Self> {
        let (own, is_helped) = known.best_to_show()?;
        Some(Self { own, is_helped, theirs: known.challenge.clone()? })
    }

    /// Pushes count first, as they do for stars.
    pub(super) fn verdict(&self) -> Phrase {
        let (own, theirs) = (self.own.score(), self.theirs.solution.score());
        match (own.pushes.cmp(&theirs.pushes), own.moves.cmp(&theirs.moves)) {
            (Ordering::Less, _) => tr!("challenge-won-on-pushes"),
            (Ordering::Greater, _) => tr!("challenge-lost-on-pushes"),
            (Ordering::Equal, Ordering::Less) => tr!("challenge-won-on-moves"),
            (Ordering::Equal, Ordering::Greater) => tr!("challenge-lost-on-moves"),
            (Ordering::Equal, Ordering::Equal) => tr!("challenge-tied"),
        }
    }

    /// The player's, and then the friend's.
    pub(super) fn names(&self) -> [Phrase; 2] {
        let own = if self.is_helped { tr!("challenge-you-helped") } else { tr!("challenge-you") };
        [own, name_of(&self.theirs)]
    }

    pub(super) fn lines(&self) -> [Phrase; 2] {
        let [own, theirs] = self.names();
        [(own, &self.own), (theirs, &self.theirs.solution)]
            .map(|(name, solution)| tr!("challenge-result", name = name, score = solution.score()))
    }
}

pub(super) fn name_of(challenge: &Challenge) -> Phrase {
    if challenge.is_helped { tr!("challenge-friend-helped") } else { tr!("challenge-friend") }
}
