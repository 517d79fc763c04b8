//! Each advisor cares for one feature, and names the best move that improves it.

use super::features::Features;
use super::{Fess, Move};
use crate::solver::budget::Budget;

/// How many moves an advisor tries, if its first choices turn out lost.
const ADVISOR_TRIES: usize = 6;

/// Whether the new features are an improvement on the old.
const ADVISORS: [fn(&Features, &Features) -> bool; 6] = [
    |new, old| new.unpacked < old.unpacked && new.stranded <= old.stranded,
    |new, old| new.regions < old.regions && new.unpacked <= old.unpacked,
    |new, old| new.stranded < old.stranded,
    |new, old| {
        new.in_the_way < old.in_the_way
            && new.regions <= old.regions
            && new.unpacked <= old.unpacked
    },
    |new, old| {
        new.hotspots < old.hotspots && new.regions <= old.regions && new.unpacked <= old.unpacked
    },
    |new, old| new.shut + 1 < old.shut && new.unpacked <= old.unpacked,
];

impl Fess<'_> {
    pub(super) fn advised_moves(&mut self, own: &Features, budget: &mut Budget) -> Vec<Move> {
        let (mut advised, mut choices) = (Vec::new(), Vec::new());
        for improves in ADVISORS {
            choices.clear();
            choices.extend(self.moves.iter().filter(|made| improves(&made.features, own)));
            for _ in 0..ADVISOR_TRIES {
                let Some(best) = (0..choices.len()).min_by_key(|&at| choices[at]) else { break };
                let made: Move = choices.swap_remove(best);
                if advised.contains(&made) {
                    break;
                }
                if self.try_move(made, budget) {
                    advised.push(made);
                    break;
                }
            }
        }
        advised
    }
}
