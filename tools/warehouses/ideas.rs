//! Names what a level is about, from its par and from the solver's proofs.

use std::collections::BTreeSet;
use std::time::Duration;

use sokoban::puzzle::{Direction, Solution, Square};
use sokoban::solver::{DeadlockDetector, Verdict};

use crate::plan::Plan;
use crate::warehouse::{Run, Warehouse};

const PROVING: Duration = Duration::from_millis(500);

pub fn all(warehouse: &Warehouse, plan: &Plan, par: &Solution) -> Vec<String> {
    let runs = warehouse.runs(par);
    let (parked, crates) = (warehouse.parked(&runs).len(), warehouse.crates.len());
    let mut ideas = vec![format!(
        "parking. In the par, {parked} of the {crates} crates wait outside the store."
    )];
    for &(door, way) in plan.doors.iter().filter(|&&(door, way)| is_door(warehouse, door, way)) {
        let [onwards, back] = [way, way.opposite()].map(|way| crossing(&runs, door, way));
        let is_one_way = |way: Direction| {
            let detector = warehouse.level().map(|level| DeadlockDetector::new(&level));
            detector.is_some_and(|detector| detector.is_dead(door.step(way)))
        };
        if onwards.is_empty() && back.is_empty() {
            if is_needed(warehouse, door) {
                ideas.push(format!("a loop that must stay open. No crate of the par uses the door at {door}, but without it there is no solution."));
            }
        } else if !onwards.is_disjoint(&back) {
            ideas.push(format!(
                "turning round. A crate goes out by the door at {door}, and comes back by it."
            ));
        } else if is_one_way(way) || is_one_way(way.opposite()) {
            ideas.push(format!("a one-way door. A crate that goes the wrong way through the door at {door} is lost."));
        }
    }
    let is_put_back = |run: &&Run| run.path.last() == Some(&run.origin);
    if let Some(run) = runs.iter().find(is_put_back) {
        ideas.push(format!(
            "a gate. The crate at {} is pushed aside, and later put back.",
            run.origin
        ));
    }
    if runs.iter().any(|run| {
        plan.store.contains(&run.path[0]) && !run.path.iter().all(|at| plan.store.contains(at))
    }) {
        ideas.push("borrowing the store. A crate waits in it, and comes out again.".into());
    }
    ideas
}

/// Its walls may have been dug away since the plan was made.
fn is_door(warehouse: &Warehouse, door: Square, way: Direction) -> bool {
    let is_floor = |square| warehouse.floor.contains(&square);
    [door, door.step(way), door.step(way.opposite())].into_iter().all(is_floor)
        && !way.sides().into_iter().any(|side| is_floor(door.step(side)))
}

/// The crates that leave the door that way.
fn crossing(runs: &[Run], door: Square, way: Direction) -> BTreeSet<Square> {
    let crosses = |run: &&Run| run.path.windows(2).any(|push| push == [door, door.step(way)]);
    runs.iter().filter(crosses).map(|run| run.origin).collect()
}

/// All the floor can still be reached without it, so it is part of a loop.
fn is_needed(warehouse: &Warehouse, door: Square) -> bool {
    let mut shut = warehouse.clone();
    shut.floor.remove(&door);
    shut.verdict(PROVING) == Some(Verdict::Unsolvable)
}
