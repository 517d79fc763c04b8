//! A lower bound on the pushes left: the cheapest way to give each crate a goal of its own.
//!
//! No solution can do better, since each crate must cover at least its lone distance. If there is
//! no such assignment at all, the position is lost. This is the Hungarian method, which repairs an
//! assignment in one augmentation when one crate has moved.

use std::hint::select_unpredictable;

use super::floor::{Cell, FAR, Floor, WALL, Way};

/// Beyond these, the table costs more than it saves, and each crate counts its nearest goal.
pub(super) const MOST_TARGETS: usize = 64;
const LARGEST_TABLE: usize = 1 << 20;
const LARGEST_BOUND: u32 = 1 << 28;

#[derive(Clone, Copy, Default)]
struct Column {
    potential: i32,
    /// The row that has it, counted from 1.
    row: usize,
}

pub(super) struct Matcher<'a> {
    floor: &'a Floor,
    way: Way,
    /// For each cell, its distance to each target. The wall's row is free, and takes spare goals.
    table: Vec<i32>,
    size: usize,
    /// Entry 0 of each is scratch.
    rows: Vec<(Cell, i32)>,
    columns: Vec<Column>,
    saved: (Vec<(Cell, i32)>, Vec<Column>),
    nearest_sum: u32,
}

impl<'a> Matcher<'a> {
    pub(super) fn new(floor: &'a Floor, way: Way) -> Self {
        let targets = floor.targets(way);
        let size = if targets.len() <= MOST_TARGETS && targets.len() * floor.len() <= LARGEST_TABLE
        {
            targets.len()
        } else {
            0
        };
        let mut matcher = Self::with_columns(floor, way, size);
        for (column, &target) in targets.iter().enumerate().take(size) {
            matcher.set_target(column, target);
        }
        matcher
    }

    /// Each column still needs its target. With no columns, each crate counts its nearest target.
    pub(super) fn with_columns(floor: &'a Floor, way: Way, size: usize) -> Self {
        Self {
            floor,
            way,
            table: vec![0; size * floor.len()],
            size,
            rows: Vec::new(),
            columns: Vec::new(),
            saved: Default::default(),
            nearest_sum: 0,
        }
    }

    pub(super) fn set_target(&mut self, column: usize, target: Cell) {
        let distances = self.floor.distances(self.way, &[target], |_| true);
        for cell in self.floor.cells() {
            self.table[cell * self.size + column] = distances[cell] as i32;
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.table[..])
    }

    /// What one augmentation costs, in squares visited.
    pub(super) fn work(&self) -> usize {
        self.size * self.size / 4
    }

    /// `None` if the crates cannot all be given a target.
    pub(super) fn assign(&mut self, crates: impl Iterator<Item = Cell>) -> Option<u32> {
        if self.size == 0 {
            self.nearest_sum = 0;
            for cell in crates {
                if !self.floor.is_live(self.way, cell) {
                    return None;
                }
                // Thousands of crates, each far from a goal, could overflow the sum.
                let sum = self.nearest_sum + self.floor.nearest(self.way, cell);
                self.nearest_sum = sum.min(LARGEST_BOUND);
            }
            return Some(self.nearest_sum);
        }
        self.rows.clear();
        self.rows.extend([WALL].into_iter().chain(crates).map(|cell| (cell, 0)));
        self.rows.resize(self.size + 1, (WALL, 0));
        self.columns.clear();
        self.columns.resize(self.size + 1, Column::default());
        (1..=self.size).try_for_each(|row| self.augment(row))?;
        self.saved.0.clone_from(&self.rows);
        self.saved.1.clone_from(&self.columns);
        self.cost()
    }

    /// The bound if one crate of the last assignment were moved.
    pub(super) fn after(&mut self, from: Cell, to: Cell) -> Option<u32> {
        if self.size == 0 {
            return Some(
                self.nearest_sum + self.floor.nearest(self.way, to)
                    - self.floor.nearest(self.way, from),
            );
        }
        self.rows.copy_from_slice(&self.saved.0);
        self.columns.copy_from_slice(&self.saved.1);
        let row = self.rows.iter().position(|&(cell, _)| cell == from)?;
        self.rows[row] = (to, 0);
        self.columns[1..].iter_mut().find(|column| column.row == row)?.row = 0;
        self.augment(row)?;
        self.cost()
    }

