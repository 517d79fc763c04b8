//! `sokoban solve`: one row for each level, as soon as its search ends.

use std::fmt;
use std::time::Instant;

use serde::Serialize;

use super::args::{Count, Solving};
use super::bar::level_bar;
use super::limits::{seconds_since, watched};
use super::plurals::score;
use super::{CliError, Output, chosen_entries};
use crate::formats::{Lurd, Source, write_lurd};
use crate::puzzle::{Level, Position, Replay, Score};
use crate::solver::{Options, Verdict, solve};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Solved,
    Unsolvable,
    GaveUp,
    Invalid,
}

#[derive(Serialize)]
struct Row {
    level: usize,
    status: Status,
    solution: Option<String>,
    moves: Option<usize>,
    pushes: Option<usize>,
    seconds: f64,
    error: Option<String>,
}

pub(super) fn run(source: &Source, asked: &Solving, output: &mut Output) -> Result<(), CliError> {
    let pack = source.read()?;
    let entries =
        chosen_entries(&pack, source, asked.level, asked.from.as_ref().map(|_| "--from"))?;
    output.fail_skipped(&pack, source);
    let bar = level_bar(entries.len());

    let (mut solved, count) = (0, entries.len());
    for (index, entry) in entries {
        let began = Instant::now();
        let mut row = Row {
            level: index + 1,
            status: Status::Invalid,
            solution: None,
            moves: None,
            pushes: None,
            seconds: 0.0,
            error: entry.problem(index),
        };
        if let Ok(level) = &entry.level {
            match starting_position(level, asked.from.as_deref()) {
                Ok(start) => {
                    let options = Options {
                        fewest_pushes: asked.optimal == Some(Count::Pushes),
                        fewest_moves: asked.optimal == Some(Count::Moves),
                        ..asked.limits.options()
                    };
                    let search = || solve(level, &start, &options);
                    row.record(level, &start, watched(&bar, index + 1, &options.control, search))
                }
                Err(cause) => row.error = Some(format!("level {}: in --from, {cause}", index + 1)),
            }
        }
        row.seconds = seconds_since(began);
        if row.status == Status::Solved {
            solved += 1
        } else {
            output.mark_failed()
        }
        bar.suspend(|| {
            row.error
                .iter()
                .for_each(|error| output.tell(format_args!("{}: {error}", source.describe())));
            output.row(&row).and_then(|()| output.flush())
        })?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(output.summary(format_args!("{solved} of {count} solved"))?)
}

pub(super) fn starting_position(
    level: &Level,
    from: Option<&str>,
) -> Result<Position, Box<dyn std::error::Error>> {
    let replay = Replay::new(level, from.unwrap_or_default().parse::<Lurd>()?.directions());
    replay.illegal.map_or(Ok(replay.end), |illegal| Err(illegal.into()))
}

impl Row {
    fn record(&mut self, level: &Level, start: &Position, verdict: Verdict) {
        self.status = match verdict {
            Verdict::Unsolvable => Status::Unsolvable,
            Verdict::GaveUp => Status::GaveUp,
            Verdict::Solved(directions) => {
                let moves = Replay::from_position(level, start.clone(), &directions).moves;
                (self.moves, self.pushes) =
                    (Some(moves.len()), Some(moves.iter().filter(|made| made.is_push).count()));
                self.solution = Some(write_lurd(moves));
                Status::Solved
            }
        };
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let status = match self.status {
            Status::Solved => "solved",
            Status::Unsolvable => "unsolvable",
            Status::GaveUp => "gave up",
            Status::Invalid => "invalid",
        };
        write!(f, "{:>5}  {status:<10}  {:>7.3} s", self.level, self.seconds)?;
        match (&self.solution, self.moves.zip(self.pushes)) {
            (Some(solution), Some((moves, pushes))) => {
                write!(f, "  {}\n{solution}", score(Score { moves, pushes }))
            }
            _ => Ok(()),
        }
    }
}
