//! Macro moves: everywhere that one crate can be pushed or pulled while the others stand still.
//!
//! The man can get from one side of a crate to another exactly when both lie on one loop of floor.
//! One depth-first search finds all the loops (the biconnected components). It also tells, for
//! every place where the crate could stop, how many regions it would cut the floor into.

use super::board::{Board, Marks};
use super::floor::{Cell, Floor, SIDES, Side, Way, opposite};

/// Where a crate ends up.
#[derive(Clone, Copy)]
pub(super) struct Haul {
    pub to: Cell,
    pub man: Cell,
    pub steps: u32,
    /// The haul that is one step shorter, as an index.
    pub before: Option<u32>,
    side: Side,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    order: u32,
    low: u32,
    parent: u32,
    /// The first cell of the component of the step by which the search came here.
    head: u32,
    size: u32,
    /// How many regions, and how many cells, a crate here would cut off from the root.
    cuts: u32,
    cut_off: u32,
}

pub(super) struct Hauler {
    visits: Vec<Visit>,
    seen: Marks,
    found: Marks,
    order: Vec<Cell>,
    path: Vec<(Cell, Side)>,
    pub hauls: Vec<Haul>,
}

impl Hauler {
    pub fn new(floor: &Floor) -> Self {
        let len = floor.len();
        Self {
            visits: vec![Visit::default(); len],
            seen: Marks::new(len),
            found: Marks::new(4 * len),
            order: Vec::new(),
            path: Vec::new(),
            hauls: Vec::new(),
        }
    }

    /// Finds every haul of the crate on `from`, shortest first. Returns the work done.
    pub fn search(&mut self, board: &Board, way: Way, from: Cell) -> usize {
        self.search_until(board, way, from, |_| false)
    }

    /// Likewise, but ends with the first haul to a cell that is wanted.
    pub fn search_until(
        &mut self,
        board: &Board,
        way: Way,
        from: Cell,
        is_wanted: impl Fn(Cell) -> bool,
    ) -> usize {
        self.hauls.clear();
        if board.shifts(way, from).next().is_none() {
            return 1;
        }
        let floor = board.floor;
        let is_free = |cell: Cell| !board.is_blocked[cell] || cell == from;
        self.find_loops(floor, from, is_free);
        self.found.clear();

        let mut at = floor
            .around(from)
            .iter()
            .position(|&cell| board.reach.has(cell))
            .map(|side| (from, side, 0, None));
        let mut done = 0;
        'search: while let Some((cell, man_side, steps, before)) = at {
            let component = self.component(cell, floor.next(cell, man_side));
            for stand in SIDES {
                let beside = floor.next(cell, stand);
                let (to, man) = match way {
                    Way::Push => (floor.next(cell, opposite(stand)), cell),
                    Way::Pull => (beside, floor.next(beside, stand)),
                };
                if is_free(beside)
                    && is_free(to)
                    && is_free(man)
                    && floor.is_live(way, to)
                    && self.component(cell, beside) == component
                {
                    self.arrive(
                        floor,
                        Haul { to, man, steps: steps + 1, before, side: stand },
                        is_free,
                    );
                    if is_wanted(to) {
                        break 'search;
                    }
                }
            }
            at = self
                .hauls
                .get(done)
                .map(|haul| (haul.to, haul.side, haul.steps, Some(done as u32)));
            done += 1;
        }
        3 * self.order.len() + 4 * self.hauls.len()
    }

    /// Arrivals that leave the man in the same region are one position.
    fn arrive(&mut self, floor: &Floor, haul: Haul, is_free: impl Fn(Cell) -> bool) {
        if self.found.has(4 * haul.to + haul.side) {
            return;
        }
        let component = self.component(haul.to, haul.man);
        for (side, beside) in floor.around(haul.to).into_iter().enumerate() {
            if is_free(beside) && self.component(haul.to, beside) == component {
                self.found.add(4 * haul.to + side);
            }
        }
        self.hauls.push(haul);
    }

    fn component(&self, cell: Cell, beside: Cell) -> u32 {
        let (one, other) = (&self.visits[cell], &self.visits[beside]);
        if one.order > other.order { one.head } else { other.head }
    }

    /// How many regions of floor would touch the crate on that cell.
    pub fn pieces(&self, cell: Cell) -> u32 {
        self.visits[cell].cuts + u32::from(self.visits[cell].order > 0)
    }

    /// How many cells the man could reach after the haul.
    pub fn area(&self, haul: &Haul) -> u32 {
        let head = &self.visits[self.component(haul.to, haul.man) as Cell];
        if head.parent as Cell == haul.to {
            head.size
        } else {
            self.order.len() as u32 - 1 - self.visits[haul.to].cut_off
        }
    }

    fn find_loops(&mut self, floor: &Floor, root: Cell, is_free: impl Fn(Cell) -> bool) {
        let Self { visits, seen, order, path, .. } = self;
        seen.clear();
        seen.add(root);
        order.clear();
        order.push(root);
        visits[root] = Visit { size: 1, ..Visit::default() };
        let (mut cell, mut side) = (root, 0);
        loop {
            if side < SIDES.end {
                let next = floor.next(cell, side);
                side += 1;
                if !is_free(next) {
                } else if seen.add(next) {
                    let number = order.len() as u32;
                    visits[next] = Visit {
                        order: number,
                        low: number,
                        parent: cell as u32,
                        head: next as u32,
                        size: 1,
                        cuts: 0,
                        cut_off: 0,
                    };
                    order.push(next);
                    path.push((cell, side));
                    (cell, side) = (next, 0);
                } else {
                    visits[cell].low = visits[cell].low.min(visits[next].order);
                }
                continue;
            }
            let child = visits[cell];
            let Some(above) = path.pop() else { break };
            (cell, side) = above;
            let parent = &mut visits[cell];
            (parent.low, parent.size) = (parent.low.min(child.low), parent.size + child.size);
            if child.low >= parent.order {
                (parent.cuts, parent.cut_off) = (parent.cuts + 1, parent.cut_off + child.size);
            }
        }
        for &cell in &order[1..] {
            let parent = visits[visits[cell].parent as Cell];
            if visits[cell].low < parent.order {
                visits[cell].head = parent.head;
            }
        }
    }
}