    /// Takes one crate out of the last assignment, so that [`Self::with_crate_on`] can tell the
    /// bound for any cell. It costs one augmentation, however many cells are asked about.
    pub(super) fn lift(&self, from: Cell, prices: &mut Vec<i32>) {
        let (rows, columns) = (&self.saved.0, &self.saved.1[1..]);
        let cost = |row: usize, at: usize| self.table[rows[row].0 * self.size + at];
        let mut next = columns.iter().position(|column| rows[column.row].0 == from);
        let total: i32 = (0..self.size).map(|at| cost(columns[at].row, at)).sum();
        let rest = total - next.map_or(0, |at| rows[columns[at].row].1);
        // Dijkstra's method finds what it costs to clear each column, by a chain that ends in the
        // one that has come free.
        prices.clear();
        prices.extend((0..self.size).map(|at| if Some(at) == next { 0 } else { FAR as i32 }));
        // The columns that are not settled yet, each with its row of the table and that row's potential.
        let mut open = [(0, 0, 0); MOST_TARGETS];
        let mut count = 0;
        for at in (0..self.size).filter(|&at| Some(at) != next) {
            let (cell, potential) = rows[columns[at].row];
            open[count] = (at, cell * self.size, potential);
            count += 1;
        }
        while let Some(cleared) = next.take() {
            let (base, mut least) = (prices[cleared] - columns[cleared].potential, (FAR as i32, 0));
            for (place, &(at, row, potential)) in open[..count].iter().enumerate() {
                let price = prices[at].min(base + self.table[row + cleared] - potential);
                prices[at] = price;
                least = select_unpredictable(price < least.0, (price, place), least);
            }
            if least.0 < FAR as i32 {
                (next, count) = (Some(open[least.1].0), count - 1);
                open[least.1] = open[count];
            }
        }
        prices.iter_mut().zip(columns).for_each(|(price, own)| *price += rest - own.potential);
    }

    pub(super) fn with_crate_on(&self, to: Cell, prices: &[i32]) -> Option<u32> {
        let distances = &self.table[to * self.size..][..self.size];
        let least = distances.iter().zip(prices).map(|(distance, price)| distance + price).min()?;
        (least < FAR as i32 / 2).then_some(least as u32)
    }

    fn cost(&self) -> Option<u32> {
        let costs = self.columns[1..]
            .iter()
            .enumerate()
            .map(|(at, column)| self.table[self.rows[column.row].0 * self.size + at] as u32);
        let mut sum = 0;
        for cost in costs {
            if cost >= FAR {
                return None;
            }
            sum += cost;
        }
        Some(sum)
    }

    fn augment(&mut self, new_row: usize) -> Option<()> {
        let Self { table, size, rows, columns, .. } = self;
        let (mut slack, mut came_from, mut used) =
            ([i32::MAX; MOST_TARGETS + 1], [0_u8; MOST_TARGETS + 1], [false; MOST_TARGETS + 1]);
        columns[0] = Column { potential: 0, row: new_row };
        let mut column = 0;
        while columns[column].row != 0 {
            used[column] = true;
            let (cell, potential) = rows[columns[column].row];
            let (mut least, mut next) = (i32::MAX, 0);
            // Among equals, a free column ends the search at once. No branch here is predictable.
            for (other, &distance) in (1..).zip(&table[cell * *size..][..*size]) {
                let (is_open, Column { potential: own, row }) = (!used[other], columns[other]);
                let (cost, old) = (distance - potential - own, (slack[other], came_from[other]));
                let new = select_unpredictable(is_open & (cost < old.0), (cost, column as u8), old);
                (slack[other], came_from[other]) = new;
                let is_least = is_open & ((new.0 < least) | ((new.0 == least) & (row == 0)));
                (least, next) = select_unpredictable(is_least, (new.0, other), (least, next));
            }
            if least > FAR as i32 / 2 {
                return None;
            }
            if least != 0 {
                for (other, each) in columns.iter_mut().enumerate() {
                    if used[other] {
                        rows[each.row].1 += least;
                        each.potential -= least;
                    } else {
                        slack[other] -= least;
                    }
                }
            }
            column = next;
        }
        while column != 0 {
            let before = usize::from(came_from[column]);
            columns[column].row = columns[before].row;
            column = before;
        }
        Some(())
    }
}
