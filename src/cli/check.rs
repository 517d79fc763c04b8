use std::fmt;

use serde::Serialize;

use super::plurals::count;
use super::{CliError, Output};
use crate::formats::{Entry, Source};
use crate::puzzle::Draft;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Ok,
    Invalid,
}

#[derive(Serialize)]
struct Row<'a> {
    level: usize,
    title: &'a str,
    author: &'a str,
    status: Status,
    error: Option<String>,
    board: Vec<String>,
    crates: usize,
}

pub(super) fn run(source: &Source, output: &mut Output) -> Result<(), CliError> {
    let pack = source.read()?;
    let (file, playable) = (source.describe(), pack.playable().count());
    let refused = pack.entries.len() - playable;
    if refused > 0 {
        output.mark_failed();
    }
    for (index, entry) in pack.entries.iter().enumerate() {
        output.row(&Row {
            level: index + 1,
            title: &entry.title,
            author: if entry.author.is_empty() { &pack.author } else { &entry.author },
            status: if entry.level.is_ok() { Status::Ok } else { Status::Invalid },
            error: entry.problem(index).map(|problem| format!("{file}: {problem}")),
            board: entry.draft().map(Draft::rows).unwrap_or_default(),
            crates: crates(entry),
        })?;
    }
    output.fail_skipped(&pack, source);
    output.summary(format_args!(
        "{}: {} to play, {refused} refused",
        pack.label(),
        count(playable, "level")
    ))?;
    if let Some(first) = pack.problems().next() {
        let more = if refused > 1 { format!(" (and {} more)", refused - 1) } else { String::new() };
        output.fail(format_args!("{file}: {first}{more}"));
    }
    Ok(())
}

fn crates(entry: &Entry) -> usize {
    match (&entry.level, entry.draft()) {
        (Ok(level), _) => level.crate_count(),
        (_, draft) => {
            draft.map_or(0, |draft| draft.cells().filter(|(_, cell)| cell.has_crate()).count())
        }
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { level, title, .. } = self;
        if let Some(error) = &self.error {
            return write!(f, "{level:>5}  invalid  {error}");
        }
        let width = self.board.iter().map(String::len).max().unwrap_or(0);
        let size = format!("{width} x {}", self.board.len());
        let line =
            format!("{level:>5}  ok       {size:<9}  {:<10}  {title}", count(self.crates, "crate"));
        f.write_str(line.trim_end())
    }
}
