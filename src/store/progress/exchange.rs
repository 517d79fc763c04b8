//! The player's own solutions inside a pack, told from anyone else's by their titles.

use std::sync::Arc;

use super::LevelProgress;
use crate::formats::{Entry, Pack, Recording};
use crate::puzzle::{Score, Solution};

const OWN: &str = "Player's solution";
const HELPED: &str = "(helped)";

impl LevelProgress {
    /// Adds the bests to an entry, in place of any from an earlier export that they include.
    pub(crate) fn export_into(&self, entry: &mut Entry) {
        let mut merged = self.clone();
        add_own(entry, &mut merged);
        entry.recordings.retain(|recording| !is_own(recording));
        let bests = match (&merged.best_moves, &merged.best_pushes) {
            (Some(moves), Some(pushes)) if moves != pushes => {
                vec![(", best by moves", moves), (", best by pushes", pushes)]
            }
            (best, _) => best.iter().map(|best| ("", best)).collect(),
        };
        for (kind, best) in bests {
            let Score { moves, pushes } = best.score();
            let help = if merged.helped { HELPED } else { "" };
            entry.recordings.push(Recording::of(
                format!("{OWN}{kind} {moves}/{pushes} {help}").trim_end(),
                best,
            ));
        }
    }
}

/// The progress that an export wrote into this pack.
pub fn own_solutions(pack: &Pack) -> impl Iterator<Item = LevelProgress> + '_ {
    let exported =
        pack.entries.iter().enumerate().filter(|(_, entry)| entry.recordings.iter().any(is_own));
    exported.filter_map(|(index, entry)| {
        let mut progress = LevelProgress::new(pack, index)?;
        add_own(entry, &mut progress);
        progress.is_solved().then_some(progress)
    })
}

/// The pack's own solution with the fewest pushes.
pub fn par(entry: &Entry) -> Option<Solution> {
    let others = entry.solutions().filter(|(recording, _)| !is_own(recording));
    others
        .map(|(_, solution)| solution)
        .min_by_key(|solution| (solution.score().pushes, solution.score().moves))
}

fn is_own(recording: &Recording) -> bool {
    recording.title.starts_with(OWN)
}

fn add_own(entry: &Entry, progress: &mut LevelProgress) {
    for (recording, solution) in entry.solutions().filter(|(recording, _)| is_own(recording)) {
        progress.add_solution(&Arc::new(solution), recording.title.ends_with(HELPED));
    }
}
