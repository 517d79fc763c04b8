//! Rates positions by how far the packing of the goals has got.

use super::features::{Features, small};
use super::guide::Guide;
use super::plan::{self, Stages, sources};
use super::rater::{Rater, contacts};
use crate::solver::board::{Board, cells_of, flip_bit, has_bit};
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Floor, WALL, Way};
use crate::solver::macro_moves::MacroMoveFinder;
use crate::solver::starts::Starts;
use crate::solver::work::Work;

pub(super) struct Packing<'a> {
    floor: &'a Floor,
    way: Way,
    guide: Guide,
    stages: Stages,
    is_narrow: Vec<bool>,
    /// For each cell, the last stage that a crate there could complete.
    deadlines: Vec<u8>,
    /// For each cell, the cells from which no goal can be reached while a crate stands on it.
    shadows: Vec<Vec<u64>>,
    rated: Rated,
}

/// The position that was rated last.
#[derive(Default)]
struct Rated {
    crates: Vec<Cell>,
    stage: usize,
    /// Its crates but the one that is lifted, as cells and as bits.
    others: Vec<Cell>,
    bits: Vec<u64>,
    /// The last stage that those complete, and the later ones that a crate on some cell would.
    stage_of_others: usize,
    completions: Vec<(Cell, usize)>,
}

impl<'a> Packing<'a> {
    pub(super) fn new(
        floor: &'a Floor,
        way: Way,
        starts: &Starts,
        guide: Guide,
        budget: &mut Budget,
    ) -> Option<Self> {
        let is_narrow: Vec<_> =
            (0..floor.len()).map(|cell| contacts(floor, cell, |next| next != WALL) > 1).collect();
        let mut stages = match (way, guide.plan) {
            (Way::Push, Some(planning)) => plan::best(floor, starts, &is_narrow, planning, budget)?,
            _ => Vec::new(),
        };
        if stages.len() > usize::from(u8::MAX) {
            stages.clear();
        }
        let mut rater = Self {
            floor,
            way,
            guide,
            stages,
            is_narrow,
            deadlines: vec![0; floor.len()],
            shadows: Vec::new(),
            rated: Rated::default(),
        };
        let (mut board, mut finder) = (Board::new(floor), MacroMoveFinder::new(floor));
        for (stage, pair) in (1..).zip(rater.stages.windows(2)) {
            let target = cells_of(&pair[1]).find(|&cell| !has_bit(&pair[0], cell)).unwrap_or(WALL);
            let crates: Vec<_> = cells_of(&pair[1]).collect();
            let sources = sources(&mut board, &mut finder, &crates, target, budget)?;
            cells_of(&sources).for_each(|cell| rater.deadlines[cell] = stage);
        }
        if way == Way::Push
            && let Some(&goal) =
                floor.goals.iter().min_by_key(|&&goal| floor.nearest(Way::Pull, goal))
        {
            let goal = rater
                .stages
                .last_chunk()
                .and_then(|[before, last]| cells_of(last).find(|&cell| !has_bit(before, cell)))
                .unwrap_or(goal);
            let free = sources(&mut board, &mut finder, &[goal], goal, budget)?;
            for cell in 0..floor.len() {
                let blocks =
                    cell != goal && floor.is_live(way, cell) && floor.is_live(Way::Pull, cell);
                let left = if blocks {
                    sources(&mut board, &mut finder, &[goal, cell], goal, budget)?
                } else {
                    free.clone()
                };
                let mut shadow: Vec<_> =
                    free.iter().zip(left).map(|(free, left)| free & !left).collect();
                shadow[cell / 64] &= !(1 << (cell % 64));
                rater.shadows.push(shadow);
            }
        }
        Some(rater)
    }

