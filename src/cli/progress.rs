use std::fmt;
use std::sync::Arc;

use serde::Serialize;

use super::args::Format;
use super::{CliError, Output, convert};
use crate::formats::{Source, natural_order, write_lurd};
use crate::puzzle::Solution;
use crate::store::{Folders, LevelProgress, ProgressStore};
use crate::wording::count;

#[derive(Serialize)]
struct Row<'a> {
    pack: &'a str,
    level: usize,
    title: &'a str,
    best_moves: Option<String>,
    best_pushes: Option<String>,
    in_progress: Option<String>,
    helped: bool,
}

pub(super) fn list(output: &mut Output) -> Result<(), CliError> {
    let mut warnings = Vec::new();
    let mut played = ProgressStore::new(&Folders::of_user()?).load_all(&mut warnings);
    warnings.iter().for_each(|warning| output.fail(warning));
    played.retain(|progress| progress.is_solved() || progress.attempt.is_some());
    played.sort_by(|one, other| {
        natural_order(&one.pack, &other.pack).then(one.number.cmp(&other.number))
    });
    played.iter().try_for_each(|progress| output.row(&Row::from(progress)))?;
    let solved = played.iter().filter(|progress| progress.is_solved()).count();
    Ok(output.summary(format_args!("{} played, {solved} solved", count(played.len(), "level")))?)
}

pub(super) fn export(source: &Source, output: &mut Output) -> Result<(), CliError> {
    let mut pack = source.read()?;
    let (store, mut warnings) = (ProgressStore::new(&Folders::of_user()?), Vec::new());
    for entry in &mut pack.entries {
        let stored = entry
            .level
            .as_ref()
            .ok()
            .and_then(|level| store.load(level.fingerprint(), &mut warnings));
        if let Some(progress) = stored {
            progress.export_into(entry);
        }
    }
    warnings.iter().for_each(|warning| output.fail(warning));
    convert::write(&pack, source, Format::Sok, output)
}

impl<'a> From<&'a LevelProgress> for Row<'a> {
    fn from(progress: &'a LevelProgress) -> Self {
        let lurd = |best: &Option<Arc<Solution>>| {
            best.as_ref().map(|best| write_lurd(best.moves().iter().copied()))
        };
        Self {
            pack: &progress.pack,
            level: progress.number,
            title: &progress.title,
            best_moves: lurd(&progress.best_moves),
            best_pushes: lurd(&progress.best_pushes),
            in_progress: progress
                .attempt
                .as_ref()
                .map(|attempt| write_lurd(attempt.moves()))
                .filter(|moves| !moves.is_empty()),
            helped: progress.helped,
        }
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pushes = |lurd: &String| lurd.chars().filter(char::is_ascii_uppercase).count();
        let facts = [
            self.best_moves.as_ref().map(|lurd| format!("best {}", count(lurd.len(), "move"))),
            self.best_pushes.as_ref().map(|lurd| format!("best {}", count(pushes(lurd), "push"))),
            self.helped.then(|| "helped".to_owned()),
            self.in_progress.as_ref().map(|lurd| format!("in progress at move {}", lurd.len())),
        ];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        let facts = if facts.is_empty() { "begun".to_owned() } else { facts.join(", ") };
        write!(f, "{}: {facts}", format!("{} {} {}", self.pack, self.level, self.title).trim_end())
    }
}
