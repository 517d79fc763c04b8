//! How far a level is from being won by hauling one crate after another.

use sokoban::puzzle::{CrateRoutes, Position};

use crate::warehouse::Warehouse;

/// How often hauling comes to a halt, if each time the crate that frees the most is spirited away.
pub fn count(warehouse: &Warehouse) -> usize {
    let (mut left, mut knots) = (hauled(warehouse.clone()), 0);
    while let Some(rest) = left
        .crates
        .iter()
        .map(|&load| hauled(left.without(load)))
        .min_by_key(|rest| rest.crates.len())
    {
        (left, knots) = (rest, knots + 1);
    }
    knots
}

/// What is left when every crate that can go straight to a goal has gone, and vanished there.
fn hauled(mut warehouse: Warehouse) -> Warehouse {
    while let Some(level) = warehouse.level() {
        let (position, before) = (Position::start(&level), warehouse.crates.len());
        warehouse.crates.retain(|&load| {
            let routes = CrateRoutes::new(&level, &position, load);
            !warehouse.goals.iter().any(|&goal| routes.reaches(goal))
        });
        if warehouse.crates.len() == before {
            break;
        }
    }
    warehouse
}
