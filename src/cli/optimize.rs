//! `sokoban optimize`: shortens the given moves, or the best solution of each level.

use std::fmt;
use std::time::Instant;

use serde::Serialize;
use thiserror::Error;

use super::args::Optimizing;
use super::bar::level_bar;
use super::limits::{seconds_since, watched};
use super::plurals::score;
use super::{CliError, Output, chosen_entries};
use crate::formats::{
    Entry, Lurd, LurdError, Pack, Recording, RecordingKind, Source, write_lurd, write_sok,
};
use crate::puzzle::{Level, Score, Solution};
use crate::solver::{Measure, NotASolution, Optimized, optimize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Improved,
    Unchanged,
    NoSolution,
    Invalid,
}

#[derive(Serialize)]
struct Row {
    level: usize,
    status: Status,
    solution: Option<String>,
    moves: Option<usize>,
    pushes: Option<usize>,
    proved: bool,
    seconds: f64,
    error: Option<String>,
    /// The level as .sok; the first has the pack's heading too.
    #[serde(skip)]
    text: String,
}

/// Why there is nothing to shorten.
#[derive(Debug, Error)]
enum Unusable {
    #[error("it has no solution to shorten; find one with `sokoban solve`, and give it as --moves")]
    NoSolution,
    #[error(transparent)]
    NotMoves(#[from] LurdError),
    #[error(transparent)]
    NotASolution(#[from] NotASolution),
}

/// Writes each level as soon as it is done, so that an interrupted run loses only one.
pub(super) fn run(
    source: &Source,
    asked: &Optimizing,
    output: &mut Output,
) -> Result<(), CliError> {
    let pack = source.read()?;
    let entries =
        chosen_entries(&pack, source, asked.level, asked.moves.as_ref().map(|_| "--moves"))?;
    output.fail_skipped(&pack, source);
    let (bar, measure) = (level_bar(entries.len()), Measure::from(asked.measure));
    let mut heading = Pack { entries: Vec::new(), ..pack.clone() };

    for (index, entry) in entries {
        let (began, mut entry, number) = (Instant::now(), entry.clone(), index + 1);
        let (mut row, mut news) = (Row::invalid(number, entry.problem(index)), None);
        if let Ok(level) = entry.level.clone() {
            let options = asked.limits.options();
            let shorten = |given: Solution| {
                let search = || optimize(&level, &given.directions(), measure, &options);
                Ok((given.score(), watched(&bar, number, &options.control, search)?))
            };
            match given(&level, &entry, asked.moves.as_deref(), measure).and_then(shorten) {
                Ok((before, best)) => {
                    row.record(before, &best);
                    news = Some(describe(before, &best));
                    add(&best, measure, &mut entry);
                }
                Err(cause) => row.refuse(&cause),
            }
        }
        row.seconds = seconds_since(began);
        let mut text = Vec::new();
        write_sok(&Pack { entries: vec![entry], ..std::mem::take(&mut heading) }, &mut text)?;
        row.text = String::from_utf8_lossy(&text).into_owned();
        bar.suspend(|| {
            match (&row.error, news) {
                (Some(error), _) => output.fail(format_args!("{}: {error}", source.describe())),
                (None, Some(news)) if !output.is_json() => {
                    output.tell(format_args!("level {number}: {news}"));
                }
                _ => {}
            }
            output.row(&row).and_then(|()| output.flush())
        })?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(())
}

fn given(
    level: &Level,
    entry: &Entry,
    moves: Option<&str>,
    measure: Measure,
) -> Result<Solution, Unusable> {
    let checked = |moves: Lurd| Ok(NotASolution::check(level, moves.directions())?);
    if let Some(moves) = moves {
        return checked(moves.parse()?);
    }
    let shorter = |best: Solution, other: Solution| {
        if measure.prefers(other.score(), best.score()) { other } else { best }
    };
    if let Some(best) = entry.solutions().map(|(_, solution)| solution).reduce(shorter) {
        return Ok(best);
    }
    // Any that the file claims is faulty, and the first says how.
    let claimed = entry.recordings.iter().find(|one| one.kind() == RecordingKind::Solution);
    checked(claimed.ok_or(Unusable::NoSolution)?.moves()?)
}

fn describe(before: Score, best: &Optimized) -> String {
    let proof = if best.is_proved { ", proved best" } else { "" };
    match best.solution.score() {
        after if after == before => format!("{}, unchanged{proof}", score(after)),
        after => format!("from {} to {}{proof}", score(before), score(after)),
    }
}

/// The solutions that the level had all stay.
fn add(best: &Optimized, measure: Measure, entry: &mut Entry) {
    if entry.solutions().all(|(_, solution)| solution != best.solution) {
        let Score { moves, pushes } = best.solution.score();
        let first = if measure == Measure::Moves { "moves" } else { "pushes" };
        let title = format!("Solution {moves}/{pushes}, optimised for {first}");
        entry.recordings.push(Recording::of(&title, &best.solution));
    }
}

impl Row {
    fn invalid(level: usize, error: Option<String>) -> Self {
        let (solution, moves, pushes, proved, seconds, text) = Default::default();
        Self {
            level,
            status: Status::Invalid,
            solution,
            moves,
            pushes,
            proved,
            seconds,
            error,
            text,
        }
    }

    fn record(&mut self, before: Score, best: &Optimized) {
        let after = best.solution.score();
        self.status = if after == before { Status::Unchanged } else { Status::Improved };
        self.solution = Some(write_lurd(best.solution.moves().iter().copied()));
        (self.moves, self.pushes) = (Some(after.moves), Some(after.pushes));
        self.proved = best.is_proved;
    }

    fn refuse(&mut self, cause: &Unusable) {
        if matches!(cause, Unusable::NoSolution) {
            self.status = Status::NoSolution;
        }
        self.error = Some(format!("level {}: {cause}", self.level));
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_end())
    }
}
