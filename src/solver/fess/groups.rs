//! The moves that wait, by the group of the position that they start from, and whose turn it is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::Queued;

#[derive(Clone, Copy, Default)]
pub(super) struct GroupId(u32);

#[derive(Default)]
pub(super) struct Groups {
    queues: Vec<BinaryHeap<Reverse<Queued>>>,
    /// By their features, the best first.
    ids: BTreeMap<[u8; 5], GroupId>,
    turn: usize,
    is_turn_of_best: bool,
    /// One that has had no turn yet.
    newest: Option<usize>,
    waiting: usize,
}

impl Groups {
    pub(super) fn with(&mut self, features: [u8; 5]) -> GroupId {
        *self.ids.entry(features).or_insert_with(|| {
            self.newest = Some(self.queues.len());
            self.queues.push(BinaryHeap::new());
            GroupId(self.queues.len() as u32 - 1)
        })
    }

    pub(super) fn push(&mut self, group: GroupId, queued: Queued) {
        self.queues[group.0 as usize].push(Reverse(queued));
        self.waiting += 1;
    }

    /// The cheapest move of the group whose turn it is.
    pub(super) fn pop(&mut self, favours_best: bool) -> Option<Queued> {
        let has_move = |&group: &usize| !self.queues[group].is_empty();
        self.is_turn_of_best ^= favours_best;
        let newest = self.newest.take().filter(|group| favours_best && has_move(group));
        let group = match newest {
            Some(group) => group,
            None if self.is_turn_of_best => {
                self.ids.values().map(|id| id.0 as usize).find(has_move)?
            }
            None => {
                let count = self.queues.len();
                self.turn = (1..=count).map(|ahead| (self.turn + ahead) % count).find(has_move)?;
                self.turn
            }
        };
        self.waiting -= 1;
        self.queues[group].pop().map(|Reverse(queued)| queued)
    }

    /// A heap that has doubled leaves its old memory behind.
    pub(super) fn bytes(&self) -> usize {
        self.waiting * size_of::<Queued>() * 3 / 2
    }
}
