//! Makes new levels by search. `docs/generator.md` explains how.
//!
//! A level depends on its [`LevelRequest`] alone: nothing here reads a clock, rounds a float or walks a
//! hash table.

mod area;
mod board;
mod candidate;
mod canonical;
mod daily;
mod difficulty;
pub(crate) mod drawn;
mod evolve;
mod judge;
mod outline;
mod quick;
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
pub(crate) use daily::{Day, NoSuchDay, generate_daily};
pub(crate) use difficulty::Difficulty;
pub(crate) use seed::Seed;
#[cfg(not(target_family = "wasm"))]
pub(crate) use series::generate_series;
pub(crate) use style::Style;

#[cfg(not(target_family = "wasm"))]
use crate::formats::Entry;
use crate::puzzle::{Level, Solution};
use crate::solver::Control;
use candidate::Candidate;
use recipe::Recipe;
use search::{Distances, Solvable, search_forward};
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
    /// It may begin with a room that is built in, which takes far less time.
    pub is_quick: bool,
}

impl LevelRequest {
    /// The request for the next level of a series.
    pub(crate) fn next(self) -> Self {
        Self { seed: self.seed.next(), ..self }
    }

    /// A note for a level file, with the command that makes its `count` levels again.
    pub(crate) fn provenance(self, count: usize) -> String {
        let Self { seed, difficulty, style, is_quick } = self;
        let quick = if is_quick && quick::has_rooms(self) { " --quick" } else { "" };
        let style = style.and_then(|style| style.to_possible_value());
        let style = style.map(|style| format!(" --style {}", style.get_name())).unwrap_or_default();
        format!(
            "Made by sokoban generate --seed {seed} --count {count} --difficulty {difficulty}{style}{quick}"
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

impl Generated {
    pub(crate) fn title(&self) -> String {
        format!("Seed {}", self.seed)
    }

    /// As a level of a pack.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn entry(&self) -> Entry {
        Entry { title: self.title(), ..Entry::with_par(self.level.clone(), &self.par) }
    }
}

/// Makes one level, on the caller's thread. `None` only if `control` stops it.
pub(crate) fn generate(request: LevelRequest, control: &Control) -> Option<Generated> {
    if request.is_quick && quick::has_rooms(request) {
        return quick::generate(request, control);
    }
    let mut dice = Dice::new(request.seed, request.difficulty.into());
    // Rolled even if one is given, so that naming the style of a level gives that same level.
    let style = request.style.unwrap_or(Style::roll(&mut dice));
    while !control.is_stopped() {
        let recipe = Recipe::new(request.difficulty, style, &mut dice);
        if let Some(good) = best_of_run(&recipe, request.seed, &mut dice, control) {
            return Some(good);
        }
    }
    None
}

/// `None` if it is not good enough, or `control` has cut the run short.
fn best_of_run(
    recipe: &Recipe,
    seed: Seed,
    dice: &mut Dice,
    control: &Control,
) -> Option<Generated> {
    let records = evolve::evolve(recipe, dice, control);
    if control.is_stopped() {
        return None;
    }
    let finalists = records.into_iter().rev().filter(|one| one.suits(recipe)).take(FINALISTS);
    let finished = finalists.filter_map(|candidate| {
        let (candidate, solvable) = trim::trimmed(candidate, recipe.most_states())?;
        measured(candidate, &solvable, recipe, seed)
    });
    finished.max_by_key(|made| made.measures.score).filter(|best| best.measures.score >= 0)
}

/// `None` if it is too little of a puzzle.
fn measured(
    candidate: Candidate,
    solvable: &Solvable,
    recipe: &Recipe,
    seed: Seed,
) -> Option<Generated> {
    let limit = recipe.most_states();
    let distances = Distances::new(candidate.room);
    let stats = SolutionStats::of(&candidate, solvable, &distances);
    let states = search_forward(candidate.room, &distances, candidate.start.state, limit).states;
    let is_puzzle = candidate.room.goals.len() > 1 && stats.detour >= LEAST_DETOUR;
    if !is_puzzle || states < recipe.states / 3 || !candidate.suits(recipe) {
        return None;
    }
    let (level, par) = board::build(&candidate, solvable)?;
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
