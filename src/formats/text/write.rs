//! Writes text packs so that they read back the same, whatever their titles and notes say.

use std::io::{self, Write};

use super::lines::{ESCAPE, lines, needs_escape};
use super::prose::{Prose, classify};
use super::rows;
use crate::formats::board::Alphabet;
use crate::formats::pack::{id_in, plain_text};
use crate::formats::{Entry, Pack, Recording};
use crate::puzzle::Draft;

const LINE_WIDTH: usize = 70;

/// Writes boards, titles, authors, notes, solutions and saved games. Levels without a board are
/// left out.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write_sok(pack: &Pack, out: &mut impl Write) -> io::Result<()> {
    write_header(pack, out)?;
    write_notes(&pack.notes, out)?;
    for (entry, draft) in with_boards(pack) {
        write_level(entry, draft, out)?;
        write_level_notes(&entry.notes, out)?;
        entry.recordings.iter().try_for_each(|recording| write_recording(recording, out))?;
    }
    Ok(())
}

/// Writes boards, titles and authors.
///
/// # Errors
///
/// If `out` cannot be written to.
pub fn write_xsb(pack: &Pack, out: &mut impl Write) -> io::Result<()> {
    write_header(pack, out)?;
    with_boards(pack).try_for_each(|(entry, draft)| write_level(entry, draft, out))
}

fn with_boards(pack: &Pack) -> impl Iterator<Item = (&Entry, &Draft)> {
    pack.entries.iter().filter_map(|entry| Some((entry, entry.draft()?)))
}

fn write_header(pack: &Pack, out: &mut impl Write) -> io::Result<()> {
    write_property("Collection", &pack.title, out)?;
    write_property("Author", &pack.author, out)
}

fn write_level(entry: &Entry, draft: &Draft, out: &mut impl Write) -> io::Result<()> {
    let title = plain_text(&entry.title);
    let goes_above = reads_as_itself(&title);
    if goes_above {
        writeln!(out, "\n{title}")?;
    }
    writeln!(out)?;
    for row in draft.rows() {
        // Without a wall, a row needs a visible floor square to be told from a blank or a rule.
        writeln!(out, "{row}{}", if row.contains('#') { "" } else { "-" })?;
    }
    if !goes_above {
        write_property("Title", &title, out)?;
    }
    write_property("Author", &entry.author, out)?;
    write_property("Game", entry.variant().unwrap_or_default(), out)
}

fn write_recording(recording: &Recording, out: &mut impl Write) -> io::Result<()> {
    let title = plain_text(&recording.title);
    let is_remark =
        |line: &str| matches!(classify(line), Some(Prose::Marked(_, text)) if text == title);
    let remark = format!("; {title}");
    let title = if reads_as_itself(&title) {
        &title
    } else if is_remark(&remark) {
        &remark
    } else if recording.kind().is_saved_game() {
        "Saved game"
    } else {
        "Solution"
    };
    writeln!(out, "\n{title}")?;
    // A line ends only before a letter, so that every line has one.
    let mut width = 0;
    let mut has_letter = false;
    for symbol in recording.text.chars() {
        if width >= LINE_WIDTH && has_letter && symbol.is_ascii_alphabetic() {
            writeln!(out)?;
            width = 0;
        }
        has_letter |= symbol.is_ascii_alphabetic();
        width += 1;
        write!(out, "{symbol}")?;
    }
    writeln!(out)?;
    write_notes(&recording.notes, out)
}

/// Whether a line of its own gives this text back, rather than a row, moves or a property.
fn reads_as_itself(title: &str) -> bool {
    title.starts_with(char::is_alphanumeric)
        && rows::classify(title, Alphabet::Standard).is_none()
        && !title.starts_with('X')
        && lines(title).all(|line| line.block == super::lines::Block::Outside)
        && matches!(classify(title), Some(Prose::Text(text) | Prose::Marked(_, text)) if text == title)
}

fn write_property(key: &str, value: &str, out: &mut impl Write) -> io::Result<()> {
    match plain_text(value).as_str() {
        "" => Ok(()),
        value => writeln!(out, "{key}: {value}"),
    }
}

/// Other programs look for a level's number on a line of its own, and not inside a comment.
fn write_level_notes(notes: &str, out: &mut impl Write) -> io::Result<()> {
    let (first, rest) = notes.split_once('\n').unwrap_or((notes, ""));
    let is_number = id_in(first).is_some_and(|id| id.parse::<u64>().is_ok());
    if is_number && classify(first) == Some(Prose::Note(first)) && !rest.starts_with('\n') {
        writeln!(out, "{first}")?;
        return write_notes(rest, out);
    }
    write_notes(notes, out)
}

fn write_notes(notes: &str, out: &mut impl Write) -> io::Result<()> {
    if notes.is_empty() {
        return Ok(());
    }
    writeln!(out, "Comment:")?;
    for line in notes.lines().map(plain_text) {
        if needs_escape(&line) {
            write!(out, "{ESCAPE}")?;
        }
        writeln!(out, "{line}")?;
    }
    writeln!(out, "Comment-End:")
}
