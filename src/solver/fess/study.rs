//! Where the search has spent long below one position, that position is studied. If it proves lost,
//! all that lies below it is given up.

use super::Fess;
use crate::solver::budget::Budget;
use crate::solver::floor::Way;
use crate::solver::prune::Finding;
use crate::solver::store::NodeId;

/// A position is studied when this many lie below it, and again whenever they have grown fourfold.
const FIRST_STUDY: u32 = 16;
/// A study may look at this many positions for each that lies below, up to the limit.
const POSITIONS_EACH: usize = 8;
const MOST_POSITIONS: usize = 5000;
/// The work that may go into studies for each position of the search: about a third of all.
const WORK_EACH: u64 = 4000;

/// What is known of the positions below a node.
#[derive(Clone, Copy, Default)]
pub(super) struct Subtree {
    size: u32,
    /// Its size when its root was last studied.
    studied_at: u32,
    is_lost: bool,
}

impl Subtree {
    fn is_due(self) -> bool {
        self.size >= FIRST_STUDY.max(self.studied_at.saturating_mul(4))
    }
}

impl Fess<'_> {
    pub(super) fn studies(&self) -> bool {
        self.way == Way::Push && self.guide.is_brief
    }

    pub(super) fn is_below_a_loss(&mut self, id: NodeId, budget: &mut Budget) -> bool {
        let is_lost = self.store.ancestry(id).any(|id| {
            budget.work += 2;
            self.nodes[id.index()].subtree.is_lost
        });
        self.nodes[id.index()].subtree.is_lost = is_lost;
        is_lost
    }

    /// Counts a new node, and studies the deepest of its ancestors that is due. If that is lost, the
    /// study moves up.
    pub(super) fn study_above(&mut self, id: NodeId, budget: &mut Budget) -> Option<()> {
        let Self { store, nodes, trial, memory, study_work, .. } = self;
        let ancestry: Vec<_> = store.ancestry(id).collect();
        ancestry.iter().for_each(|id| nodes[id.index()].subtree.size += 1);
        let due = ancestry.iter().position(|id| nodes[id.index()].subtree.is_due());
        let Some(due) = due else { return Some(()) };
        if *study_work > nodes.len() as u64 * WORK_EACH {
            return Some(());
        }
        let before = budget.work;
        for (at, &id) in ancestry.iter().enumerate().skip(due) {
            let size = nodes[id.index()].subtree.size;
            store.load(id, trial);
            let positions = MOST_POSITIONS.min(size as usize * POSITIONS_EACH);
            let finding = memory.lessons.study(trial, positions, budget)?;
            if finding == Finding::Lost {
                nodes[id.index()].subtree.is_lost = true;
                continue;
            }
            // The positions that lead to this one would give the same answer.
            let mark = if finding == Finding::Open { u32::MAX } else { size };
            for id in &ancestry[at..] {
                let subtree = &mut nodes[id.index()].subtree;
                subtree.studied_at = subtree.studied_at.max(mark);
            }
            break;
        }
        *study_work += budget.work - before;
        Some(())
    }
}
