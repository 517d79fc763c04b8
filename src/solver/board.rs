//! A position to work on: the crates, and everywhere the man can walk.

use super::floor::{Cell, Floor, SIDES, Side, WALL, Way, opposite};

/// A set of cells that is emptied in no time.
#[derive(Clone)]
pub(super) struct CellSet {
    stamps: Vec<u32>,
    now: u32,
}

impl CellSet {
    pub(super) fn new(len: usize) -> Self {
        Self { stamps: vec![0; len], now: 1 }
    }

    pub(super) fn clear(&mut self) {
        if self.now == u32::MAX {
            *self = Self::new(self.stamps.len());
        }
        self.now += 1;
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        self.stamps[cell] == self.now
    }

    /// Whether it is new.
    pub(super) fn add(&mut self, cell: Cell) -> bool {
        std::mem::replace(&mut self.stamps[cell], self.now) != self.now
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.stamps[cell] = 0;
    }
}

/// Where the man can walk, among the crates as they stood when he set out.
#[derive(Clone)]
pub(super) struct Reach(Vec<u8>);

impl Reach {
    const OPEN: u8 = 0;
    /// The bit below it stands for a crate or the wall.
    const TOUCHED: u8 = 2;

    pub(super) fn has(&self, cell: Cell) -> bool {
        self.0[cell] == Self::TOUCHED
    }

    fn clear(&mut self, is_blocked: &[bool]) {
        self.0.iter_mut().zip(is_blocked).for_each(|(mark, &is_blocked)| *mark = is_blocked.into());
    }
}

/// One crate moved by one cell, and where that leaves the man.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub from: Cell,
    pub to: Cell,
    pub man: Cell,
}

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub floor: &'a Floor,
    /// One bit for each cell.
    pub bits: Vec<u64>,
    /// Crates, and the wall.
    pub is_blocked: Vec<bool>,
    pub reach: Reach,
    /// The lowest cell that the man can reach, which stands for his whole region.
    pub man: Cell,
    pub area: usize,
    stack: Vec<u32>,
}

