use std::fmt;

use serde::Serialize;

use super::plurals::count;
use super::{CliError, Output};
use crate::formats::{natural_order, write_lurd};
use crate::puzzle::Solution;
use crate::store::{Bests, Folders, LevelProgress, ProgressStore, StoreError, tidy};

#[derive(Serialize)]
struct Row<'a> {
    pack: &'a str,
    level: usize,
    title: &'a str,
    best_moves: Option<String>,
    best_pushes: Option<String>,
    in_progress: Option<String>,
    /// It has been solved, but never without help.
    helped: bool,
    own_best_moves: Option<String>,
    own_best_pushes: Option<String>,
    helped_best_moves: Option<String>,
    helped_best_pushes: Option<String>,
}

/// Reading repairs a damaged file, so these commands tidy up as any writer does.
pub(super) fn open_store() -> Result<ProgressStore, StoreError> {
    let folders = Folders::of_user()?;
    tidy(&folders);
    Ok(ProgressStore::new(&folders))
}

pub(super) fn list(output: &mut Output) -> Result<(), CliError> {
    let mut warnings = Vec::new();
    let mut played = open_store()?.load_all(&mut warnings);
    warnings.iter().for_each(|warning| output.fail(warning));
    played.retain(LevelProgress::is_played);
    played.sort_by(|one, other| {
        natural_order(&one.pack, &other.pack).then(one.number.cmp(&other.number))
    });
    played.iter().try_for_each(|progress| output.row(&Row::from(progress)))?;
    let solved = played.iter().filter(|progress| progress.is_solved()).count();
    Ok(output.summary(format_args!("{} played, {solved} solved", count(played.len(), "level")))?)
}

impl<'a> From<&'a LevelProgress> for Row<'a> {
    fn from(progress: &'a LevelProgress) -> Self {
        let (best_moves, best_pushes) = lurds(&progress.bests());
        let (own_best_moves, own_best_pushes) = lurds(&progress.own);
        let (helped_best_moves, helped_best_pushes) = lurds(&progress.helped);
        let attempt = progress.attempt.as_ref().filter(|attempt| attempt.moves().next().is_some());
        Self {
            pack: &progress.pack,
            level: progress.number,
            title: &progress.title,
            best_moves,
            best_pushes,
            in_progress: attempt.map(|attempt| write_lurd(attempt.moves())),
            helped: progress.is_only_helped(),
            own_best_moves,
            own_best_pushes,
            helped_best_moves,
            helped_best_pushes,
        }
    }
}

/// By moves, and by pushes.
fn lurds(bests: &Bests) -> (Option<String>, Option<String>) {
    let lurd = |best: &Solution| write_lurd(best.moves().iter().copied());
    (bests.by_moves.as_deref().map(lurd), bests.by_pushes.as_deref().map(lurd))
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |by_moves: &Option<String>, by_pushes: &Option<String>| {
            let moves = by_moves.as_ref()?.len();
            let pushes = by_pushes.as_ref()?.chars().filter(char::is_ascii_uppercase).count();
            Some(format!("best {}, best {}", count(moves, "move"), count(pushes, "push")))
        };
        let own = describe(&self.own_best_moves, &self.own_best_pushes);
        let helped = describe(&self.helped_best_moves, &self.helped_best_pushes);
        let mut facts = Vec::new();
        match (own, helped) {
            (Some(own), Some(helped)) => facts.push(format!("{own} (with help: {helped})")),
            (Some(own), None) => facts.push(own),
            (None, Some(helped)) => facts.push(format!("{helped}, helped")),
            (None, None) => {}
        }
        if let Some(lurd) = &self.in_progress {
            facts.push(format!("in progress at move {}", lurd.len()));
        }
        let facts = if facts.is_empty() { "begun".to_owned() } else { facts.join(", ") };
        write!(f, "{}: {facts}", format!("{} {} {}", self.pack, self.level, self.title).trim_end())
    }
}
