//! The regions of free floor, kept up to date as crates come and go.
//!
//! A crate can only split or join the regions that touch it. They are flooded side by side until
//! all but one have ended or met, so the largest is never walked through. In the open, and along a
//! corridor, that takes a few steps.

use crate::solver::board::CellSet;
use crate::solver::floor::{Cell, Floor, WALL};

/// Equal for two free cells if the man can walk from one to the other.
pub(super) type Label = u64;
/// The label of walls and crates.
pub(super) const BLOCKED: Label = 0;

pub(super) struct Regions<'a> {
    floor: &'a Floor,
    labels: Vec<Label>,
    last_label: Label,
    /// The cells that each flood has found.
    floods: [Vec<u32>; 4],
    seen: CellSet,
    /// For each cell that is seen, the flood that found it.
    finders: Vec<u8>,
    /// The cells flooded since this was last taken.
    pub work: usize,
}

impl<'a> Regions<'a> {
    /// Without crates, the floor is one region.
    pub(super) fn new(floor: &'a Floor) -> Self {
        let mut labels = vec![1; floor.len()];
        labels[WALL] = BLOCKED;
        Self {
            floor,
            labels,
            last_label: 1,
            floods: Default::default(),
            seen: CellSet::new(floor.len()),
            finders: vec![0; floor.len()],
            work: 0,
        }
    }

    pub(super) fn label(&self, cell: Cell) -> Label {
        self.labels[cell]
    }

    pub(super) fn bytes(&self) -> usize {
        let flooded: usize = self.floods.iter().map(Vec::capacity).sum();
        self.floor.len() * (size_of::<Label>() + 5) + 4 * flooded
    }

    pub(super) fn add_crate(&mut self, cell: Cell) {
        self.labels[cell] = BLOCKED;
        let cut_off = self.flood(self.floor.around(cell));
        for (flood, group) in cut_off.into_iter().enumerate() {
            if let Some(group) = group {
                self.relabel(flood, self.last_label + 1 + group as Label);
            }
        }
        self.last_label += 4;
    }

    pub(super) fn remove_crate(&mut self, cell: Cell) {
        // One start in each region is enough.
        let mut starts = self.floor.around(cell);
        for side in 1..4 {
            if starts[..side].iter().any(|&other| self.label(other) == self.label(starts[side])) {
                starts[side] = WALL;
            }
        }
        let ended = self.flood(starts);
        self.last_label += 1;
        let largest = ended.iter().position(Option::is_none);
        let label = largest.map_or(self.last_label, |side| self.label(starts[side]));
        for (flood, group) in ended.into_iter().enumerate() {
            if group.is_some() {
                self.relabel(flood, label);
            }
        }
        self.labels[cell] = label;
    }

    /// Floods from each free start by turns. Floods that meet form a group, and it stops when at
    /// most one group is still growing. Returns, for each flood, its group if that has ended.
    fn flood(&mut self, starts: [Cell; 4]) -> [Option<usize>; 4] {
        let Self { floor, labels, floods, seen, finders, work, .. } = self;
        seen.clear();
        for (flood, start) in starts.into_iter().enumerate() {
            floods[flood].clear();
            if labels[start] != BLOCKED {
                seen.add(start);
                finders[start] = flood as u8;
                floods[flood].push(start as u32);
            }
        }
        let (mut groups, mut done) = ([0, 1, 2, 3], [0; 4]);
        loop {
            let mut is_growing = [false; 4];
            for flood in 0..4 {
                is_growing[groups[flood]] |= done[flood] < floods[flood].len();
            }
            if is_growing.iter().filter(|&&grows| grows).count() <= 1 {
                *work += 2 * done.iter().sum::<usize>();
                return groups.map(|group| (!is_growing[group]).then_some(group));
            }
            for flood in 0..4 {
                let Some(&cell) = floods[flood].get(done[flood]) else { continue };
                done[flood] += 1;
                for next in floor.around(cell as Cell) {
                    if labels[next] == BLOCKED {
                        continue;
                    }
                    if seen.add(next) {
                        finders[next] = flood as u8;
                        floods[flood].push(next as u32);
                    } else if usize::from(finders[next]) != flood {
                        let (own, met) = (groups[flood], groups[usize::from(finders[next])]);
                        groups = groups.map(|group| if group == met { own } else { group });
                    }
                }
            }
        }
    }

    fn relabel(&mut self, flood: usize, label: Label) {
        for &cell in &self.floods[flood] {
            self.labels[cell as Cell] = label;
        }
    }
}
