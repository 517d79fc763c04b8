//! Makes new levels by search. `docs/generator.md` explains how.
//!
//! A level depends on its [`Order`] alone: nothing here reads a clock, rounds a float or walks a
//! hash table.

mod area;
mod board;
mod candidate;
mod difficulty;
mod evolve;
mod judge;
mod likeness;
mod outline;
mod recipe;
mod room;
mod score;
mod search;
mod seed;
mod series;
mod style;
mod traits;
mod trim;

use std::sync::Arc;

use clap::ValueEnum;
use serde::Serialize;

pub use difficulty::Difficulty;
pub use likeness::Likeness;
pub use seed::Seed;
pub use series::generate_series;
pub use style::Style;

use crate::formats::{Entry, Recording};
use crate::puzzle::{Level, Solution};
use crate::solver::Control;
use candidate::Candidate;
use recipe::Recipe;
use search::{Distances, search_forward};
use seed::Dice;
use traits::Traits;

/// How many of a run's best levels are trimmed, in case trimming spoils the very best.
const FINALISTS: usize = 3;
const LEAST_DETOUR: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub seed: Seed,
    pub difficulty: Difficulty,
    /// If there is none, the seed chooses.
    pub style: Option<Style>,
}

impl Order {
    pub fn next(self) -> Self {
        Self { seed: self.seed.next(), ..self }
    }

    /// A note for a level file, with the command that makes its `count` levels again.
    pub fn provenance(self, count: usize) -> String {
        let Self { seed, difficulty, style } = self;
        let style = style.and_then(|style| style.to_possible_value());
        let style = style.map(|style| format!(" --style {}", style.get_name())).unwrap_or_default();
        format!(
            "Made by sokoban generate --seed {seed} --count {count} --difficulty {difficulty}{style}"
        )
    }
}

pub struct Generated {
    pub seed: Seed,
    pub style: Style,
    pub level: Arc<Level>,
    /// Has the fewest pushes, and of such solutions the fewest moves.
    pub par: Solution,
    pub measures: Measures,
}

#[derive(Clone, Copy, Serialize)]
pub struct Measures {
    pub floor: usize,
    pub detour: usize,
    pub changes: usize,
    pub traps: usize,
    pub states: usize,
    pub score: i32,
}

impl Generated {
    /// As a level of a pack, titled with its seed.
    pub fn entry(&self) -> Entry {
        let mut entry = Entry::new(Ok(self.level.clone()));
        entry.title = format!("Seed {}", self.seed);
        let score = self.par.score();
        let title = format!("Solution {}/{}", score.moves, score.pushes);
        entry.recordings.push(Recording::of(&title, &self.par));
        entry
    }
}

/// `None` only if `control` stops it.
pub fn generate(order: Order, control: &Control) -> Option<Generated> {
    let mut dice = Dice::new(order.seed, order.difficulty.into());
    // Rolled even if one is given, so that naming the style of a level gives that same level.
    let style = order.style.unwrap_or(Style::roll(&mut dice));
    loop {
        let recipe = Recipe::new(order.difficulty, style, &mut dice);
        let records = evolve::evolve(&recipe, &mut dice, control);
        if control.is_stopped() {
            return None;
        }
        let finalists = records.into_iter().rev().filter(|one| one.suits(&recipe)).take(FINALISTS);
        let finished = finalists.filter_map(|candidate| finish(candidate, &recipe, order.seed));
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
    let traits = Traits::of(&candidate, &solvable, &distances);
    let states = search_forward(candidate.room, &distances, candidate.start.state, limit).states;
    let is_puzzle = candidate.room.goals.len() > 1 && traits.detour >= LEAST_DETOUR;
    if !is_puzzle || states < recipe.states / 3 || !candidate.suits(recipe) {
        return None;
    }
    let (level, par) = board::build(&candidate, &solvable)?;
    let measures = Measures {
        floor: candidate.room.floor.len(),
        detour: traits.detour,
        changes: candidate.start.pushes.changes.into(),
        traps: traits.traps,
        states,
        score: score::merit(&candidate, &traits, recipe) - score::mismatch(states, recipe),
    };
    Some(Generated { seed, style: recipe.style, level: Arc::new(level), par, measures })
}
