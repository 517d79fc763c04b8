//! The stored form of one board's progress.

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{LevelProgress, SavedAttempt};
use crate::formats::{Lurd, plain_text, write_lurd};
use crate::puzzle::{Level, Solution};
use crate::store::document::VERSION;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ProgressFile {
    version: u32,
    pack: String,
    level: usize,
    title: String,
    /// Lets the moves be checked, and listed, when the pack is gone.
    board: Vec<String>,
    best_moves: Option<String>,
    best_pushes: Option<String>,
    helped: bool,
    #[serde(default)]
    par: Option<String>,
    attempt: Option<History>,
}

#[derive(Serialize, Deserialize)]
struct History {
    done: String,
    undone: String,
}

impl From<&LevelProgress> for ProgressFile {
    fn from(progress: &LevelProgress) -> Self {
        let lurd = |best: &Option<Arc<Solution>>| {
            best.as_ref().map(|best| write_lurd(best.moves().iter().copied()))
        };
        Self {
            version: VERSION,
            pack: progress.pack.clone(),
            level: progress.number,
            title: progress.title.clone(),
            board: progress.level.draft().rows(),
            best_moves: lurd(&progress.best_moves),
            best_pushes: lurd(&progress.best_pushes),
            helped: progress.helped,
            par: lurd(&progress.par),
            attempt: progress
                .attempt
                .as_ref()
                .map(SavedAttempt::to_text)
                .map(|(done, undone)| History { done, undone }),
        }
    }
}

impl ProgressFile {
    /// Plays every stored move through the rules. If any fails, the error holds what was sound.
    pub fn replay(self, path: &Path) -> Result<LevelProgress, Option<Box<LevelProgress>>> {
        let level: Arc<Level> = self.board.join("\n").parse().map(Arc::new).map_err(|_| None)?;
        if path.file_stem().is_none_or(|name| *name != *level.fingerprint().to_string()) {
            return Err(None);
        }
        let attempt = self
            .attempt
            .map(|History { done, undone }| SavedAttempt::from_text(level.clone(), &done, &undone));
        let mut is_whole = attempt.as_ref().is_none_or(Option::is_some);
        let verify = |text: &String| {
            Solution::verify(&level, text.parse::<Lurd>().ok()?.directions()).map(Arc::new)
        };
        let mut progress = LevelProgress {
            level: level.clone(),
            par: self.par.as_ref().and_then(verify),
            pack: plain_text(&self.pack),
            number: self.level,
            title: plain_text(&self.title),
            best_moves: None,
            best_pushes: None,
            helped: false,
            attempt: attempt.flatten(),
        };
        for text in self.best_moves.iter().chain(&self.best_pushes) {
            match verify(text) {
                Some(solution) => progress.add_solution(&solution, self.helped),
                None => is_whole = false,
            }
        }
        if is_whole { Ok(progress) } else { Err(Some(Box::new(progress))) }
    }
}
