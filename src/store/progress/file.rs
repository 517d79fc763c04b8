//! The stored form of one board's progress.

use std::path::PathBuf;
use std::sync::Arc;

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::history::{SavedAttempt, StoredAttempt};
use super::level::{Challenge, ImportedSolution, LevelProgress};
use super::lines::KeptLine;
use super::stored_lines::{StoredDeletion, StoredLine};
use crate::formats::{Lurd, plain_text, write_lurd};
use crate::letslogic::Receipt;
use crate::puzzle::{Level, Solution};
use crate::store::document::{Document, VERSION};
use crate::store::fields::{Fields, parse};

/// In the order of the file: what is hardest to find again comes first, in case it is cut off.
#[derive(Serialize)]
struct Stored<'a> {
    version: u32,
    pack: &'a str,
    level: usize,
    title: &'a str,
    /// Lets the moves be checked, and listed, when the pack is gone.
    board: Vec<String>,
    own_best_moves: Option<String>,
    own_best_pushes: Option<String>,
    helped_best_moves: Option<String>,
    helped_best_pushes: Option<String>,
    hint_seen: bool,
    played_at: u64,
    attempt: Option<StoredAttempt>,
    backward: Option<StoredAttempt>,
    turned: bool,
    lines: Vec<StoredLine>,
    imported: Vec<StoredSolution>,
    known: Option<String>,
    par: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_moves: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    deleted: Vec<StoredDeletion>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cleared_at: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    challenge: Option<StoredChallenge>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sent: Vec<Receipt>,
}

/// Its names are found nowhere else in the file, where a damaged one is searched by name.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredChallenge {
    their_moves: String,
    they_had_help: bool,
    met: bool,
    changed_at: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSolution {
    name: String,
    notes: String,
    moves: String,
}

/// The file of one board.
pub(in crate::store) struct ProgressFile {
    pub(super) folder: PathBuf,
    /// The fingerprint of the board. `None` accepts any.
    pub(super) name: Option<String>,
    /// The board, where the caller has it. It stands in for a damaged one in the file.
    pub(super) level: Option<Arc<Level>>,
}

impl ProgressFile {
    /// For bytes that come from no file.
    pub(in crate::store) fn of_any_board() -> Self {
        Self { folder: PathBuf::new(), name: None, level: None }
    }

    fn read_board(&self, text: &str) -> Option<Arc<Level>> {
        let level: Level = parse::<Vec<String>>(text)?.join("\n").parse().ok()?;
        let is_its_own =
            self.name.as_ref().is_none_or(|name| *name == level.fingerprint().to_string());
        is_its_own.then(|| Arc::new(level))
    }
}

impl Document for ProgressFile {
    type Contents = LevelProgress;

    /// Two digits of the name pick a subfolder, so that no folder grows large.
    fn path(&self) -> PathBuf {
        let name = self.name.as_deref().unwrap_or_default();
        self.folder.join(name.get(..2).unwrap_or_default()).join(format!("{name}.ron"))
    }

    fn lock_folder(&self) -> PathBuf {
        self.folder.clone()
    }

    /// Plays every stored move through the rules.
    fn read(&self, fields: &mut Fields) -> Option<LevelProgress> {
        let board = fields.take_with("board", |text| self.read_board(text));
        if board.is_none() {
            fields.reject("board");
        }
        let Some(level) = board.or_else(|| self.level.clone()) else {
            fields.ignore_rest();
            return None;
        };
        let mut progress = LevelProgress::unlabelled(level.clone());
        progress.pack = plain_text(&fields.take::<String>("pack").unwrap_or_default());
        progress.number = fields.take("level").unwrap_or(progress.number);
        progress.title = plain_text(&fields.take::<String>("title").unwrap_or_default());
        progress.hint_seen = fields.take("hint_seen").unwrap_or_default();
        progress.played_at = fields.take("played_at").unwrap_or_default();
        progress.attempt = take_attempt(fields, &level);
        progress.backward = take_backward(fields, &level);
        progress.is_turned = fields.take("turned").unwrap_or_default();
        for kept in fields.take_items("lines", |line: StoredLine| line.replay(&level)) {
            progress.lines.add(kept);
        }
        for gone in fields.take_items("deleted", |gone: StoredDeletion| gone.replay(&level)) {
            progress.lines.add_deleted(gone);
        }
        progress.lines.cleared_at = fields.take("cleared_at").flatten().unwrap_or_default();
        progress.challenge = take_challenge(fields, &level);
        progress.receipts.extend(fields.take_items("sent", Some::<Receipt>));
        let version = fields.search().take("version").unwrap_or(1);
        keep_restarted_lines(&mut progress, version);
        take_solutions(fields, &mut progress, version);
        Some(progress)
    }

