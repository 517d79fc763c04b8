//! Saved games as lines of play, and lines as saved games.

use super::backward::write_jump;
use super::{BackwardReplay, Lurd, Recording, RecordingKind, write_lurd};
use crate::puzzle::{Level, Line, Replay, Start};

impl Recording {
    /// `*` marks where the line stands, unless that is its end.
    pub(crate) fn of_line(title: String, line: &Line) -> Self {
        let mut text = write_line(line);
        if line.at < line.steps.len() {
            text.insert(text.len() - (line.steps.len() - line.at), '*');
        }
        Self { title, notes: String::new(), text }
    }

    /// `None` if it is no saved game, or the rules refuse any of it.
    pub(crate) fn line(&self, level: &Level) -> Option<Line> {
        let read = |text: &str| match self.kind() {
            RecordingKind::BackwardGame => BackwardReplay::new(level, text).line.ok(),
            RecordingKind::SavedGame => {
                let replay = Replay::new(level, text.parse::<Lurd>().ok()?.directions());
                replay.illegal.is_none().then(|| Line::new(Start::Forward, replay.moves, false))
            }
            RecordingKind::Solution => None,
        };
        let line = read(&self.text)?;
        let made = self.text.split_once('*').and_then(|(made, _)| read(made));
        Some(Line { at: made.map_or(line.at, |made| made.at.min(line.at)), ..line })
    }
}

/// LURD, after its jump if it is played backward.
pub(crate) fn write_line(line: &Line) -> String {
    match line.start {
        Start::Forward => write_lurd(line.moves()),
        Start::Backward(jump) => format!("[{}]{}", write_jump(jump), write_lurd(line.moves())),
    }
}
