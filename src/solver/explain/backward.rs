//! The way on in backward play: pulls that lead to the start of the level.

use super::culprits::judge;
use super::graph::{Ban, Found, Graph};
use crate::puzzle::{Direction, Level, Position, Push, Reach, Replay};
use crate::solver::budget::Budget;
use crate::solver::floor::{Floor, Way};
use crate::solver::{Options, Verdict};

pub(super) enum Pulls {
    Found(Vec<Push>),
    /// A proof.
    None,
    Unknown,
}

/// The pushes that take those pulls back, or the other way round.
pub(super) fn reversed(shifts: &[Push]) -> Vec<Push> {
    shifts
        .iter()
        .rev()
        .map(|shift| Push { from: shift.to(), direction: shift.direction.opposite() })
        .collect()
}

/// The pulls along a solution, if it passes through the position. It is joined as early as may be, so
/// that hints never go in circles.
pub(super) fn along(solution: &[Direction], level: &Level, pulled: &Position) -> Option<Vec<Push>> {
    let replay = Replay::new(level, solution);
    let pushes =
        if replay.solves() { Push::all_in(level.man(), &replay.moves) } else { return None };
    if pulled.may_jump() {
        return Some(reversed(&pushes));
    }
    let (reach, is_pulled_to) =
        (Reach::new(level, pulled), |square| pulled.crate_at(square).is_some());
    let mut in_place = level.crates().filter(|&square| is_pulled_to(square)).count();
    let last = pushes.iter().position(|push| {
        in_place =
            in_place + usize::from(is_pulled_to(push.to())) - usize::from(is_pulled_to(push.from));
        in_place == level.crate_count() && reach.has(push.from)
    })?;
    Some(reversed(&pushes[..=last]))
}

/// `floor` is that of the level's start.
pub(super) fn search(level: &Level, floor: &Floor, pulled: &Position, options: &Options) -> Pulls {
    if pulled.may_jump() {
        return match judge(level, &Position::start(level), options) {
            Verdict::Solved(moves) => {
                along(&moves, level, pulled).map_or(Pulls::Unknown, Pulls::Found)
            }
            Verdict::Unsolvable => Pulls::None,
            Verdict::GaveUp => Pulls::Unknown,
        };
    }
    let crates: Vec<_> = pulled.crates().iter().map(|&square| floor.spot(square)).collect();
    if crates.iter().any(|&cell| !floor.is_live(Way::Pull, cell)) {
        return Pulls::None;
    }
    let mut graph =
        Graph::new(floor, Way::Pull, &crates, Some(floor.spot(pulled.man())), options.memory_limit);
    match graph.search(Ban::Nothing, usize::MAX, &mut Budget::new(options)) {
        Found::Steps(steps) => Pulls::Found(steps.iter().map(|step| step.push(floor)).collect()),
        Found::Nothing => Pulls::None,
        Found::Unknown => Pulls::Unknown,
    }
}
