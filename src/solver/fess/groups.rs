//! The moves that wait, by the group of the position that they start from, and whose turn it is.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::Queued;
use super::features::GroupKey;

#[derive(Clone, Copy, Default)]
pub(super) struct GroupId(u32);

#[derive(Default)]
pub(super) struct Groups {
    queues: Vec<BinaryHeap<Reverse<Queued>>>,
    /// By their features, the best first.
    ids: BTreeMap<GroupKey, GroupId>,
    turn: usize,
    is_turn_of_best: bool,
    /// One that has had no turn yet.
    newest: Option<usize>,
    /// One whose move was put off, and so still has its turn.
    unserved: Option<usize>,
    waiting: usize,
}

impl Groups {
    pub(super) fn with(&mut self, features: GroupKey) -> GroupId {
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

    /// Takes back the move that was popped last.
    pub(super) fn put_off(&mut self, group: GroupId, queued: Queued) {
        self.push(group, queued);
        self.unserved = Some(group.0 as usize);
    }

    /// The cheapest move of the group whose turn it is.
    pub(super) fn pop(&mut self, favours_best: bool) -> Option<Queued> {
        let group = self.unserved.take().or_else(|| self.next_turn(favours_best))?;
        self.waiting -= 1;
        self.queues[group].pop().map(|Reverse(queued)| queued)
    }

    fn next_turn(&mut self, favours_best: bool) -> Option<usize> {
        let has_move = |&group: &usize| !self.queues[group].is_empty();
        self.is_turn_of_best ^= favours_best;
        let newest = self.newest.take().filter(|group| favours_best && has_move(group));
        if newest.is_some() {
            return newest;
        }
        if self.is_turn_of_best {
            return self.ids.values().map(|id| id.0 as usize).find(has_move);
        }
        let count = self.queues.len();
        self.turn = (1..=count).map(|ahead| (self.turn + ahead) % count).find(has_move)?;
        Some(self.turn)
    }

    /// A heap that has doubled leaves its old memory behind.
    pub(super) fn bytes(&self) -> usize {
        self.waiting * size_of::<Queued>() * 3 / 2
    }
}
