//! A* for large boards, where nothing may be done for every cell at every push.
//!
//! A position is a list of crates, and the man's region is kept up to date instead of being flooded
//! afresh. A push waits in the queue as a few bytes, and becomes a position only when its turn
//! comes. It only pushes, and prunes less than [`super::astar`]. With a greed of 1 it finds the
//! fewest pushes.

mod regions;

use std::collections::BTreeMap;

use super::budget::Budget;
use super::floor::{Cell, FAR, Floor, SIDES, Side, WALL, Way, opposite};
use super::matching::{MOST_TARGETS, Matcher};
use super::prune::Freeze;
use super::search::{Progress, Search};
use super::store::{NodeId, Store};
use crate::puzzle::{Direction, Push};
use regions::{BLOCKED, Regions};

const ROOT: NodeId = NodeId(0);

/// A push from a stored position.
#[derive(Clone, Copy)]
struct Queued {
    parent: NodeId,
    from: u32,
    side: u8,
}

struct Node {
    depth: u32,
    /// The push that led here. The root has none.
    last: Option<Queued>,
}

pub(super) struct SparseAStar<'a> {
    floor: &'a Floor,
    regions: Regions<'a>,
    /// The crates that stand in `regions`, in order. This is also the store's key.
    crates: Vec<u64>,
    store: Store,
    nodes: Vec<Node>,
    matcher: Matcher<'a>,
    /// The matcher knows only some goals, so it guides the search but proves nothing.
    has_chosen_goals: bool,
    freeze: Freeze,
    /// By depth plus `greed` times the bound. The last in is the first out, which dives.
    buckets: BTreeMap<u32, Vec<Queued>>,
    waiting: usize,
    greed: u32,
}

impl<'a> SparseAStar<'a> {
    /// Up to `table_bytes` go to a table of the distances to each goal.
    pub(super) fn new(
        floor: &'a Floor,
        greed: u32,
        table_bytes: usize,
        budget: &mut Budget,
    ) -> Option<Self> {
        let most_goals = (table_bytes / size_of::<i32>() / floor.len()).min(MOST_TARGETS);
        // A lone crate needs no table: its nearest goal is its match.
        let needs_table = (2..=most_goals).contains(&floor.crates.len());
        let has_chosen_goals = needs_table && greed > 1 && floor.has_spare_goals();
        let goals = if has_chosen_goals {
            goal_for_each_crate(floor, budget)?
        } else if needs_table && floor.goals.len() <= most_goals {
            floor.goals.clone()
        } else {
            Vec::new()
        };
        let mut matcher = Matcher::with_columns(floor, Way::Push, goals.len());
        for (column, &goal) in goals.iter().enumerate() {
            matcher.set_target(column, goal);
            budget.spend(floor.len())?;
        }

        let mut regions = Regions::new(floor);
        for &cell in &floor.crates {
            regions.add_crate(cell);
            budget.spend(std::mem::take(&mut regions.work))?;
        }
        let mut search = Self {
            floor,
            regions,
            crates: floor.crates.iter().map(|&cell| cell as u64).collect(),
            store: Store::with_words(floor.crates.len()),
            nodes: vec![Node { depth: 0, last: None }],
            matcher,
            has_chosen_goals,
            freeze: Freeze::new(floor),
            buckets: BTreeMap::new(),
            waiting: 0,
            greed,
        };
        // No other node has its man in the wall, so a level that starts solved can come back here.
        search.store.add_key(&search.crates, WALL, NodeId::NONE).ok()?;
        search.expand(ROOT, floor.man, budget);
        Some(search)
    }

    fn dequeue(&mut self) -> Option<Queued> {
        loop {
            let mut lowest = self.buckets.first_entry()?;
            if let Some(push) = lowest.get_mut().pop() {
                self.waiting -= 1;
                return Some(push);
            }
            lowest.remove();
        }
    }

    /// Sets up the position after the push, touching only the crates that stand elsewhere now.
    fn set_up(&mut self, parent: NodeId, from: Cell, to: Cell) {
        let mut crates = self.store.bits(parent).to_vec();
        crates.retain(|&cell| cell != from as u64);
        crates.insert(crates.partition_point(|&cell| cell < to as u64), to as u64);
        // Adding comes first, so that a corridor is never opened only to be shut again.
        for &cell in &crates {
            if self.regions.label(cell as Cell) != BLOCKED {
                self.regions.add_crate(cell as Cell);
            }
        }
        for cell in &self.crates {
            if crates.binary_search(cell).is_err() {
                self.regions.remove_crate(*cell as Cell);
            }
        }
        self.crates = crates;
    }

