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
/// In place of "Player's", once the player has said that it is not theirs.
const SOMEONES: &str = "Someone's solution";

/// Whose a file's solutions and saved games are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    Player,
    /// Anybody's export has the same titles, so the game takes this until it has asked.
    Others,
    /// The player's where their titles say so.
    ByTitle,
}

impl Owner {
    fn has(self, recording: &Recording) -> bool {
        self == Self::Player || (self == Self::ByTitle && is_own(recording))
    }
}

impl LevelProgress {
    /// Adds the imported solutions that an entry lacks, the bests and the lines. These take the place
    /// of any from an earlier export, which they include.
    pub(crate) fn export_into(&self, entry: &mut Entry) {
        let mut merged = self.clone();
        merged.take_earlier_export(entry);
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

    /// But for what the player has cleared since, or has said is somebody else's.
    fn take_earlier_export(&mut self, entry: &Entry) {
        for (recording, solution) in entry.solutions().filter(|(recording, _)| is_own(recording)) {
            let is_disowned = self.imported.iter().any(|other| *other.solution == solution);
            if !is_disowned && self.lines.cleared_at == 0 {
                self.add_solution(&Arc::new(solution), recording.title.ends_with(HELPED));
            }
        }
        for kept in own_games(entry, Owner::ByTitle, Owner::ByTitle) {
            if self.lines.iter().all(|known| known.id != kept.id) {
                self.lines.add(kept);
            }
        }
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
        let in_twin: Vec<_> = saved_games(twin, Owner::ByTitle).map(|kept| kept.id).collect();
        for kept in saved_games(entry, Owner::ByTitle).filter(|kept| kept.line.is_helped()) {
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
        if entry.recordings.iter().any(|recording| owner.has(recording))
            && let Some(mut progress) = LevelProgress::new(pack, index)
        {
            add_own(entry, owner, &mut progress);
            let has_any = progress.is_solved() || progress.lines.iter().next().is_some();
            all.extend(has_any.then_some(progress));
        }
    }
    all
}

/// What the titles in this pack give as the player's, kept as somebody else's.
pub(in crate::store) fn disowned_progress(pack: &Pack) -> Vec<LevelProgress> {
    let of_entry = |(index, entry): (usize, &Entry)| {
        let mut progress = LevelProgress::new(pack, index)?;
        for (recording, solution) in entry.solutions().filter(|(recording, _)| is_own(recording)) {
            progress.add_imported(&ImportedSolution {
                title: format!(
                    "{SOMEONES}{}",
                    recording.title.strip_prefix(OWN).unwrap_or_default()
                ),
                notes: recording.notes.clone(),
                solution: Arc::new(solution),
            });
        }
        own_games(entry, Owner::ByTitle, Owner::Others).for_each(|kept| progress.lines.add(kept));
        Some(progress)
    };
    let exported = pack.entries.iter().enumerate().filter(|(_, entry)| has_own_titles(entry));
    exported.filter_map(of_entry).collect()
}

/// Whether any of its moves come from an export of this game.
pub(crate) fn has_own_titles(entry: &Entry) -> bool {
    entry.recordings.iter().any(is_own)
}

/// Whether it has a sound solution or saved game that is not `owner`'s.
pub(crate) fn has_unclaimed(entry: &Entry, owner: Owner) -> bool {
    let is_game = |recording: &Recording| {
        !owner.has(recording)
            && entry.level.as_ref().is_ok_and(|level| recording.line(level).is_some())
    };
    entry.solutions().any(|(recording, _)| !owner.has(recording))
        || entry.recordings.iter().any(is_game)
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
        None => (title, true, false),
    };
    let helped = helped || !owner.has(recording);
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

/// The saved games that are `chosen`'s, read as `owner`'s.
fn own_games(entry: &Entry, chosen: Owner, owner: Owner) -> impl Iterator<Item = KeptLine> {
    let recordings = entry.recordings.iter().filter(move |recording| chosen.has(recording));
    recordings.filter_map(move |recording| saved_game(entry, recording, owner))
}

fn add_own(entry: &Entry, owner: Owner, progress: &mut LevelProgress) {
    for (recording, solution) in entry.solutions().filter(|(recording, _)| owner.has(recording)) {
        progress.add_solution(&Arc::new(solution), recording.title.ends_with(HELPED));
    }
    own_games(entry, owner, owner).for_each(|kept| progress.lines.add(kept));
}
