//! The layouts of crates that are near those of a solution.

use super::line::{Step, runs};
use crate::solver::board::{cells_of, flip_bit};
use crate::solver::floor::{Cell, Floor};
use crate::solver::work::Work;

/// The most crates that may be out of place.
const MOST: usize = 4;

/// How far each crate that is out of place may be from it, in squares, the farthest first.
pub(super) type Leeway = &'static [u16];

/// It is never listed. A search asks about the layouts that it can reach, which are far fewer.
pub(super) struct Vicinity<'a> {
    floor: &'a Floor,
    leeway: Leeway,
    /// For each run, the words of the crates that stand still.
    still: Vec<u64>,
    /// For each run, the cells that its crate passes.
    trails: Vec<Vec<Cell>>,
}

impl<'a> Vicinity<'a> {
    /// `crates` is the layout before the steps.
    pub(super) fn new(floor: &'a Floor, crates: &[u64], steps: &[Step], leeway: Leeway) -> Self {
        let mut vicinity = Self { floor, leeway, still: Vec::new(), trails: Vec::new() };
        if leeway.is_empty() {
            return vicinity;
        }
        let mut crates = crates.to_vec();
        for run in runs(floor, steps) {
            let (first, last) = (run[0].from, run[run.len() - 1].to(floor));
            flip_bit(&mut crates, first);
            vicinity.still.extend(&crates);
            vicinity.trails.push(run.iter().map(|step| step.from).chain([last]).collect());
            flip_bit(&mut crates, last);
        }
        vicinity
    }

    pub(super) fn contains(&self, crates: &[u64], work: &mut Work) -> bool {
        let mut run = 0;
        while let Some(trail) = self.trails.get(run) {
            let still = &self.still[run * crates.len()..][..crates.len()];
            let gone = still.iter().zip(crates).map(|(still, there)| (still & !there).count_ones());
            let too_many = (gone.sum::<u32>() as usize).saturating_sub(self.leeway.len());
            if too_many == 0 && self.is_near(still, trail, crates) {
                return true;
            }
            // From one run to the next, only one of the crates that stand still is another.
            run += too_many.max(1);
            *work += crates.len();
        }
        false
    }

    fn is_near(&self, still: &[u64], trail: &[Cell], crates: &[u64]) -> bool {
        let (mut left, mut entered) = ([0; MOST], [0; MOST + 1]);
        let (mut lefts, mut entries) = (0, 0);
        for (word, (&still, &there)) in still.iter().zip(crates).enumerate() {
            for cell in cells_of(&[still & !there]) {
                left[lefts] = word * 64 + cell;
                lefts += 1;
            }
            for cell in cells_of(&[there & !still]) {
                entered[entries] = word * 64 + cell;
                entries += 1;
            }
        }
        // Any of the newcomers may be the crate that the run pushes.
        (0..entries).any(|pushed| {
            let mut others = entered;
            others.swap(pushed, lefts);
            let off_trail = trail.iter().map(|&cell| self.distance(cell, entered[pushed])).min();
            let mut distances = [0; MOST + 1];
            distances[lefts] = off_trail.unwrap_or(0);
            self.can_pair(&left[..lefts], &mut others[..lefts], &mut distances)
        })
    }

    /// Tries each way to say which crate went where.
    fn can_pair(&self, left: &[Cell], entered: &mut [Cell], distances: &mut [u16]) -> bool {
        let Some((&from, rest)) = left.split_last() else {
            let exceeding = |limit: u16| distances.iter().filter(|&&far| far > limit).count();
            return self.leeway.iter().chain(&[0]).enumerate().all(|(n, &far)| exceeding(far) <= n);
        };
        (0..entered.len()).any(|at| {
            let last = rest.len();
            distances[last] = self.distance(from, entered[at]);
            entered.swap(at, last);
            let fits = distances[last] <= self.leeway[0]
                && self.can_pair(rest, &mut entered[..last], distances);
            entered.swap(at, last);
            fits
        })
    }

    fn distance(&self, one: Cell, other: Cell) -> u16 {
        let (one, other) = (self.floor.square(one), self.floor.square(other));
        one.row.abs_diff(other.row) + one.column.abs_diff(other.column)
    }
}
