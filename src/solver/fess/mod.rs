//! Feature-space search (FESS), after Shoham and Schaeffer.
//!
//! Positions are grouped by a few features, and the groups are served in turn, so progress on any
//! feature is followed up. A move is one crate taken any distance. Advisors each name one move,
//! which costs nothing; the guide prices the others; and a group tries its cheapest move first. Only
//! moves that are proved lost are thrown away, so the search is complete, unless it is a leg of a
//! relay that starts from, or heads for, some position along the way.

mod advisors;
mod aim;
mod features;
mod groups;
mod guide;
mod moves;
mod packing;
mod plan;
mod rater;
mod relay;
mod restarts;
mod study;

pub(super) use relay::Relay;
pub(super) use restarts::Restarts;

use std::collections::HashSet;

use foldhash::fast::FixedState;

use super::board::Board;
use super::budget::Budget;
use super::floor::{WALL, Way};
use super::macro_moves::MacroMoveFinder;
use super::matching::Matcher;
use super::meeting::{Neighbour, Visit};
use super::prune::{Lessons, Pruner, Untangler};
use super::search::{Progress, Search, Shared};
use super::store::{NodeId, State, Store};
use features::{Features, GroupKey};
use groups::{GroupId, Groups};
use guide::{Costs, Guide};
use packing::Packing;
use rater::Rater;
use study::Subtree;

/// A position's moves are queued this many at a time, and worked out again for the next batch.
const BATCH: usize = 12;
/// A move that has led into its group before costs this much more. Or else the group would fill up
/// with the same few moves in every order.
const REPEAT_COST: u16 = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    features: Features,
    from: u16,
    to: u16,
    man: u16,
    /// The cells that the man can then reach.
    area: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    cost: u16,
    made: Move,
    parent: NodeId,
    /// If it is the last of a batch, how many of the parent's moves have been queued.
    queued: u32,
    /// It goes ahead even if it is a repeat, being advised or having waited already.
    is_cleared: bool,
}

#[derive(Clone, Copy)]
struct Node {
    cost: u16,
    group: GroupId,
    /// The best features on the way here.
    best: Features,
    subtree: Subtree,
    /// Its number at the meeting, or its parent's until it has been there.
    noted: NodeId,
}

/// What one run learns that holds for the next, whatever its guide.
struct Memory<'a> {
    pruner: Pruner<'a>,
    untangler: Untangler<'a>,
    lessons: Lessons<'a>,
}

impl<'a> Memory<'a> {
    fn new(shared: &'a Shared<'a>) -> Self {
        let floor = shared.floor;
        Self {
            pruner: Pruner::new(floor),
            untangler: Untangler::new(floor),
            lessons: Lessons::new(floor, &shared.lessons),
        }
    }
}

pub(super) struct Fess<'a> {
    shared: &'a Shared<'a>,
    way: Way,
    guide: Guide,
    board: Board<'a>,
    trial: Board<'a>,
    store: Store,
    nodes: Vec<Node>,
    best: Option<(Features, NodeId)>,
    rater: Box<dyn Rater + 'a>,
    finder: MacroMoveFinder,
    matcher: Matcher<'a>,
    matching_pays: bool,
    memory: Memory<'a>,
    study_work: u64,
    /// The moves so far, by the group that they led into and their two cells.
    made: HashSet<(GroupKey, u16, u16), FixedState>,
    groups: Groups,
    /// The first nodes are the roots. These have still to be expanded.
    roots: Vec<NodeId>,
    root_count: usize,
    moves: Vec<Move>,
}

impl<'a> Fess<'a> {
    /// A search that counts the crates on their targets, in any order.
    pub(super) fn unplanned(shared: &'a Shared<'a>, way: Way, budget: &mut Budget) -> Option<Self> {
        Self::packing(shared, way, Guide::unplanned(), budget)
    }

    fn packing(
        shared: &'a Shared<'a>,
        way: Way,
        guide: Guide,
        budget: &mut Budget,
    ) -> Option<Self> {
        let rater = Packing::new(shared.floor, way, &shared.starts, guide, budget)?;
        Some(Self::new(shared, way, guide, Box::new(rater), None))
    }

    /// `from` is a position that has been at the meeting. Without one, it starts from its end.
    fn new(
        shared: &'a Shared<'a>,
        way: Way,
        guide: Guide,
        rater: Box<dyn Rater + 'a>,
        from: Option<&State>,
    ) -> Self {
        let floor = shared.floor;
        let mut board = Board::new(floor);
        let mut store = Store::new(&board);
        match from {
            Some(from) => _ = store.add_key(&from.bits, from.man, NodeId::NONE),
            None => _ = shared.starts.add_roots(way, &mut board, &mut store, |_| ()),
        }
        let root = Node {
            cost: 0,
            group: GroupId::default(),
            best: Features::default(),
            subtree: Subtree::default(),
            noted: NodeId::NONE,
        };
        Self {
            shared,
            way,
            guide,
            trial: board.clone(),
            board,
            nodes: vec![root; store.len()],
            roots: (0..store.len() as u32).map(NodeId).collect(),
            root_count: store.len(),
            store,
            best: None,
            rater,
            finder: MacroMoveFinder::new(floor),
            matcher: Matcher::new(floor, way),
            matching_pays: false,
            memory: Memory::new(shared),
            study_work: 0,
            made: HashSet::default(),
            groups: Groups::default(),
            moves: Vec::new(),
        }
    }

    /// Gives way to another search, which keeps what this one has learned.
    fn give_way_to(&mut self, next: Self) {
        self.memory = std::mem::replace(self, next).memory;
    }