    /// The first cell beside a crate that the man can reach. It stands for his whole region.
    fn region_of(&self, man: Cell) -> Cell {
        let mut beside = self.crates.iter().flat_map(|&cell| self.floor.around(cell as Cell));
        beside.find(|&cell| self.regions.label(cell) == self.regions.label(man)).unwrap_or(man)
    }

    fn is_frozen_off_goal(&mut self, moved: Cell) -> bool {
        let is_blocked = |cell| self.regions.label(cell) == BLOCKED;
        let frozen = self.freeze.frozen_among(self.floor, is_blocked, &[moved]);
        frozen.iter().any(|&cell| !self.floor.is_goal[cell])
    }

    /// Queues the pushes from the position that is set up.
    fn expand(&mut self, id: NodeId, man: Cell, budget: &mut Budget) {
        let Self { floor, regions, crates, matcher, .. } = self;
        let is_matched = matcher.assign(crates.iter().map(|&cell| cell as Cell)).is_some();
        budget.work += 2 * matcher.work();
        if !is_matched && !self.has_chosen_goals {
            return;
        }
        let mut pushes: Vec<(Cell, Side)> = Vec::new();
        for from in crates.iter().map(|&cell| cell as Cell) {
            for side in SIDES {
                let (stand, to) = (floor.next(from, opposite(side)), floor.next(from, side));
                if regions.label(stand) == regions.label(man)
                    && regions.label(to) != BLOCKED
                    && floor.is_live(Way::Push, to)
                {
                    pushes.push((from, side));
                }
            }
        }
        // Going straight on is tried first, then turning the same crate, which keeps walks short.
        let Node { depth, last } = self.nodes[id.index()];
        if let Some(last) = last {
            let last_side = Side::from(last.side);
            let moved = floor.next(man, last_side);
            pushes.sort_by_key(|&(from, side)| (from == moved, from == moved && side == last_side));
        }
        for (from, side) in pushes {
            budget.work += matcher.work() + 5;
            let bound = if is_matched { matcher.after(from, floor.next(from, side)) } else { None };
            if let Some(bound) = bound.or(self.has_chosen_goals.then_some(FAR)) {
                let total = bound.saturating_mul(self.greed).saturating_add(depth);
                let push = Queued { parent: id, from: from as u32, side: side as u8 };
                self.buckets.entry(total).or_default().push(push);
                self.waiting += 1;
            }
        }
    }

    fn pushes_to(&self, mut id: NodeId) -> Vec<Push> {
        let mut pushes = Vec::new();
        while let Some(Queued { parent, from, side }) = self.nodes[id.index()].last {
            let from = self.floor.square(from as Cell);
            pushes.push(Push { from, direction: Direction::ALL[Side::from(side)] });
            id = parent;
        }
        pushes.reverse();
        pushes
    }
}

impl Search for SparseAStar<'_> {
    fn advance(&mut self, _partner: Option<&Store>, budget: &mut Budget) -> Option<Progress> {
        let Some(push) = self.dequeue() else { return Some(Progress::Exhausted) };
        let from = push.from as Cell;
        let to = self.floor.next(from, push.side.into());
        self.set_up(push.parent, from, to);
        budget.spend(30 + 4 * self.crates.len() + std::mem::take(&mut self.regions.work))?;
        if self.is_frozen_off_goal(to) {
            return Some(Progress::Going);
        }
        let Ok(id) = self.store.add_key(&self.crates, self.region_of(from), push.parent) else {
            return Some(Progress::Going);
        };
        let depth = self.nodes[push.parent.index()].depth + 1;
        self.nodes.push(Node { depth, last: Some(push) });
        if self.crates.iter().all(|&cell| self.floor.is_goal[cell as Cell]) {
            return Some(Progress::Solved(self.pushes_to(id)));
        }
        self.expand(id, from, budget);
        Some(Progress::Going)
    }

    fn store(&self) -> &Store {
        &self.store
    }

    fn bytes(&self) -> usize {
        // A bucket may be half empty, and a long corridor makes one for almost every push.
        let queue = self.waiting * size_of::<Queued>() * 3 / 2 + self.buckets.len() * 100;
        let nodes = self.store.bytes() + self.nodes.len() * size_of::<Node>();
        self.regions.bytes() + self.matcher.bytes() + nodes + queue
    }
}

/// Gives each crate in turn the nearest goal that no other has taken.
fn goal_for_each_crate(floor: &Floor, budget: &mut Budget) -> Option<Vec<Cell>> {
    let (mut left, mut chosen) = (floor.goals.clone(), Vec::new());
    for &cell in &floor.crates {
        let pushes = floor.distances(Way::Pull, &[cell], |_| true);
        let nearest = (0..left.len()).min_by_key(|&at| pushes[left[at]])?;
        chosen.push(left.swap_remove(nearest));
        budget.spend(floor.len())?;
    }
    Some(chosen)
}
