//! Each advisor cares for one feature, and names the best move that improves it.

use std::cmp::Reverse;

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
        if self.guide.makes_room {
            self.make_room(own, &mut advised, budget);
        }
        advised
    }

    /// When nothing can be packed, or a crate would be stranded, the crate nearest the trouble is
    /// hauled as far from it as it can go without doing harm.
    fn make_room(&mut self, own: &Features, advised: &mut Vec<Move>, budget: &mut Budget) {
        let [next, urgent] = self.rater.troubles();
        let can_pack = advised.iter().any(|made| made.features.unpacked < own.unpacked);
        let next = if can_pack { None } else { next };
        let urgent = if own.stranded > 0 { urgent } else { None };
        for trouble in [next, urgent].into_iter().flatten() {
            let walks = self.board.floor.walks_from(trouble);
            let far = |cell: u16| walks[usize::from(cell)];
            budget.work += walks.len() + self.moves.len();
            let is_harmless = |&Move { features: new, from, to, .. }: &Move| {
                new.unpacked <= own.unpacked
                    && new.regions <= own.regions
                    && new.in_the_way <= own.in_the_way
                    && new.stranded <= own.stranded
                    && far(to) > far(from)
            };
            let mut choices: Vec<_> = self.moves.iter().copied().filter(is_harmless).collect();
            choices.sort_unstable_by_key(|&made| (far(made.from), Reverse(far(made.to)), made));
            let chosen =
                choices.into_iter().take(ADVISOR_TRIES).find(|&made| self.try_move(made, budget));
            advised.extend(chosen.filter(|made| !advised.contains(made)));
        }
    }
}
