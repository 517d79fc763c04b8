//! A text whose levels are in links: this game's own, or those of the Chinese forums.

use super::lines::lines;
use super::mf8;
use super::notes::add_recording;
use crate::formats::budget::Budget;
use crate::formats::{Link, Pack, ReadError, encoding};

/// The levels of every link, in order. `read_boards` reads the text that a link holds.
pub(super) fn read(
    text: &str,
    budget: &mut Budget,
    read_boards: fn(&str, &mut Budget) -> Result<Pack, ReadError>,
) -> Result<Pack, ReadError> {
    let mut all = Pack::default();
    for (line, number) in lines(text).zip(1..) {
        for word in line.text.split_whitespace() {
            let mut pack = if let Some(fragment) = Link::fragment_of(word) {
                let link = Link::read(fragment).map_err(ReadError::BrokenLink)?;
                let mut pack =
                    read_boards(&encoding::decode(&Link::decode(&link.levels))?, budget)?;
                if let Some((first, replay)) = pack.entries.first_mut().zip(link.replay) {
                    let moves: String =
                        replay.directions().iter().map(|way| way.letter()).collect();
                    add_recording(first, "Solution", &moves, budget)?;
                }
                pack
            } else if let Some(board) = mf8::board_in_link(word) {
                read_boards(&board, budget)?
            } else {
                continue;
            };
            pack.entries.iter_mut().for_each(|entry| entry.line = number);
            if all.entries.is_empty() { all = pack } else { all.entries.extend(pack.entries) }
        }
    }
    Ok(all)
}
