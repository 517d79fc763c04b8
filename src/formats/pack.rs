use std::sync::Arc;

use super::{Fault, FileError, Problem, Recording, RecordingKind, backward};
use crate::puzzle::{Draft, Level, Solution};

/// The levels of one file, folder or zip.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Pack {
    /// The name of the file, without its extension.
    pub name: String,
    /// Empty if the file gives none; likewise every other text here.
    pub title: String,
    /// The author of every level that names none.
    pub author: String,
    /// Whatever else the file says before its first level.
    pub notes: String,
    /// In file order, refused levels included.
    pub entries: Vec<Entry>,
    /// The files of a zip or folder that seem to hold levels but could not be read.
    pub skipped: Vec<FileError>,
}

impl Pack {
    /// The title, or failing that the file's name.
    pub fn label(&self) -> &str {
        if self.title.is_empty() { &self.name } else { &self.title }
    }

    pub(crate) fn author_of<'a>(&'a self, entry: &'a Entry) -> &'a str {
        if entry.author.is_empty() { &self.author } else { &entry.author }
    }

    /// That of each level that was refused, in file order.
    pub(crate) fn problems(&self) -> impl Iterator<Item = Problem> + '_ {
        self.entries.iter().enumerate().filter_map(|(index, entry)| entry.problem_at(index))
    }

    /// If no level can be played, the problem with the first.
    pub fn why_unplayable(&self) -> Option<String> {
        self.fatal_problem().map(|problem| problem.to_string())
    }

    /// Likewise, as a value.
    pub(crate) fn fatal_problem(&self) -> Option<Problem> {
        if self.playable().next().is_some() { None } else { self.problems().next() }
    }

    /// The levels that can be played, each with its index among the entries.
    pub fn playable(&self) -> impl Iterator<Item = (usize, &Arc<Level>)> {
        let entries = self.entries.iter().enumerate();
        entries.filter_map(|(index, entry)| Some((index, entry.level.as_ref().ok()?)))
    }
}

/// One level of a pack, playable or not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Empty if the file gives none.
    pub title: String,
    /// Empty if the level names none, and then [`Pack::author`] applies.
    pub author: String,
    /// Whatever else the file says about the level.
    pub notes: String,
    /// The level, or why it cannot be played.
    pub level: Result<Arc<Level>, Refusal>,
    /// Its solutions and saved games, in file order.
    pub recordings: Vec<Recording>,
    /// The file that it came from, if the pack is a zip or a folder.
    pub file: Option<Arc<str>>,
    /// The line on which its board starts, counted from 1.
    pub line: usize,
}

impl Entry {
    /// An entry with nothing but its level.
    pub fn new(level: Result<Arc<Level>, Refusal>) -> Self {
        let (title, author, notes) = Default::default();
        Self { title, author, notes, level, recordings: Vec::new(), file: None, line: 0 }
    }

    /// With nothing but its level and that solution.
    pub(crate) fn with_par(level: Arc<Level>, par: &Solution) -> Self {
        let title = format!("Solution {}/{}", par.score().moves, par.score().pushes);
        Self { recordings: vec![Recording::of(&title, par)], ..Self::new(Ok(level)) }
    }

    /// Whether its notes say what it is there to teach.
    pub(crate) fn is_lesson(&self) -> bool {
        self.notes.lines().any(|line| line.starts_with("Lesson:"))
    }

    /// What its first `ID:` line gives, which is its number on LetsLogic.
    pub(crate) fn id(&self) -> Option<&str> {
        self.notes.lines().find_map(id_in)
    }

    /// The board as written. A level refused for its size or its symbols has none.
    pub fn draft(&self) -> Option<&Draft> {
        match &self.level {
            Ok(level) => Some(level.draft()),
            Err(refusal) => refusal.draft.as_ref(),
        }
    }

    /// Why it cannot be played, and where: "level 12, line 140: no man".
    pub fn problem(&self, index: usize) -> Option<String> {
        self.problem_at(index).map(|problem| problem.to_string())
    }

    /// Likewise, as a value.
    pub(crate) fn problem_at(&self, index: usize) -> Option<Problem> {
        let fault = self.level.as_ref().err()?.fault.clone();
        Some(Problem { number: index + 1, line: self.line, file: self.file.clone(), fault })
    }

    /// The solutions that do solve the level. A complete backward game is one, turned round. No
    /// other saved game is among them, even if it would solve the level.
    pub fn solutions(&self) -> impl Iterator<Item = (&Recording, Solution)> {
        self.recordings.iter().filter_map(|recording| {
            let level = self.level.as_ref().ok()?;
            let solution = match recording.kind() {
                RecordingKind::Solution => {
                    Solution::verify(level, recording.moves().ok()?.directions())
                }
                RecordingKind::BackwardGame => backward::solution_of(level, recording.text()),
                RecordingKind::SavedGame => None,
            };
            Some((recording, solution?))
        })
    }

    /// The other game that it belongs to, if it was refused for that.
    pub(super) fn variant(&self) -> Option<&str> {
        match &self.level {
            Err(Refusal { fault: Fault::Variant(game), .. }) => Some(game),
            _ => None,
        }
    }

    pub(super) fn refuse(&mut self, fault: Fault) {
        self.level = Err(Refusal { fault, draft: self.draft().cloned() });
    }
}

/// A level that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// What is wrong with it.
    pub fault: Fault,
    /// The board as written, if it could be read.
    pub draft: Option<Draft>,
}

impl<F: Into<Fault>> From<F> for Refusal {
    fn from(fault: F) -> Self {
        Self { fault: fault.into(), draft: None }
    }
}

/// One trimmed line, with nothing in it that could command a terminal or that XML forbids.
pub(crate) fn plain_text(text: &str) -> String {
    let kept = text.chars().filter_map(|symbol| match symbol {
        '\t' | '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => None,
        _ if symbol.is_control() => None,
        _ => super::encoding::plain_space(symbol),
    });
    kept.collect::<String>().trim().to_owned()
}

pub(super) fn id_in(line: &str) -> Option<&str> {
    let (name, value) = line.split_once([':', '：'])?;
    name.trim().eq_ignore_ascii_case("id").then(|| value.trim())
}

pub(super) fn add_note(notes: &mut String, line: &str) {
    if !notes.is_empty() {
        notes.push('\n');
    }
    notes.push_str(&plain_text(line));
}
