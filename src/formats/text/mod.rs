//! Text packs: `.sok`, `.xsb`, `.txt` and their kin.
//!
//! The boards are found first. Each stretch of prose between two of them is then split in two: the
//! notes and solutions of the level before, and the heading of the level after.

mod heading;
mod lines;
mod notes;
mod prose;
mod rows;
mod scan;
mod write;

pub(super) use notes::add_recording;
pub use write::{write_sok, write_xsb};

use super::board::BoardText;
use super::limits::Budget;
use super::{Entry, Pack, ReadError};
use heading::TitleStyle;
use lines::lines;

pub(super) fn read(text: &str, budget: &mut Budget) -> Result<Pack, ReadError> {
    let alphabet = rows::detect_alphabet(text);
    let spans = scan::find_boards(text, alphabet, budget)?;
    let mut pack = Pack::default();
    if spans.is_empty() {
        return Ok(pack);
    }
    let write_out = |span: &scan::Span| {
        BoardText::new(lines(&text[span.bytes.clone()]).map(|line| line.text), budget)
    };
    let boards: Vec<_> = spans.iter().map(write_out).collect::<Result<_, _>>()?;

    let starts = [0].into_iter().chain(spans.iter().map(|span| span.bytes.end));
    let ends = spans.iter().map(|span| span.bytes.start).chain([text.len()]);
    let gaps: Vec<_> = starts.zip(ends).map(|(start, end)| &text[start..end]).collect();
    let style = TitleStyle::of(&gaps);

    pack.entries.reserve_exact(spans.len());
    for ((board, span), gap) in boards.into_iter().zip(&spans).zip(&gaps) {
        let heading = heading::find(gap, style, pack.entries.last());
        let (before, own) = gap.split_at(heading.start);
        match pack.entries.last_mut() {
            Some(previous) => notes::read_level_notes(before, style, previous, budget)?,
            None => notes::read_pack_notes(before, &mut pack),
        }
        let mut entry = Entry::new(board.into_level(alphabet));
        entry.line = span.line;
        notes::read_heading(own, heading.title, &mut entry);
        pack.entries.push(entry);
    }
    if let Some((last, gap)) = pack.entries.last_mut().zip(gaps.last()) {
        notes::read_level_notes(gap, style, last, budget)?;
    }
    Ok(pack)
}
