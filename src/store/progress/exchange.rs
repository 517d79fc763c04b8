//! Solutions going into a pack and coming out of one. The player's are told by their titles.

use std::sync::Arc;

use super::bests::{Bests, pushes_first};
use super::level::{ImportedSolution, LevelProgress};
use crate::formats::{Entry, Pack, Recording};
use crate::puzzle::{Score, Solution};

const OWN: &str = "Player's solution";
const HELPED: &str = " (helped)";

impl LevelProgress {
    /// Adds the imported solutions that an entry lacks, and the bests. These take the place of any
    /// from an earlier export, which they include.
    pub(crate) fn export_into(&self, entry: &mut Entry) {
        let mut merged = self.clone();
        add_own(entry, &mut merged);
        entry.recordings.retain(|recording| !is_own(recording));
        let present: Vec<_> = entry.solutions().map(|(_, solution)| solution).collect();
        for ImportedSolution { title, notes, solution } in &self.imported {
            if !present.contains(solution) {
                let mut recording = Recording::of(title, solution);
                recording.notes.clone_from(notes);
                entry.recordings.push(recording);
            }
        }
        export_bests(&merged.own, "", entry);
        export_bests(&merged.helped, HELPED, entry);
    }

    /// Takes the solutions that `entry` has and `twin` lacks, other than the player's. True if any
    /// is new here too.
    pub(in crate::store) fn import_from(&mut self, entry: &Entry, twin: &Entry) -> bool {
        let present: Vec<_> = others(twin).map(|(_, solution)| solution).collect();
        let mut is_any_new = false;
        for (recording, solution) in others(entry).filter(|(_, new)| !present.contains(new)) {
            is_any_new |= self.add_imported(&ImportedSolution {
                title: recording.title.clone(),
                notes: recording.notes.clone(),
                solution: Arc::new(solution),
            });
        }
        is_any_new
    }
}

fn export_bests(bests: &Bests, mark: &str, entry: &mut Entry) {
    let mut add = |kind: &str, best: &Solution| {
        let Score { moves, pushes } = best.score();
        entry.recordings.push(Recording::of(&format!("{OWN}{kind} {moves}/{pushes}{mark}"), best));
    };
    match (&bests.by_moves, &bests.by_pushes) {
        (Some(by_moves), Some(by_pushes)) if by_moves != by_pushes => {
            add(", best by moves", by_moves);
            add(", best by pushes", by_pushes);
        }
        (Some(best), _) => add("", best),
        (None, _) => {}
    }
}

/// The progress that an export wrote into this pack.
pub(in crate::store) fn own_solutions(pack: &Pack) -> Vec<LevelProgress> {
    let mut solved = Vec::new();
    for (index, entry) in pack.entries.iter().enumerate() {
        if entry.recordings.iter().any(is_own)
            && let Some(mut progress) = LevelProgress::new(pack, index)
        {
            add_own(entry, &mut progress);
            solved.extend(progress.is_solved().then_some(progress));
        }
    }
    solved
}

/// The pack's own solution with the fewest pushes.
pub(crate) fn par(entry: &Entry) -> Option<Solution> {
    others(entry).map(|(_, solution)| solution).min_by_key(pushes_first)
}

/// The solutions that are not the player's.
fn others(entry: &Entry) -> impl Iterator<Item = (&Recording, Solution)> {
    entry.solutions().filter(|(recording, _)| !is_own(recording))
}

fn is_own(recording: &Recording) -> bool {
    recording.title.starts_with(OWN)
}

fn add_own(entry: &Entry, progress: &mut LevelProgress) {
    for (recording, solution) in entry.solutions().filter(|(recording, _)| is_own(recording)) {
        progress.add_solution(&Arc::new(solution), recording.title.ends_with(HELPED));
    }
}