    /// Takes these as the crates that stand still, and returns the last stage that they complete.
    fn hold(&mut self, others: impl Fn(Cell) -> bool) -> usize {
        let Rated { crates, others: held, bits, completions, .. } = &mut self.rated;
        held.clear();
        held.extend(crates.iter().filter(|&&cell| others(cell)));
        bits.clear();
        bits.resize(self.floor.len().div_ceil(64), 0);
        held.iter().for_each(|cell| bits[cell / 64] |= 1 << (cell % 64));
        completions.clear();
        for (stage, needed) in self.stages.iter().enumerate().rev() {
            let missing = || needed.iter().zip(&*bits).map(|(needed, there)| needed & !there);
            match missing().map(u64::count_ones).sum::<u32>() {
                0 => return stage,
                1 => completions.extend(
                    missing()
                        .enumerate()
                        .find(|&(_, word)| word != 0)
                        .map(|(at, word)| (at * 64 + word.trailing_zeros() as Cell, stage)),
                ),
                _ => {}
            }
        }
        0
    }

    fn features(&self, stage: usize, plain: Features) -> Features {
        let (bits, crates) = (&self.rated.bits, &self.rated.others);
        let (floor, plan) = (self.floor, self.stages.get(stage));
        let (mut loose, mut in_the_way, mut hotspots, mut distance) = (0_usize, 0, 0, 0);
        let mut deadlines = [0_u8; 64];
        let mut urgent = 0;
        for &cell in crates {
            let steps = floor.nearest(self.way, cell);
            if plan.map_or(steps == 0, |plan| has_bit(plan, cell)) {
                continue;
            }
            loose += 1;
            in_the_way += usize::from(self.is_narrow[cell]);
            distance += steps;
            if let Some(shadow) = self.shadows.get(cell) {
                let packed = |at: usize| plan.map_or(0, |plan| plan[at]);
                hotspots +=
                    u32::from((0..bits.len()).any(|at| shadow[at] & bits[at] & !packed(at) != 0));
            }
            if usize::from(self.deadlines[cell]) + 1 < self.stages.len() && urgent < deadlines.len()
            {
                deadlines[urgent] = self.deadlines[cell];
                urgent += 1;
            }
        }
        // Each stage takes one crate. Serving the earliest deadline first strands the fewest.
        deadlines[..urgent].sort_unstable();
        let served = deadlines[..urgent].iter().fold(0, |served, &deadline| {
            served + usize::from(usize::from(deadline) > stage + served)
        });
        let distance = distance.min(u16::MAX.into()) as u16;
        Features {
            stranded: small(urgent - served),
            unpacked: small(if plan.is_some() { self.stages.len() - 1 - stage } else { loose }),
            in_the_way: if self.guide.counts_contacts {
                plain.in_the_way
            } else {
                small(in_the_way)
            },
            hotspots: small(hotspots as usize),
            distance: if self.guide.keeps_clear { u16::MAX - distance } else { distance },
            ..plain
        }
    }
}

impl Rater for Packing<'_> {
    fn rate(&mut self, board: &Board, plain: Features, _: &mut Work) -> Features {
        self.rated.crates = board.crates().collect();
        self.rated.stage = self.hold(|_| true);
        self.features(self.rated.stage, plain)
    }

    fn lift(&mut self, from: Cell, _: &mut Work) {
        self.rated.stage_of_others = self.hold(|cell| cell != from);
    }

    fn put_down(&mut self, to: Cell, plain: Features) -> Features {
        let completed = self.rated.completions.iter().find(|&&(cell, _)| cell == to);
        let stage = completed.map_or(self.rated.stage_of_others, |&(_, stage)| stage);
        self.rated.others.push(to);
        flip_bit(&mut self.rated.bits, to);
        let features = self.features(stage, plain);
        flip_bit(&mut self.rated.bits, to);
        self.rated.others.pop();
        features
    }

    fn troubles(&self) -> [Option<Cell>; 2] {
        let Some([now, next, ..]) = self.stages.get(self.rated.stage..) else { return [None; 2] };
        let loose = self.rated.crates.iter().copied().filter(|&cell| !has_bit(now, cell));
        [
            cells_of(next).find(|&cell| !has_bit(now, cell)),
            loose.min_by_key(|&cell| self.deadlines[cell]),
        ]
    }
}
