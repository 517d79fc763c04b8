//! Solutions and lines going into a pack and coming out of one. The player's are told by their titles.

use std::sync::Arc;

use super::bests::{Bests, pushes_first};
use super::level::{ImportedSolution, LevelProgress};
use super::lines::KeptLine;
use crate::formats::{Entry, Pack, Recording};
use crate::puzzle::{Line, Score, Solution};

const OWN: &str = "Player's solution";
const OWN_GAME: &str = "Player's saved game";
const PINNED: &str = " (pinned)";
const HELPED: &str = " (helped)";

/// Whose a file's solutions and saved games are, where their titles do not say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    Others,
    Player,
}

impl LevelProgress {
    /// Adds the imported solutions that an entry lacks, the bests and the lines. These take the place
    /// of any from an earlier export, which they include.
    pub(crate) fn export_into(&self, entry: &mut Entry) {
        let mut merged = self.clone();
        add_own(entry, Owner::Others, &mut merged);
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
        merged.export_lines(entry);
    }

    fn export_lines(mut self, entry: &mut Entry) {
        for line in self.attempts().map(|attempt| attempt.line()).collect::<Vec<_>>() {
            self.lines.keep(line);
        }
        let bests =
            [&self.own, &self.helped].map(|bests| bests.by_moves.iter().chain(&bests.by_pushes));
        let bests: Vec<_> = bests.into_iter().flatten().collect();
        let present: Vec<_> = saved_games(entry, Owner::Player).collect();
        for KeptLine { id, line, name, is_pinned, .. } in self.lines.iter() {
            let is_best = bests.iter().any(|best| line.moves().eq(best.moves().iter().copied()));
            let is_theirs = line.is_helped() && present.iter().any(|same| same.id == *id);
            if is_theirs || (is_best && !is_pinned && name.is_empty()) {
                continue;
            }
            let mut title = OWN_GAME.to_owned();
            if !name.is_empty() {
                title += &format!(" \"{name}\"");
            }
            title.extend(is_pinned.then_some(PINNED));
            title.extend(line.is_helped().then_some(HELPED));
            entry.recordings.push(Recording::of_line(title, line));
        }
    }

    /// Takes the solutions and saved games that `entry` has and `twin` lacks, other than the
    /// player's. True if any is new here too.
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
        let in_twin: Vec<_> = saved_games(twin, Owner::Others).map(|kept| kept.id).collect();
        for kept in saved_games(entry, Owner::Others).filter(|kept| kept.line.is_helped()) {
            if !in_twin.contains(&kept.id) && self.lines.iter().all(|old| old.id != kept.id) {
                self.lines.add(kept);
                is_any_new = true;
            }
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

/// The player's progress that this pack holds.
pub(in crate::store) fn own_progress(pack: &Pack, owner: Owner) -> Vec<LevelProgress> {
    let mut all = Vec::new();
    for (index, entry) in pack.entries.iter().enumerate() {
        if entry.recordings.iter().any(|recording| owner == Owner::Player || is_own(recording))
            && let Some(mut progress) = LevelProgress::new(pack, index)
        {
            add_own(entry, owner, &mut progress);
            let has_any = progress.is_solved() || progress.lines.iter().next().is_some();
            all.extend(has_any.then_some(progress));
        }
    }
    all
}

/// Whether it has a sound solution or saved game whose title does not say that it is the player's.
pub(crate) fn has_unclaimed(entry: &Entry) -> bool {
    let is_game = |recording: &Recording| {
        !is_own(recording)
            && entry.level.as_ref().is_ok_and(|level| recording.line(level).is_some())
    };
    others(entry).next().is_some() || entry.recordings.iter().any(is_game)
}

/// Those of other people count as help.
pub(crate) fn saved_games(entry: &Entry, owner: Owner) -> impl Iterator<Item = KeptLine> {
    entry.recordings.iter().filter_map(move |recording| saved_game(entry, recording, owner))
}

fn saved_game(entry: &Entry, recording: &Recording, owner: Owner) -> Option<KeptLine> {
    let (line, title) = (recording.line(entry.level.as_ref().ok()?)?, recording.title.as_str());
    let (name, is_pinned, helped) = match title.strip_prefix(OWN_GAME) {
        Some(rest) => {
            let (name, marks) = rest.rsplit_once('"').unwrap_or(("", rest));
            (
                name.strip_prefix(" \"").unwrap_or(name),
                marks.contains(PINNED),
                marks.contains(HELPED),
            )
        }
        None => (title, true, owner == Owner::Others),
    };
    let mut kept =
        KeptLine::new(Line { at: line.at, ..Line::new(line.start, line.moves(), helped) });
    (kept.name, kept.is_pinned) = (name.to_owned(), is_pinned);
    Some(kept)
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
    recording.title.starts_with(OWN) || recording.title.starts_with(OWN_GAME)
}

fn add_own(entry: &Entry, owner: Owner, progress: &mut LevelProgress) {
    let counts = |recording: &Recording| owner == Owner::Player || is_own(recording);
    for (recording, solution) in entry.solutions().filter(|(recording, _)| counts(recording)) {
        progress.add_solution(&Arc::new(solution), recording.title.ends_with(HELPED));
    }
    for recording in entry.recordings.iter().filter(|recording| counts(recording)) {
        if let Some(kept) = saved_game(entry, recording, owner) {
            progress.lines.add(kept);
        }
    }
}
