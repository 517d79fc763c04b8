//! Takes out the crates that only need carrying.

use std::time::Duration;

use sokoban::puzzle::{Solution, Square};
use sokoban::solver::{Measure, optimize};

use crate::knots;
use crate::warehouse::{Warehouse, within};

const OPTIMISING: Duration = Duration::from_millis(700);
const SOLVING: Duration = Duration::from_secs(1);

/// A crate stays if the par parks it, or if hauling halts less often without it. Any other goes, with
/// the goal that is filled last. `None` if that leaves too few.
pub fn removed(
    mut warehouse: Warehouse,
    mut solution: Solution,
    fewest: usize,
) -> Option<(Warehouse, Solution)> {
    while warehouse.crates.len() >= fewest {
        let par = optimize(
            &warehouse.level()?,
            &solution.directions(),
            Measure::Pushes,
            &within(OPTIMISING),
        )
        .ok()?
        .solution;
        let (runs, knots) = (warehouse.runs(&par), knots::count(&warehouse));
        let is_padding = |&&load: &&Square| knots::count(&warehouse.without(load)) >= knots;
        let Some(&load) = warehouse.crates.difference(&warehouse.parked(&runs)).find(is_padding)
        else {
            return Some((warehouse, par));
        };
        warehouse.crates.remove(&load);
        warehouse.goals.remove(runs.last()?.path.last()?);
        solution = warehouse.solution(SOLVING)?;
    }
    None
}
