//! Whether the man can get from one side of a crate to another, answered at once for any cell.
//!
//! He can exactly when the two steps away from the crate lie on one loop of floor. One depth-first
//! search finds all such loops: they are the biconnected components of the floor. It also tells, for
//! every cell, how many regions a crate there would cut the floor into.

#[derive(Clone, Copy, Default)]
struct Visit {
    /// Its place in the search.
    order: u32,
    /// The earliest place that a step from here or below leads back to.
    low: u32,
    parent: u32,
    /// The first cell of the component of the step by which the search came here.
    head: u32,
    /// The cells here and below.
    size: u32,
    /// How many regions, and how many cells, a crate here would cut off from the root.
    cuts: u32,
    cut_off: u32,
}

/// The biconnected components of one region of floor. The caller numbers the cells from 0.
pub(crate) struct Components {
    visits: Vec<Visit>,
    /// All false between searches.
    is_seen: Vec<bool>,
    order: Vec<usize>,
    path: Vec<(usize, usize)>,
}

impl Components {
    pub(crate) fn new(cells: usize) -> Self {
        Self {
            visits: vec![Visit::default(); cells],
            is_seen: vec![false; cells],
            order: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Searches the free cells that are joined to `root`. `neighbour` takes a cell and a side, from
    /// 0 to 3.
    pub(crate) fn find(
        &mut self,
        root: usize,
        neighbour: impl Fn(usize, usize) -> usize,
        is_free: impl Fn(usize) -> bool,
    ) {
        let Self { visits, is_seen, order, path } = self;
        let (visits, is_seen) = (&mut visits[..], &mut is_seen[..]);
        is_seen[root] = true;
        order.clear();
        order.push(root);
        visits[root] = Visit { size: 1, ..Visit::default() };
        let (mut cell, mut side) = (root, 0);
        loop {
            if side < 4 {
                let next = neighbour(cell, side);
                side += 1;
                if !is_free(next) {
                    continue;
                }
                if is_seen[next] {
                    visits[cell].low = visits[cell].low.min(visits[next].order);
                    continue;
                }
                is_seen[next] = true;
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
        is_seen[root] = false;
        for &cell in &order[1..] {
            is_seen[cell] = false;
            let parent = visits[visits[cell].parent as usize];
            if visits[cell].low < parent.order {
                visits[cell].head = parent.head;
            }
        }
    }

    /// How many cells the last search met.
    pub(crate) fn cell_count(&self) -> usize {
        self.order.len()
    }

    /// Names the component of the step from `cell` to a free neighbour. With a crate on `cell`, the
    /// man can walk between two neighbours exactly when this is the same for both.
    pub(crate) fn of_step(&self, cell: usize, beside: usize) -> u32 {
        let (one, other) = (&self.visits[cell], &self.visits[beside]);
        if one.order > other.order { one.head } else { other.head }
    }

    /// How many regions of floor would touch a crate on `cell`.
    pub(crate) fn regions_around(&self, cell: usize) -> u32 {
        self.visits[cell].cuts + u32::from(self.visits[cell].order > 0)
    }

    /// How many cells the man could reach from `beside`, with a crate on `cell`.
    pub(crate) fn area_beside(&self, cell: usize, beside: usize) -> u32 {
        let head = &self.visits[self.of_step(cell, beside) as usize];
        if head.parent as usize == cell {
            head.size
        } else {
            self.order.len() as u32 - 1 - self.visits[cell].cut_off
        }
    }
}
