//! Whether the man can get from one side of a crate to another, answered at once for any cell.
//!
//! He can exactly when the two steps away from the crate lie on one loop of floor. One depth-first
//! search finds all such loops: they are the biconnected components of the floor. It also tells, for
//! every cell, how many regions a crate there would cut the floor into.

use std::hint::select_unpredictable;

/// In place of a cell's number in the search. Both come after any number.
const UNSEEN: u32 = u32::MAX - 1;
const BLOCKED: u32 = u32::MAX;

/// A cell that the search has met. Other cells are named by their places in the search.
#[derive(Clone, Copy, Default)]
struct Visit {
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
    /// In the order of the search.
    visits: Vec<Visit>,
    /// Each cell's place in that order.
    places: Vec<u32>,
    /// Cells to go to, each with the place that it was seen from.
    waiting: Vec<(u32, u32)>,
}

impl Components {
    pub(crate) fn new(cells: usize) -> Self {
        // Each step between two cells waits once at most, and there are two for each cell.
        Self { visits: Vec::new(), places: vec![0; cells], waiting: vec![(0, 0); 2 * cells + 1] }
    }

    /// Searches the free cells that are joined to `root`, which counts as free.
    pub(crate) fn find(
        &mut self,
        root: usize,
        around: impl Fn(usize) -> [usize; 4],
        is_blocked: &[bool],
    ) {
        let (visits, places, waiting) =
            (&mut self.visits, &mut self.places[..], &mut self.waiting[..]);
        for (place, &is_blocked) in places.iter_mut().zip(is_blocked) {
            *place = if is_blocked { BLOCKED } else { UNSEEN };
        }
        visits.clear();
        (places[root], waiting[0]) = (UNSEEN, (root as u32, 0));
        let mut count = 1;
        while count > 0 {
            count -= 1;
            let (mut cell, mut parent) = (waiting[count].0 as usize, waiting[count].1);
            let mut is_new = places[cell] == UNSEEN;
            while is_new {
                let (place, next) = (visits.len() as u32, around(cell));
                places[cell] = place;
                let seen = [places[next[0]], places[next[1]], places[next[2]], places[next[3]]];
                let low = seen.into_iter().fold(parent, u32::min);
                visits.push(Visit { low, parent, head: 0, size: 1, cuts: 0, cut_off: 0 });
                // Without branches, which no processor could predict here.
                let before = count;
                for (next, seen) in next.into_iter().zip(seen) {
                    waiting[count] = (next as u32, place);
                    count += usize::from(seen == UNSEEN);
                    cell = select_unpredictable(seen == UNSEEN, next, cell);
                }
                (is_new, parent) = (count > before, place);
                count -= usize::from(is_new);
            }
        }
        for place in (1..visits.len()).rev() {
            let Visit { low, parent, size, .. } = visits[place];
            let (is_cut, parent) = (u32::from(low >= parent), &mut visits[parent as usize]);
            (parent.low, parent.size) = (parent.low.min(low), parent.size + size);
            (parent.cuts, parent.cut_off) = (parent.cuts + is_cut, parent.cut_off + is_cut * size);
        }
        for place in 1..visits.len() {
            let Visit { low, parent, .. } = visits[place];
            let inherited = visits[parent as usize].head;
            visits[place].head = if low < parent { inherited } else { place as u32 };
        }
    }

    /// How many cells the last search met.
    pub(crate) fn cell_count(&self) -> usize {
        self.visits.len()
    }

    /// Names the component of the step from `cell` to a free neighbour. With a crate on `cell`, the
    /// man can walk between two neighbours exactly when this is the same for both.
    pub(crate) fn of_step(&self, cell: usize, beside: usize) -> u32 {
        self.visits[self.places[cell].max(self.places[beside]) as usize].head
    }

    /// How many regions of floor would touch a crate on `cell`.
    pub(crate) fn regions_around(&self, cell: usize) -> u32 {
        let place = self.places[cell];
        self.visits[place as usize].cuts + u32::from(place > 0)
    }

    /// How many cells the man could reach from `beside`, with a crate on `cell`.
    pub(crate) fn area_beside(&self, cell: usize, beside: usize) -> u32 {
        let (head, place) = (&self.visits[self.of_step(cell, beside) as usize], self.places[cell]);
        if head.parent == place {
            head.size
        } else {
            self.visits.len() as u32 - 1 - self.visits[place as usize].cut_off
        }
    }
}
