//! Works out the features of a position.

use super::features::Features;
use super::guide::Guide;
use super::plan::{self, Stages};
use crate::solver::board::{Board, cells_of, has_bit};
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Floor, WALL, Way};
use crate::solver::macro_moves::MacroMoveFinder;
use crate::solver::starts::Starts;

pub(super) struct Rater<'a> {
    floor: &'a Floor,
    way: Way,
    stages: Stages,
    is_narrow: Vec<bool>,
    /// For each cell, the last stage that a crate there could complete.
    deadlines: Vec<u8>,
    /// For each cell, the cells from which no goal can be reached while a crate stands on it.
    shadows: Vec<Vec<u64>>,
}

impl<'a> Rater<'a> {
    pub(super) fn new(
        floor: &'a Floor,
        way: Way,
        starts: &Starts,
        guide: Guide,
        budget: &mut Budget,
    ) -> Option<Self> {
        let is_narrow: Vec<_> =
            (0..floor.len()).map(|cell| contacts(floor, cell, |next| next != WALL) > 1).collect();
        let mut stages = match guide.plan.filter(|_| way == Way::Push) {
            Some(unpacking) => {
                plan::best(floor, starts, &is_narrow, unpacking, guide.seed, budget)?
            }
            None => Vec::new(),
        };
        if stages.len() > usize::from(u8::MAX) {
            stages.clear();
        }
        let mut rater = Self {
            floor,
            way,
            stages,
            is_narrow,
            deadlines: vec![0; floor.len()],
            shadows: Vec::new(),
        };
        let (mut board, mut finder) = (Board::new(floor), MacroMoveFinder::new(floor));
        for (stage, pair) in (1..).zip(rater.stages.windows(2)) {
            let target = cells_of(&pair[1]).find(|&cell| !has_bit(&pair[0], cell)).unwrap_or(WALL);
            let crates: Vec<_> = cells_of(&pair[1]).collect();
            let sources = sources(&mut board, &mut finder, &crates, target, budget)?;
            cells_of(&sources).for_each(|cell| rater.deadlines[cell] = stage);
        }
        if let Some(&goal) = floor
            .goals
            .iter()
            .min_by_key(|&&goal| floor.nearest(Way::Pull, goal))
            .filter(|_| way == Way::Push)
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

    /// The last stage that is complete, with and without one more crate on each cell.
    pub(super) fn stage_without(
        &self,
        bits: &[u64],
        completions: &mut Vec<(Cell, usize)>,
    ) -> usize {
        completions.clear();
        for (stage, needed) in self.stages.iter().enumerate().rev() {
            let missing = || needed.iter().zip(bits).map(|(needed, there)| needed & !there);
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

    /// `crates` lists the same cells as `bits`.
    pub(super) fn rate(
        &self,
        bits: &[u64],
        crates: &[Cell],
        stage: usize,
        regions: u32,
        area: u32,
    ) -> Features {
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
            in_the_way += u32::from(self.is_narrow[cell]);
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
        let small = |number: usize| number.min(u8::MAX.into()) as u8;
        Features {
            stranded: small(urgent - served),
            unpacked: small(if plan.is_some() { self.stages.len() - 1 - stage } else { loose }),
            regions: small(regions as usize),
            tangled: 0,
            in_the_way: small(in_the_way as usize),
            hotspots: small(hotspots as usize),
            shut: (floor.len() - crates.len() - area as usize) as u16,
            distance: distance.min(u16::MAX.into()) as u16,
        }
    }
}

/// The cells from which a crate could be pushed to `target`, among the other `crates`.
fn sources(
    board: &mut Board,
    finder: &mut MacroMoveFinder,
    crates: &[Cell],
    target: Cell,
    budget: &mut Budget,
) -> Option<Vec<u64>> {
    let mut sources = vec![0; board.bits.len()];
    sources[target / 64] |= 1 << (target % 64);
    let mut tried = Vec::new();
    for man in
        board.floor.around(target).into_iter().filter(|&man| man != WALL && !crates.contains(&man))
    {
        board.set_up(crates, man);
        if !tried.contains(&board.man) {
            tried.push(board.man);
            budget.spend(finder.search(board, Way::Pull, target))?;
            finder
                .moves
                .iter()
                .for_each(|macro_move| sources[macro_move.to / 64] |= 1 << (macro_move.to % 64));
        }
    }
    Some(sources)
}

/// Into how many pieces a crate on `cell` parts the floor next to it: 0 in the open, 1 against a
/// wall, 2 in a doorway. Each piece beyond the first breaks a loop that the man could have walked.
pub(super) fn contacts(floor: &Floor, cell: Cell, is_free: impl Fn(Cell) -> bool) -> u32 {
    let around = floor.around(cell);
    let free = around.map(&is_free);
    let is_joined = |side: usize| {
        free[side] && free[(side + 1) % 4] && is_free(floor.next(around[side], (side + 1) % 4))
    };
    (0..4).map(|side| u32::from(free[side] && !is_joined(side))).sum()
}