    fn to_text(progress: &LevelProgress) -> ron::Result<String> {
        let lurd = |solution: &Solution| write_lurd(solution.moves().iter().copied());
        let imported = progress.imported.iter().map(|imported| StoredSolution {
            name: imported.title.clone(),
            notes: imported.notes.clone(),
            moves: lurd(&imported.solution),
        });
        let stored = Stored {
            version: VERSION,
            pack: &progress.pack,
            level: progress.number,
            title: &progress.title,
            board: progress.level.draft().rows(),
            own_best_moves: progress.own.by_moves.as_deref().map(lurd),
            own_best_pushes: progress.own.by_pushes.as_deref().map(lurd),
            helped_best_moves: progress.helped.by_moves.as_deref().map(lurd),
            helped_best_pushes: progress.helped.by_pushes.as_deref().map(lurd),
            hint_seen: progress.hint_seen,
            played_at: progress.played_at,
            attempt: progress.attempt.as_ref().map(SavedAttempt::stored),
            backward: progress.backward.as_ref().map(SavedAttempt::stored),
            turned: progress.is_turned,
            lines: progress.lines.iter().map(StoredLine::of).collect(),
            imported: imported.collect(),
            known: progress.known.as_deref().map(lurd),
            par: progress.par.as_deref().map(lurd),
            fewest_moves: progress.fewest_moves,
            deleted: progress.lines.deleted().iter().map(StoredDeletion::of).collect(),
            cleared_at: Some(progress.lines.cleared_at).filter(|&time| time > 0),
            challenge: progress.challenge.as_ref().map(|challenge| StoredChallenge {
                their_moves: lurd(&challenge.solution),
                they_had_help: challenge.is_helped,
                met: challenge.is_met,
                changed_at: challenge.changed_at,
            }),
            sent: progress.receipts.iter().copied().collect(),
        };
        // The limit puts each item of a list on one line, as `Fields::take_items` needs.
        ron::ser::to_string_pretty(&stored, PrettyConfig::default().depth_limit(2))
    }
}

fn take_solutions(fields: &mut Fields, progress: &mut LevelProgress, version: u32) {
    let level = progress.level.clone();
    let mut bests = vec![
        ("own_best_moves", false),
        ("own_best_pushes", false),
        ("helped_best_moves", true),
        ("helped_best_pushes", true),
    ];
    // In a later version, `best_moves` could only be what damage left of `helped_best_moves`.
    if version < 2 {
        // Version 1 has one pair of bests, marked as helped if no win came without help.
        let helped = fields.take("helped").unwrap_or(false);
        bests.extend([("best_moves", helped), ("best_pushes", helped)]);
    }
    for (name, helped) in bests {
        if let Some(solution) = take_solution(fields, name, &level) {
            progress.add_solution(&solution, helped);
        }
    }
    progress.par = take_solution(fields, "par", &level);
    progress.known = take_solution(fields, "known", &level);
    progress.fewest_moves = fields.take("fewest_moves").flatten();
    let check = |StoredSolution { name, notes, moves }| {
        Some(ImportedSolution {
            title: plain_text(&name),
            notes,
            solution: verify(&moves, &level)?,
        })
    };
    for imported in fields.take_items("imported", check) {
        progress.add_imported(&imported);
    }
}

fn take_challenge(fields: &mut Fields, level: &Level) -> Option<Challenge> {
    fields.take_with("challenge", |text| {
        let StoredChallenge { their_moves, they_had_help, met, changed_at } =
            parse::<Option<_>>(text)??;
        let solution = verify(&their_moves, level)?;
        Some(Challenge { solution, is_helped: they_had_help, is_met: met, changed_at })
    })
}

fn take_solution(fields: &mut Fields, name: &str, level: &Level) -> Option<Arc<Solution>> {
    let solution = verify(&fields.take::<Option<String>>(name)??, level);
    if solution.is_none() {
        fields.reject(name);
    }
    solution
}

fn verify(moves: &str, level: &Level) -> Option<Arc<Solution>> {
    Solution::verify(level, moves.parse::<Lurd>().ok()?.directions()).map(Arc::new)
}

/// If the moves that could be redone are damaged, those that were made still stand.
fn take_attempt(fields: &mut Fields, level: &Arc<Level>) -> Option<SavedAttempt> {
    let stored = match fields.take::<Option<StoredAttempt>>("attempt") {
        Some(stored) => stored?,
        None => {
            let mut parts = fields.search_before("backward");
            let (done, undone) = (parts.take("done")?, parts.take("undone").unwrap_or_default());
            StoredAttempt { done, undone, ..StoredAttempt::default() }
        }
    };
    let read = |stored: &StoredAttempt| {
        SavedAttempt::of(&stored.replay(level).filter(|attempt| !attempt.level().is_backward())?)
    };
    read(&stored).or_else(|| {
        fields.reject("attempt");
        read(&StoredAttempt { done: stored.done, ..StoredAttempt::default() })
    })
}

fn take_backward(fields: &mut Fields, level: &Arc<Level>) -> Option<SavedAttempt> {
    let attempt = fields.take::<Option<StoredAttempt>>("backward")??.replay(level);
    let attempt = attempt.filter(|attempt| attempt.level().is_backward());
    if attempt.is_none() {
        fields.reject("backward");
    }
    SavedAttempt::of(&attempt?)
}

/// Version 1 has the lines between restarts only in the attempt, where a win would end them. So has
/// version 2 those beyond a restart that was undone.
fn keep_restarted_lines(progress: &mut LevelProgress, version: u32) {
    if version > 2 {
        return;
    }
    for attempt in progress.attempt.iter().chain(&progress.backward) {
        let present = attempt.restarts();
        for (at, line) in attempt.0.lines().into_iter().enumerate() {
            let is_missing = at > present || (at < present && version < 2);
            if is_missing && line.score().pushes > 0 {
                progress.lines.add(KeptLine::new(line));
            }
        }
    }
}
