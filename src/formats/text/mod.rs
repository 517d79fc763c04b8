//! Text packs: `.sok`, `.xsb`, `.txt` and their kin.
//!
//! The boards are found first. Each stretch of prose between two of them is then split in two: the
//! notes and solutions of the level before, and the heading of the level after.

mod foreign;
mod heading;
mod layout;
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
use super::{Entry, Pack, ReadError, variant};
use layout::Layout;
use lines::lines;

pub(super) fn read(text: &str, budget: &mut Budget) -> Result<Pack, ReadError> {
    let alphabet = rows::detect_alphabet(text);
    let spans = scan::find_boards(text, alphabet, budget)?;
    let spans = foreign::add_boards(text, spans, budget)?;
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
    let layout = Layout::of(&gaps);

    let mut pack_variant = None;
    let mut last_heading = "";
    pack.entries.reserve_exact(spans.len());
    for ((board, span), gap) in boards.into_iter().zip(&spans).zip(&gaps) {
        let heading = heading::find(gap, &layout, pack.entries.last());
        let (before, own) = gap.split_at(heading.start);
        if let Some(previous) = pack.entries.last_mut() {
            notes::read_level_notes(before, layout.titles, previous, budget)?;
            inherit_variant(previous, [last_heading, before], pack_variant);
        } else {
            notes::read_pack_notes(before, &mut pack);
            pack_variant = notes::games(before).find_map(variant::named);
        }
        let mut entry = Entry::new(board.into_level(alphabet));
        entry.line = span.line;
        notes::read_heading(own, heading.title, &mut entry);
        pack.entries.push(entry);
        last_heading = own;
    }
    if let Some((last, gap)) = pack.entries.last_mut().zip(gaps.last()) {
        notes::read_level_notes(gap, layout.titles, last, budget)?;
        inherit_variant(last, [last_heading, gap], pack_variant);
    }
    Ok(pack)
}

/// A level is for its pack's game, unless its own prose names one.
fn inherit_variant(entry: &mut Entry, own_prose: [&str; 2], pack_variant: Option<&str>) {
    let Some(name) = pack_variant else { return };
    let mut games = own_prose.into_iter().flat_map(notes::games);
    if !games.any(|game| variant::is_sokoban(game) || variant::named(game).is_some()) {
        notes::refuse_as_variant(entry, name);
    }
}
