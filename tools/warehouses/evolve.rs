//! Puts the crates where they are most in each other's way, as long as the solver can still win.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use sokoban::puzzle::{Solution, Square};
use sokoban::solver::DeadlockDetector;

use crate::dice::Dice;
use crate::knots;
use crate::plan::Plan;
use crate::warehouse::{Warehouse, beside};

/// For each crate. What takes the solver longer is likely to be too much for a player.
const PATIENCE: Duration = Duration::from_millis(6);
/// So many squares may be dug or walled up. More would blur the rooms.
const MOST_ALTERATIONS: usize = 5;
const KNOT: usize = 3;

struct Scored {
    warehouse: Warehouse,
    solution: Solution,
    knots: usize,
    parked: BTreeSet<Square>,
}

impl Scored {
    fn score(&self) -> usize {
        KNOT * self.knots + self.parked.len()
    }
}

pub fn tangled(plan: &Plan, time: Duration, dice: &mut Dice) -> Option<(Warehouse, Solution)> {
    let (began, patience) = (Instant::now(), PATIENCE * plan.goals.len() as u32);
    let scored = |warehouse: Warehouse, knots| {
        let solution = warehouse.solution(patience)?;
        Some(Scored {
            parked: warehouse.parked(&warehouse.runs(&solution)),
            warehouse,
            solution,
            knots,
        })
    };
    let mut best = scored(stocked(plan, patience, dice)?, 0)?;
    while began.elapsed() < time {
        let Some(next) = mutated(&best, plan, dice) else { continue };
        let knots = knots::count(&next);
        if knots >= best.knots
            && let Some(next) = scored(next, knots)
            && next.score() + dice.below(2) >= best.score()
        {
            best = next;
        }
    }
    Some((best.warehouse, best.solution))
}

/// One crate after another, anywhere that leaves a solution.
fn stocked(plan: &Plan, patience: Duration, dice: &mut Dice) -> Option<Warehouse> {
    let man = dice.pick(plan.floor.difference(&plan.store).copied())?;
    let mut warehouse = Warehouse {
        floor: plan.floor.clone(),
        goals: plan.goals.clone(),
        crates: BTreeSet::new(),
        man,
    };
    let mut failures = 0;
    while warehouse.crates.len() < plan.goals.len() && failures < 60 {
        let mut next = warehouse.clone();
        next.crates.insert(dice.pick(free_squares(&warehouse, plan))?);
        match next.solution(patience) {
            Some(_) => (warehouse, failures) = (next, 0),
            None => failures += 1,
        }
    }
    (failures == 0).then_some(warehouse)
}

/// Where another crate could stand.
fn free_squares(warehouse: &Warehouse, plan: &Plan) -> Vec<Square> {
    let detector = warehouse.level().map(|level| DeadlockDetector::new(&level));
    let is_free = |&square: &Square| {
        square != warehouse.man
            && !warehouse.crates.contains(&square)
            && detector.as_ref().is_none_or(|detector| !detector.is_dead(square))
    };
    warehouse.floor.difference(&plan.store).copied().filter(is_free).collect()
}

fn mutated(
    Scored { warehouse, parked, .. }: &Scored,
    plan: &Plan,
    dice: &mut Dice,
) -> Option<Warehouse> {
    let mut next = warehouse.clone();
    match dice.below(10) {
        0 => {
            next.man = dice.pick(
                next.floor.difference(&plan.store).copied().filter(|at| !next.crates.contains(at)),
            )?
        }
        1 | 2 => {
            let square =
                dice.pick(next.floor.difference(&plan.store).flat_map(|&at| beside(at)))?;
            let is_kept = next.crates.contains(&square)
                || square == next.man
                || plan.store.contains(&square)
                || square.row.min(square.column) < 1;
            let is_nook = beside(square).iter().filter(|at| next.floor.contains(at)).count() < 2;
            if is_kept || (!next.floor.remove(&square) && (is_nook || !next.floor.insert(square))) {
                return None;
            }
        }
        _ => {
            // A crate that never has to wait is the one to move.
            let idle =
                dice.pick(next.crates.difference(parked).copied()).filter(|_| dice.below(4) > 0);
            let load = idle.or_else(|| dice.pick(next.crates.iter().copied()))?;
            next.crates.remove(&load);
            next.crates.insert(dice.pick(free_squares(warehouse, plan))?);
        }
    }
    (next.floor.symmetric_difference(&plan.floor).count() <= MOST_ALTERATIONS
        && next.level().is_some())
    .then_some(next)
}
