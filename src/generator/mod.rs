//! Makes new levels by search. `docs/generator.md` explains how.
//!
//! A level depends on its [`LevelRequest`] alone: nothing here reads a clock, rounds a float or walks a
//! hash table.

mod area;
mod board;
mod candidate;
mod canonical;
mod difficulty;
#[cfg(any(feature = "gui", target_family = "wasm"))]
pub(crate) mod drawn;
mod evolve;
mod judge;
mod outline;
mod recipe;
mod room;
mod score;
mod search;
mod seed;
#[cfg(not(target_family = "wasm"))]
mod series;
mod stats;
mod style;
mod trim;

use std::sync::Arc;

use clap::ValueEnum;
use serde::Serialize;

pub(crate) use canonical::CanonicalForm;
pub(crate) use difficulty::Difficulty;
pub(crate) use seed::Seed;
#[cfg(not(target_family = "wasm"))]
pub(crate) use series::generate_series;
pub(crate) use style::Style;

use crate::formats::{Entry, Recording};
use crate::puzzle::{Level, Solution};
use crate::solver::Control;
use candidate::Candidate;
use recipe::Recipe;
use search::{Distances, search_forward};
use seed::Dice;
use stats::SolutionStats;

/// How many of a run's best levels are trimmed, in case trimming spoils the very best.
const FINALISTS: usize = 3;
const LEAST_DETOUR: usize = 4;

/// Everything that decides a generated level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LevelRequest {
    /// Decides every random choice.
    pub seed: Seed,
    /// Sets the number of crates, and the size of the search that the level should need.
    pub difficulty: Difficulty,
    /// If there is none, the seed chooses.
    pub style: Option<Style>,
}

impl LevelRequest {
    /// The request for the next level of a series.
    pub(crate) fn next(self) -> Self {
        Self { seed: self.seed.next(), ..self }
    }

    /// A note for a level file, with the command that makes its `count` levels again.
    pub(crate) fn provenance(self, count: usize) -> String {
        let Self { seed, difficulty, style } = self;
        let style = style.and_then(|style| style.to_possible_value());
        let style = style.map(|style| format!(" --style {}", style.get_name())).unwrap_or_default();
        format!(
            "Made by sokoban generate --seed {seed} --count {count} --difficulty {difficulty}{style}"
        )
    }
}

/// A new level, with its par and what is known about it.
pub(crate) struct Generated {
    /// Makes this level again, with the same difficulty and style.
    pub seed: Seed,
    /// The style that was asked for, or that the seed chose.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only `generate` prints it"))]
    pub style: Style,
    /// The level itself.
    pub level: Arc<Level>,
    /// Has the fewest pushes, and of such solutions the fewest moves.
    pub par: Solution,
    /// What the generator counted.
    pub measures: Measures,
}

/// The numbers that describe a level. `docs/generator.md` defines each in full.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Measures {
    /// Squares inside the walls.
    pub floor: usize,
    /// Pushes beyond what the crates would need if each were alone.
    pub detour: usize,
    /// How often the man turns to another crate.
    pub changes: usize,
    /// Pushes along the solution that look safe, but lose the level.
    pub traps: usize,
    /// Positions that a breadth-first search over pushes visits.
    pub states: usize,
    /// Compares levels of one difficulty and style. More is better.
    pub score: i32,
}

#[cfg(not(target_family = "wasm"))]
impl Generated {
    /// As a level of a pack, titled with its seed.
    pub(crate) fn entry(&self) -> Entry {
        titled_entry(self.seed, self.level.clone(), &self.par)
    }
}

/// A generated level for a pack, titled with its seed.
pub(crate) fn titled_entry(seed: Seed, level: Arc<Level>, par: &Solution) -> Entry {
    let mut entry = Entry::new(Ok(level));
    entry.title = format!("Seed {seed}");
    let title = format!("Solution {}/{}", par.score().moves, par.score().pushes);
    entry.recordings.push(Recording::of(&title, par));
    entry
}

/// Makes one level, on the caller's thread. `None` only if `control` stops it.
pub(crate) fn generate(request: LevelRequest, control: &Control) -> Option<Generated> {
    let mut dice = Dice::new(request.seed, request.difficulty.into());
    // Rolled even if one is given, so that naming the style of a level gives that same level.
    let style = request.style.unwrap_or(Style::roll(&mut dice));
    loop {
        let recipe = Recipe::new(request.difficulty, style, &mut dice);
        let records = evolve::evolve(&recipe, &mut dice, control);
        if control.is_stopped() {
            return None;
        }
        let finalists = records.into_iter().rev().filter(|one| one.suits(&recipe)).take(FINALISTS);
        let finished = finalists.filter_map(|candidate| finish(candidate, &recipe, request.seed));
        let best = finished.max_by_key(|made| made.measures.score);
        if let Some(good) = best.filter(|best| best.measures.score >= 0) {
            return Some(good);
        }
    }
}

/// `None` if too little of a puzzle is left after trimming.
fn finish(candidate: Candidate, recipe: &Recipe, seed: Seed) -> Option<Generated> {
    let limit = 8 * recipe.states + 1_000;
    let (candidate, solvable) = trim::trimmed(candidate, limit)?;
    let distances = Distances::new(candidate.room);
    let stats = SolutionStats::of(&candidate, &solvable, &distances);
    let states = search_forward(candidate.room, &distances, candidate.start.state, limit).states;
    let is_puzzle = candidate.room.goals.len() > 1 && stats.detour >= LEAST_DETOUR;
    if !is_puzzle || states < recipe.states / 3 || !candidate.suits(recipe) {
        return None;
    }
    let (level, par) = board::build(&candidate, &solvable)?;
    let measures = Measures {
        floor: candidate.room.floor.len(),
        detour: stats.detour,
        changes: candidate.start.pushes.changes.into(),
        traps: stats.traps,
        states,
        score: score::merit(&candidate, &stats, recipe) - score::mismatch(states, recipe),
    };
    Some(Generated { seed, style: recipe.style, level: Arc::new(level), par, measures })
}
