//! Feature-space search (FESS), after Shoham and Schaeffer.
//!
//! Positions are grouped by a few features, and the groups are served in turn, so progress on any
//! feature is followed up. A move is one crate taken any distance. Advisors each name one move,
//! which costs nothing; any other costs one; and a group tries its cheapest move first. No move is
//! thrown away, so the search is complete.

mod advisors;
mod features;
mod guide;
mod moves;
mod plan;
mod rater;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::board::Board;
use super::budget::Budget;
use super::floor::{Floor, Way};
use super::macro_moves::MacroMoveFinder;
use super::matching::Matcher;
use super::prune::{Pruner, Untangler};
use super::search::{Progress, Search};
use super::starts::Starts;
use super::store::{NodeId, Store};
use features::Features;
pub(super) use guide::Guide;
use rater::Rater;

/// A position's moves are queued this many at a time, and worked out again for the next batch.
const BATCH: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    features: Features,
    from: u16,
    to: u16,
    man: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    cost: u16,
    made: Move,
    parent: NodeId,
    /// If it is the last of a batch, how many of the parent's moves have been queued.
    queued: u32,
}

#[derive(Clone, Copy)]
struct Node {
    cost: u16,
    group: u32,
    /// The best features on the way here.
    best: Features,
}

pub(super) struct Fess<'a> {
    way: Way,
    guide: Guide,
    board: Board<'a>,
    trial: Board<'a>,
    store: Store,
    nodes: Vec<Node>,
    rater: Rater<'a>,
    finder: MacroMoveFinder,
    matcher: Matcher<'a>,
    matching_pays: bool,
    pruner: Pruner<'a>,
    untangler: Untangler<'a>,
    groups: Vec<BinaryHeap<Reverse<Queued>>>,
    group_of: HashMap<[u8; 5], u32>,
    turn: usize,
    waiting: usize,
    roots: Vec<NodeId>,
    moves: Vec<Move>,
}

impl<'a> Fess<'a> {
    pub(super) fn new(
        floor: &'a Floor,
        way: Way,
        starts: &Starts,
        guide: Guide,
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut board = Board::new(floor);
        let mut store = Store::new(&board);
        let roots: Vec<_> = starts
            .add_roots(way, &mut board, &mut store, |_| ())
            .into_iter()
            .map(|(id, ())| id)
            .collect();
        let worst = Features {
            stranded: u8::MAX,
            tangled: u8::MAX,
            unpacked: u8::MAX,
            ..Features::default()
        };
        Some(Self {
            way,
            guide,
            trial: board.clone(),
            board,
            store,
            nodes: vec![Node { cost: 0, group: 0, best: worst }; roots.len()],
            rater: Rater::new(floor, way, starts, guide, budget)?,
            finder: MacroMoveFinder::new(floor),
            matcher: Matcher::new(floor, way),
            matching_pays: false,
            pruner: Pruner::new(floor),
            untangler: Untangler::new(floor),
            groups: Vec::new(),
            group_of: HashMap::new(),
            turn: 0,
            waiting: 0,
            roots,
            moves: Vec::new(),
        })
    }

    fn next_move(&mut self) -> Option<Queued> {
        let count = self.groups.len();
        self.turn = (1..=count)
            .map(|ahead| (self.turn + ahead) % count)
            .find(|&group| !self.groups[group].is_empty())?;
        self.waiting -= 1;
        self.groups[self.turn].pop().map(|Reverse(queued)| queued)
    }

    fn queue(&mut self, parent: NodeId, made: Move, extra: u16, queued: usize) {
        let Node { cost, group, .. } = self.nodes[parent.index()];
        self.groups[group as usize].push(Reverse(Queued {
            cost: cost.saturating_add(extra),
            made,
            parent,
            queued: queued as u32,
        }));
        self.waiting += 1;
    }

    fn queue_batch(&mut self, parent: NodeId, done: usize) {
        // Batches double, so that a position is worked out only a few times in all.
        let end = self.moves.len().min(2 * done + BATCH);
        if end < self.moves.len() {
            self.moves.select_nth_unstable(end);
        }
        self.moves[..end].sort_unstable();
        for at in done..end {
            self.queue(
                parent,
                self.moves[at],
                if self.guide.grades_costs { 1 + (at / 2 + 1).ilog2() as u16 } else { 1 },
                if at + 1 == end && end < self.moves.len() { end } else { 0 },
            );
        }
    }

    fn expand(&mut self, id: NodeId, budget: &mut Budget) -> Option<()> {
        // On most levels matching never finds anything, and is then tried only now and again.
        if self.matching_pays || id.0.is_multiple_of(64) {
            budget.work += 3 * self.matcher.work();
            if self.matcher.assign(self.board.crates()).is_none() {
                self.matching_pays = true;
                return Some(());
            }
        }
        let Some(own) = self.list_moves(budget)? else { return Some(()) };
        let node = &mut self.nodes[id.index()];
        let key = |features| self.guide.group(features);
        if !self.guide.keeps_group || key(own) < key(node.best) {
            let count = self.groups.len() as u32;
            (node.best, node.group) = (own, *self.group_of.entry(key(own)).or_insert(count));
            self.groups.resize_with(self.group_of.len(), BinaryHeap::new);
        }

        for made in self.advised_moves(&own, budget) {
            self.queue(id, made, 0, 0);
        }
        self.queue_batch(id, 0);
        Some(())
    }
}

impl Search for Fess<'_> {
    fn advance(&mut self, partner: Option<&Store>, budget: &mut Budget) -> Option<Progress> {
        let id = if let Some(root) = self.roots.pop() {
            self.store.load(root, &mut self.board);
            root
        } else {
            let Some(Queued { cost, made, parent, queued }) = self.next_move() else {
                return Some(Progress::Exhausted);
            };
            budget.spend(100)?;
            self.board.load_crates(self.store.bits(parent));
            if queued > 0 {
                self.store.load(parent, &mut self.board);
                self.list_moves(budget)?;
                self.queue_batch(parent, queued as usize);
            }
            if !self.try_move(made, budget) {
                return Some(Progress::Going);
            }
            std::mem::swap(&mut self.board, &mut self.trial);
            self.nodes.push(Node { cost, ..self.nodes[parent.index()] });
            self.store.add(&self.board, parent).ok()?
        };
        let met = partner.and_then(|partner| partner.find(&self.board));
        if met.is_some() || (self.way == Way::Push && self.board.is_solved()) {
            return Some(Progress::Reached(id, met));
        }
        self.expand(id, budget).map(|()| Progress::Going)
    }

    fn store(&self) -> &Store {
        &self.store
    }

    fn bytes(&self) -> usize {
        // A heap that has doubled leaves its old memory behind.
        self.store.bytes()
            + self.pruner.bytes()
            + self.untangler.bytes()
            + self.nodes.len() * size_of::<Node>()
            + self.waiting * size_of::<Queued>() * 3 / 2
    }
}
