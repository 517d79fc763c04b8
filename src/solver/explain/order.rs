//! The order in which the goals are filled.

use super::graph::Step;
use super::nudge::{Nudge, NudgeKind};
use crate::solver::floor::{Cell, Floor, SIDES, WALL};

/// The free goal that the most others must wait for. It needs no search.
pub(super) fn fill_before(floor: &Floor) -> Option<Nudge> {
    /// A store of any real level is smaller.
    const MOST_GOALS: usize = 200;
    if floor.has_spare_goals() || floor.goals.len() > MOST_GOALS {
        return None;
    }
    let with_later = |&first: &Cell| {
        let (mut goals, mut done) = (vec![first], 0);
        while let Some(&goal) = goals.get(done) {
            done += 1;
            for later in goals_in_the_way(floor, goal) {
                if !goals.contains(&later) {
                    goals.push(later);
                }
            }
        }
        goals
    };
    let free = floor.goals.iter().filter(|goal| floor.crates.binary_search(goal).is_err());
    let goals = free.map(with_later).max_by_key(Vec::len).filter(|goals| goals.len() > 1)?;
    let squares = goals.iter().map(|&goal| floor.square(goal)).collect();
    Some(Nudge { kind: NudgeKind::FillBefore, squares, is_proved: true })
}

/// The goals that the man steps on in every possible push onto that one. They are empty after the
/// last such push, and so are filled later.
fn goals_in_the_way(floor: &Floor, goal: Cell) -> Vec<Cell> {
    let crate_and_man = |side| [floor.next(goal, side), floor.next(floor.next(goal, side), side)];
    let pushes: Vec<_> = SIDES.map(crate_and_man).filter(|cells| !cells.contains(&WALL)).collect();
    match pushes[..] {
        [only] => only.into_iter().filter(|&cell| floor.is_goal[cell]).collect(),
        _ => Vec::new(),
    }
}

/// As one solution has it.
pub(super) fn fill_order(floor: &Floor, solution: &[Step]) -> Option<Nudge> {
    let mut filled = Vec::new();
    for step in solution {
        filled.retain(|&goal| goal != step.from);
        filled.extend(floor.is_goal[step.to].then_some(step.to));
    }
    let squares: Vec<_> = filled.iter().map(|&goal| floor.square(goal)).collect();
    (squares.len() > 1).then_some(Nudge { kind: NudgeKind::FillOrder, squares, is_proved: false })
}
