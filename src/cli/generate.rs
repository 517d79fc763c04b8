use std::fmt;
use std::io;
use std::time::Duration;

use serde::Serialize;

use super::args::{Generating, threads_or_all};
use super::bar::level_bar;
use super::{CliError, Output};
use crate::formats::{Entry, Pack, write_lurd, write_sok};
use crate::generator::{
    Day, Difficulty, Generated, LevelRequest, Measures, Seed, Style, generate_daily,
    generate_series,
};
use crate::solver::Control;

#[derive(Serialize)]
struct Row {
    level: usize,
    seed: Seed,
    difficulty: Difficulty,
    style: Style,
    board: Vec<String>,
    crates: usize,
    solution: String,
    moves: usize,
    pushes: usize,
    #[serde(flatten)]
    measures: Measures,
    /// The level as .sok; the first has the pack's heading too.
    #[serde(skip)]
    text: String,
}

/// Writes each level as soon as it is made, so that an interrupted run leaves a whole pack.
pub(super) fn run(asked: &Generating, output: &mut Output) -> Result<(), CliError> {
    if let Some(day) = asked.daily {
        return daily(day.unwrap_or_else(Day::today), output);
    }
    let seed = asked.seed.unwrap_or_else(Seed::fresh);
    let request = LevelRequest {
        seed,
        difficulty: asked.difficulty,
        style: asked.style,
        is_quick: asked.quick,
    };
    let count = asked.count.get();
    let bar = level_bar(count);
    bar.enable_steady_tick(Duration::from_millis(250));
    let (mut pack, mut number) = (heading(request, count), 0);
    let result = generate_series(request, count, threads_or_all(asked.threads), |made| {
        number += 1;
        pack.entries.push(made.entry());
        let row = Row::new(number, request.difficulty, &made, &std::mem::take(&mut pack))?;
        bar.inc(1);
        bar.suspend(|| output.row(&row).and_then(|()| output.flush()))
    });
    bar.finish_and_clear();
    Ok(result?)
}

fn daily(day: Day, output: &mut Output) -> Result<(), CliError> {
    let Some(made) = generate_daily(day, &Control::default()) else { return Ok(()) };
    let entry = Entry { title: day.title(), notes: day.provenance(), ..made.entry() };
    let pack = Pack { entries: vec![entry], ..Pack::default() };
    Ok(output.row(&Row::new(1, day.difficulty(), &made, &pack)?)?)
}

fn heading(request: LevelRequest, count: usize) -> Pack {
    let title = format!("Difficulty {}, seed {}", request.difficulty, request.seed);
    Pack { title, notes: request.provenance(count), ..Pack::default() }
}

impl Row {
    fn new(level: usize, difficulty: Difficulty, made: &Generated, sok: &Pack) -> io::Result<Self> {
        let mut text = Vec::new();
        write_sok(sok, &mut text)?;
        Ok(Self {
            level,
            seed: made.seed,
            difficulty,
            style: made.style,
            board: made.level.draft().rows(),
            crates: made.level.crate_count(),
            solution: write_lurd(made.par.moves().iter().copied()),
            moves: made.par.score().moves,
            pushes: made.par.score().pushes,
            measures: made.measures,
            text: String::from_utf8_lossy(&text).into_owned(),
        })
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.trim_end())
    }
}
