//! What makes a good puzzle, in points. Whole numbers only, so every machine agrees.

use super::candidate::Candidate;
use super::recipe::Recipe;
use super::room::Room;
use super::search::Start;
use super::stats::SolutionStats;
use super::style::Style;

fn points(weight: i32, count: usize) -> i32 {
    weight * count as i32
}

/// The part of the score that is known for every start, before its solution is traced.
pub(super) fn promise(room: Room, start: Start, detour: usize, recipe: &Recipe) -> i32 {
    let pushes = usize::from(start.pushes.count);
    let stored = (start.state.crates & room.goals).len();
    let misplaced = match recipe.style {
        Style::Almost => 6 * stored.abs_diff(recipe.crates - 1),
        _ => stored.saturating_sub(recipe.crates / 3),
    };
    points(5, detour.min(recipe.detour))
        + points(5, usize::from(start.pushes.changes).min(recipe.changes))
        + points(4, usize::from(start.pushes.departures).min(recipe.crates + 1))
        - points(1, pushes)
        - points(2, pushes.saturating_sub(recipe.pushes))
        - points(8, misplaced)
}

/// The score, but for [`mismatch`], which takes a search of its own.
pub(super) fn merit(candidate: &Candidate, stats: &SolutionStats, recipe: &Recipe) -> i32 {
    let Candidate { room, start, line } = candidate;
    let style = match recipe.style {
        Style::Pillars => points(30, room.pillars().min(recipe.crates.div_ceil(2))),
        Style::Mirror => points(-25, (recipe.with_twins(room.floor) - room.floor).len()),
        Style::Free | Style::Bay | Style::Almost => 0,
    };
    promise(*room, *start, stats.detour, recipe)
        + style
        + points(2, stats.waits.min(recipe.changes / 2))
        + points(3, stats.traps.min(recipe.traps))
        + points(4, start.state.pushes(room.floor).take(3).count())
        - points(2, stats.repeats)
        - points(1, stats.walking.saturating_sub(2 * line.len()) / 2)
        - points(40, stats.idle)
        - points(2, room.floor.len())
        - points(2, room.raggedness())
        - points(4, room.nooks())
        - points(1, room.extent() - room.floor.len())
}

/// The points lost by a level that is easier or harder than was asked: 64 for each doubling.
pub(super) fn mismatch(states: usize, recipe: &Recipe) -> i32 {
    // The logarithm of a fourth power counts quarters of a doubling.
    let quarters = |count: usize| (count.max(1) as u128).pow(4).ilog2();
    16 * quarters(states).abs_diff(quarters(recipe.states)).saturating_sub(1) as i32
}