impl<'a> Board<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        let len = floor.len();
        let mut is_blocked = vec![false; len];
        is_blocked[WALL] = true;
        Self {
            floor,
            bits: vec![0; len.div_ceil(64)],
            is_blocked,
            reach: Reach(vec![Reach::OPEN; len]),
            man: WALL,
            area: 0,
            stack: vec![0; len + 1],
        }
    }

    pub(super) fn set_up(&mut self, crates: &[Cell], man: Cell) {
        self.bits.fill(0);
        self.is_blocked[1..].fill(false);
        crates.iter().for_each(|&cell| self.toggle(cell));
        self.walk_from(man);
    }

    pub(super) fn load(&mut self, bits: &[u64], man: Cell) {
        self.load_crates(bits);
        self.walk_from(man);
    }

    /// Quicker than to load the position, which floods the floor again.
    pub(super) fn copy_from(&mut self, other: &Board) {
        self.bits.copy_from_slice(&other.bits);
        self.is_blocked.copy_from_slice(&other.is_blocked);
        self.reach.0.copy_from_slice(&other.reach.0);
        (self.man, self.area) = (other.man, other.area);
    }

    /// The man's reach is stale until [`Self::walk_from`].
    pub(super) fn load_crates(&mut self, bits: &[u64]) {
        for (word, (own, &new)) in self.bits.iter_mut().zip(bits).enumerate() {
            for cell in cells_of(&[std::mem::replace(own, new) ^ new]) {
                self.is_blocked[word * 64 + cell] ^= true;
            }
        }
    }

    /// Adds or removes a crate. The man's reach is stale until [`Self::walk_from`].
    pub(super) fn toggle(&mut self, cell: Cell) {
        flip_bit(&mut self.bits, cell);
        self.is_blocked[cell] ^= true;
    }

    /// Removes a crate that the man can touch, and lets him walk on from there.
    pub(super) fn take_away(&mut self, cell: Cell) {
        self.toggle(cell);
        let (lowest, area) = self.flood(cell);
        (self.man, self.area) = (self.man.min(lowest), self.area + area);
    }

    /// Moves a crate, or moves it back.
    pub(super) fn swap(&mut self, from: Cell, to: Cell) {
        self.toggle(from);
        self.toggle(to);
    }

    pub(super) fn has_crate(&self, cell: Cell) -> bool {
        cell != WALL && self.is_blocked[cell]
    }

    pub(super) fn crates(&self) -> impl Iterator<Item = Cell> + '_ {
        cells_of(&self.bits)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.crates().all(|cell| self.floor.is_goal[cell])
    }

    pub(super) fn walk_from(&mut self, man: Cell) {
        self.reach.clear(&self.is_blocked);
        (self.man, self.area) = self.flood(man);
    }

    /// Adds a region to the reach. Returns its lowest cell and its size.
    fn flood(&mut self, from: Cell) -> (Cell, usize) {
        let (floor, marks, stack) = (self.floor, &mut self.reach.0[..], &mut self.stack[..]);
        let (mut done, mut found, mut lowest) = (0, 1, from);
        (stack[0], marks[from]) = (from as u32, Reach::TOUCHED);
        while done < found {
            let cell = stack[done] as Cell;
            (done, lowest) = (done + 1, lowest.min(cell));
            // Without branches, which no processor could predict here.
            let around = floor.around(cell);
            let before = [marks[around[0]], marks[around[1]], marks[around[2]], marks[around[3]]];
            for (next, mark) in around.into_iter().zip(before) {
                (stack[found], marks[next]) = (next as u32, mark | Reach::TOUCHED);
                found += usize::from(mark == Reach::OPEN);
            }
        }
        (lowest, found)
    }

    /// Floods only what the man cannot reach, and leaves his reach as it was.
    pub(super) fn count_regions(&mut self) -> u32 {
        let (mut count, mut flooded) = (1, Vec::new());
        for cell in self.floor.cells() {
            if !self.is_blocked[cell] && !self.reach.has(cell) {
                let (_, size) = self.flood(cell);
                flooded.extend_from_slice(&self.stack[..size]);
                count += 1;
            }
        }
        flooded.into_iter().for_each(|cell| self.reach.0[cell as Cell] = Reach::OPEN);
        count
    }

    /// One cell of each region of free floor. Leaves the man's reach stale.
    pub(super) fn regions(&mut self) -> Vec<Cell> {
        self.reach.clear(&self.is_blocked);
        let mut regions = Vec::new();
        for cell in self.floor.cells() {
            if !self.is_blocked[cell] && !self.reach.has(cell) {
                regions.push(self.flood(cell).0);
            }
        }
        regions
    }

    /// The push or pull of a crate towards `side`, if the man can make it and the cell is live.
    #[inline]
    pub(super) fn shift(&self, way: Way, from: Cell, side: Side) -> Option<Shift> {
        let to = self.floor.next(from, side);
        let (stand, man) = match way {
            Way::Push => (self.floor.next(from, opposite(side)), from),
            Way::Pull => (to, self.floor.next(to, side)),
        };
        // Without branches, which no processor could predict here.
        let has_room = !self.is_blocked[to] & ((way == Way::Push) | !self.is_blocked[man]);
        let is_legal = self.reach.has(stand) & has_room & self.floor.is_live(way, to);
        is_legal.then_some(Shift { from, to, man })
    }

    /// Fills the list with every push or pull of those crates.
    pub(super) fn list_shifts(
        &self,
        way: Way,
        crates: impl Iterator<Item = Cell>,
        shifts: &mut Vec<Shift>,
    ) {
        shifts.clear();
        // `extend` is slower here.
        crates.flat_map(|from| self.shifts(way, from)).for_each(|shift| shifts.push(shift));
    }

    pub(super) fn shifts(&self, way: Way, from: Cell) -> impl Iterator<Item = Shift> + '_ {
        SIDES.filter_map(move |side| self.shift(way, from, side))
    }
}

pub(super) fn cells_of(bits: &[u64]) -> impl Iterator<Item = Cell> + '_ {
    let (mut word, mut rest) = (0, bits.first().copied().unwrap_or(0));
    std::iter::from_fn(move || {
        while rest == 0 {
            word += 1;
            rest = *bits.get(word)?;
        }
        let bit = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(word * 64 + bit)
    })
}

pub(super) fn has_bit(bits: &[u64], cell: Cell) -> bool {
    bits[cell / 64] >> (cell % 64) & 1 == 1
}

pub(super) fn flip_bit(bits: &mut [u64], cell: Cell) {
    bits[cell / 64] ^= 1 << (cell % 64);
}