    fn queue(&mut self, parent: NodeId, made: Move, extra: u16, queued: usize) {
        let Node { cost, group, .. } = self.nodes[parent.index()];
        let cost = cost.saturating_add(extra);
        let is_cleared = extra == 0 && self.guide.costs != Costs::Free;
        self.groups.push(group, Queued { cost, made, parent, queued: queued as u32, is_cleared });
    }

    fn queue_batch(&mut self, parent: NodeId, done: usize) {
        // Batches double, so that a position is worked out only a few times in all.
        let end = self.moves.len().min(2 * done + BATCH);
        if end < self.moves.len() {
            self.moves.select_nth_unstable(end);
        }
        self.moves[..end].sort_unstable();
        for at in done..end {
            let extra = match self.guide.costs {
                Costs::Free => 0,
                Costs::Flat => 1,
                Costs::Graded => 1 + (at / 2 + 1).ilog2() as u16,
            };
            let is_last = at + 1 == end && end < self.moves.len();
            self.queue(parent, self.moves[at], extra, if is_last { end } else { 0 });
        }
    }

    /// `moved` is the cell that the last crate came to.
    fn expand(&mut self, id: NodeId, moved: u16, budget: &mut Budget) -> Option<Progress> {
        // On most levels matching never finds anything, and is then tried only now and again.
        if self.matching_pays || id.0.is_multiple_of(64) {
            budget.work += 3 * self.matcher.work();
            if self.matcher.assign(self.board.crates()).is_none() {
                self.matching_pays = true;
                return Some(Progress::Going);
            }
        }
        let Some(own) = self.list_moves(budget)? else { return Some(Progress::Going) };
        let node = &mut self.nodes[id.index()];
        let neighbours = self.moves.iter().map(|made| Neighbour {
            from: made.from.into(),
            to: made.to.into(),
            man: made.man.into(),
            area: made.area,
        });
        budget.work += 4 * self.moves.len();
        match self.shared.meeting.visit(self.way, &self.board, node.noted, neighbours) {
            Visit::Noted(noted) => node.noted = noted,
            Visit::Solved(pushes) => return Some(Progress::Solved(pushes)),
        }
        if self.best.is_none_or(|(best, _)| own < best) && !self.moves.is_empty() {
            self.best = Some((own, id));
        }
        let key = |features| self.guide.group(features);
        if self.guide.groups_by_cell {
            let [high, low] = moved.to_be_bytes();
            node.group = self.groups.with([own.stranded, 0, 0, high, low]);
        } else if !self.guide.keeps_group
            || id.index() < self.root_count
            || key(own) < key(node.best)
        {
            (node.best, node.group) = (own, self.groups.with(key(own)));
        }

        if self.guide.costs != Costs::Free {
            for made in self.advised_moves(&own, budget) {
                self.queue(id, made, 0, 0);
            }
        }
        self.queue_batch(id, 0);
        Some(Progress::Going)
    }
}

impl Search for Fess<'_> {
    fn advance(&mut self, partner: Option<&Store>, budget: &mut Budget) -> Option<Progress> {
        let (id, moved) = if let Some(root) = self.roots.pop() {
            self.store.load(root, &mut self.board);
            (root, WALL as u16)
        } else {
            let Some(next @ Queued { cost, made, parent, queued, is_cleared }) =
                self.groups.pop(self.guide.favours_best)
            else {
                return Some(Progress::Exhausted);
            };
            budget.spend(30)?;
            if self.studies() && self.is_below_a_loss(parent, budget) {
                return Some(Progress::Going);
            }
            budget.work += 70;
            self.board.load_crates(self.store.bits(parent));
            if queued > 0 {
                self.store.load(parent, &mut self.board);
                self.list_moves(budget)?;
                self.queue_batch(parent, queued as usize);
            }
            let step = (self.guide.group(made.features), made.from, made.to);
            if !is_cleared && self.made.contains(&step) {
                let cost = cost.saturating_add(REPEAT_COST);
                let later = Queued { cost, queued: 0, is_cleared: true, ..next };
                self.groups.put_off(self.nodes[parent.index()].group, later);
                return Some(Progress::Going);
            }
            if !self.try_move(made, budget) {
                return Some(Progress::Going);
            }
            self.made.extend(self.guide.is_brief.then_some(step));
            std::mem::swap(&mut self.board, &mut self.trial);
            self.nodes.push(Node {
                cost,
                subtree: Subtree::default(),
                ..self.nodes[parent.index()]
            });
            (self.store.add(&self.board, parent).ok()?, made.to)
        };
        let met = partner.and_then(|partner| partner.find(&self.board));
        if met.is_some() {
            return Some(Progress::Reached(id, met));
        }
        if self.way == Way::Push && self.board.is_solved() {
            let pushes = self.shared.meeting.pushes_to(self.nodes[id.index()].noted, &self.board);
            return pushes.map(Progress::Solved);
        }
        let progress = self.expand(id, moved, budget)?;
        if self.studies() && matches!(progress, Progress::Going) {
            self.study_above(id, budget)?;
        }
        Some(progress)
    }

    fn store(&self) -> &Store {
        &self.store
    }

    fn bytes(&self) -> usize {
        self.store.bytes()
            + self.memory.pruner.bytes()
            + self.memory.lessons.bytes()
            + self.memory.untangler.bytes()
            + self.nodes.len() * size_of::<Node>()
            + self.groups.bytes()
            + 2 * self.made.capacity() * size_of::<(GroupKey, u16, u16)>()
    }
}
