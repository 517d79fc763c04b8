//! Text packs: `.sok`, `.xsb`, `.txt` and their kin.
//!
//! The boards are found first. Each stretch of prose between two of them is then split in two: the
//! notes and solutions of the level before, and the heading of the level after.

mod foreign;
mod heading;
mod layout;
mod lines;
mod links;
mod mf8;
mod moves_above;
mod notes;
mod numbered;
mod prose;
mod rows;
mod scan;
mod write;

pub(super) use notes::add_recording;
pub use write::{write_sok, write_xsb};

use super::board::BoardText;
use super::budget::Budget;
use super::{Entry, Pack, ReadError, variant};
use layout::{Layout, TitleStyle};

/// Links count only where there is no board, since a level's notes may well link to it.
pub(super) fn read(text: &str, budget: &mut Budget) -> Result<Pack, ReadError> {
    let pack = read_boards(&mf8::in_standard_alphabet(text), budget)?;
    if pack.entries.is_empty() { links::read(text, budget, read_boards) } else { Ok(pack) }
}

fn read_boards(text: &str, budget: &mut Budget) -> Result<Pack, ReadError> {
    let alphabet = rows::detect_alphabet(text);
    let spans = scan::find_boards(text, alphabet, budget)?;
    let spans = foreign::add_boards(text, spans, budget)?;
    let mut pack = Pack::default();
    if spans.is_empty() {
        return Ok(pack);
    }
    let write_out =
        |span: &scan::Span| BoardText::new(numbered::rows(&text[span.bytes.clone()]), budget);
    let boards: Vec<_> = spans.iter().map(write_out).collect::<Result<_, _>>()?;

    let entry = |(board, span): (BoardText, &scan::Span)| Entry {
        line: span.line,
        ..Entry::new(board.into_level(alphabet))
    };
    let entries: Vec<_> = boards.into_iter().zip(&spans).map(entry).collect();

    let starts = [0].into_iter().chain(spans.iter().map(|span| span.bytes.end));
    let ends = spans.iter().map(|span| span.bytes.start).chain([text.len()]);
    let mut gaps: Vec<_> = starts.zip(ends).map(|(start, end)| &text[start..end]).collect();
    let (mut parted, mut above_boards) = (Vec::new(), Vec::new());
    if moves_above::is_its_way(&gaps, &entries) {
        parted.extend(gaps.iter().map(|gap| moves_above::part(gap)));
    }
    for (above, gap) in parted.iter().zip(&mut gaps).take(entries.len()) {
        above_boards.push(above.moves.as_str());
        *gap = &above.rest;
    }
    let layout = Layout::of(&gaps);

    let mut pack_variant = None;
    let mut last_heading = "";
    pack.entries.reserve_exact(spans.len());
    for (mut entry, gap) in entries.into_iter().zip(&gaps) {
        let heading = heading::find(gap, &layout, pack.entries.last());
        let (before, own) = gap.split_at(heading.start);
        if let Some(previous) = pack.entries.last_mut() {
            notes::read_level_notes(before, layout.titles, previous, budget)?;
            inherit_variant(previous, [last_heading, before], pack_variant);
        } else {
            notes::read_pack_notes(before, &mut pack);
            pack_variant = notes::games(before).find_map(variant::named);
        }
        notes::read_heading(own, heading.title, &mut entry);
        pack.entries.push(entry);
        last_heading = own;
    }
    if let Some((last, gap)) = pack.entries.last_mut().zip(gaps.last()) {
        notes::read_level_notes(gap, layout.titles, last, budget)?;
        inherit_variant(last, [last_heading, gap], pack_variant);
    }
    for (entry, moves) in pack.entries.iter_mut().zip(above_boards) {
        notes::read_level_notes(moves, TitleStyle::Usual, entry, budget)?;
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
