//! Finds a solution by its board, whichever pack holds it.

use std::collections::HashMap;
use std::sync::Arc;

use super::folders::Folders;
use super::packs::{bundled, installed};
use super::progress::{par, pushes_first};
use crate::puzzle::{Fingerprint, Solution};

/// For each board, the solution with the fewest pushes in any bundled, library or system pack.
///
/// Moves are directions from where the man starts, so they suit every copy of a board, however it
/// is indented or spelt.
#[derive(Debug, Default)]
pub(crate) struct SolutionIndex(HashMap<Fingerprint, Arc<Solution>>);

impl SolutionIndex {
    /// Reads every pack and replays its solutions, so it is no work for a frame.
    pub(crate) fn build(folders: &Folders) -> Self {
        let bundled = bundled().iter().filter_map(|pack| pack.id().source(folders));
        let installed = installed(folders).into_iter().map(|(_, source)| source);
        let mut index = Self::default();
        for source in bundled.chain(installed) {
            // The list of packs is where the player hears of one that cannot be read.
            let Ok(pack) = source.read() else { continue };
            for entry in &pack.entries {
                if let (Ok(level), Some(solution)) = (&entry.level, par(entry)) {
                    index.add(level.fingerprint(), solution);
                }
            }
        }
        index
    }

    /// `None` if no pack has a solution to the board.
    pub(crate) fn get(&self, board: Fingerprint) -> Option<&Arc<Solution>> {
        self.0.get(&board)
    }

    fn add(&mut self, board: Fingerprint, solution: Solution) {
        if self.get(board).is_none_or(|best| pushes_first(&solution) < pushes_first(best)) {
            self.0.insert(board, Arc::new(solution));
        }
    }
}
