//! Which of the lines above a board are its own, and which of those is its title.

use super::layout::{Layout, Place, TitleStyle, has_key};
use super::notes::is_label;
use super::prose::{Key, Mark, Prose, classify, could_be_word, names_moves, prose};
use crate::formats::{Entry, Lurd};
use crate::puzzle::Replay;

/// The end of a gap, from `start` on, belongs to the board below it.
pub(super) struct Heading<'a> {
    pub start: usize,
    pub title: Option<&'a str>,
}

/// The last run of lines in a gap that has no blank among them.
#[derive(Default)]
struct Paragraph<'a> {
    start: usize,
    length: usize,
    last: Option<(usize, Prose<'a>)>,
    best_mark: Option<(usize, Mark, &'a str)>,
    title_property: Option<usize>,
    has_moves: bool,
    is_first: bool,
    /// A blank line parts it from the board above.
    is_detached: bool,
    touches_board: bool,
    /// The line before it announces moves, as "Solution" does.
    is_announced: bool,
}

/// The properties and notes from `own_start` on are known to be the board's, and are looked past.
fn last_paragraph(gap: &str, is_header: bool, own_start: usize) -> Paragraph<'_> {
    let mut found = Paragraph::default();
    let (mut after_blank, mut is_first) = (false, true);
    for (start, line) in prose(gap) {
        if line == Prose::Blank {
            (after_blank, found.touches_board) = (true, false);
            continue;
        }
        let is_property = has_key(line, Key::Author) || has_key(line, Key::Game);
        if start >= own_start && (is_property || matches!(line, Prose::Note(_) | Prose::Fence)) {
            continue;
        }
        if !found.touches_board {
            let is_announced = !found.has_moves
                && found.length == 1
                && matches!(found.last, Some((_, Prose::Text(text))) if names_moves(text));
            found = Paragraph {
                is_announced,
                start,
                is_first,
                is_detached: after_blank,
                touches_board: true,
                ..Paragraph::default()
            };
            is_first = false;
        }
        found.length += 1;
        found.last = Some((start, line));
        match line {
            // In a file's header the remarks come first; between boards they follow the title.
            Prose::Marked(mark, text) => {
                let wins = |(_, best, _)| {
                    mark > best || (mark == best && (is_header || !found.is_detached))
                };
                if found.best_mark.is_none_or(wins) {
                    found.best_mark = Some((start, mark, text));
                }
            }
            Prose::Moves(_) | Prose::TitledMoves(..) => {
                (found.has_moves, found.best_mark) = (true, None)
            }
            Prose::Property(Key::Title, _) => found.title_property = Some(start),
            _ => {}
        }
    }
    found
}

pub(super) fn find<'a>(gap: &'a str, layout: &Layout, previous: Option<&Entry>) -> Heading<'a> {
    let is_header = previous.is_none();
    // The first line of the board's own properties, and the first of their paragraph.
    let (mut start, mut paragraph_start) = (gap.len(), gap.len());
    let mut take = |place: Place| {
        let before = &gap[place.paragraph_start..place.start];
        let is_whole = !is_header
            && place.blanks_above > 0
            && !prose(before).any(|(_, line)| has_key(line, Key::Title));
        start = start.min(if is_whole { place.paragraph_start } else { place.start });
        paragraph_start = paragraph_start.min(place.paragraph_start);
    };
    let leading =
        |key| Place::find(gap, key).filter(|place| is_header || place.could_lead(layout.titles));
    for &(key, distance) in &layout.keys_above {
        if let Some(place) = leading(key).filter(|place| place.blanks_below <= distance) {
            take(place);
        }
    }
    if layout.titles == TitleStyle::PropertyAbove
        && let Some(place) = leading(Key::Title)
    {
        take(place);
        return Heading { start, title: None };
    }

    let has_properties = start < gap.len();
    let is_pack_name = is_header && has_properties && !layout.has_title_lines;
    if layout.titles == TitleStyle::MarkedBelow || is_pack_name {
        return Heading { start, title: None };
    }
    let paragraph = last_paragraph(gap, is_header, paragraph_start);
    let is_note_above = has_properties && !is_header && !paragraph.is_detached;
    if is_note_above && paragraph.start < paragraph_start {
        return Heading { start, title: None };
    }
    let heading = find_title_line(gap, &paragraph, previous);
    Heading { start: heading.start.min(start), ..heading }
}

fn find_title_line<'a>(
    gap: &'a str,
    paragraph: &Paragraph<'a>,
    previous: Option<&Entry>,
) -> Heading<'a> {
    let none = Heading { start: gap.len(), title: None };
    let titled = |start, title| Heading { start, title: Some(title) };
    let is_header = previous.is_none();
    match (paragraph.length, paragraph.last, paragraph.best_mark) {
        (1, Some((start, Prose::Text(title) | Prose::Marked(_, title))), _) => titled(start, title),
        (1, Some((start, Prose::Moves(word))), _) if is_title(word, paragraph, previous) => {
            titled(start, word)
        }
        (2.., Some((start, Prose::Moves(word))), _)
            if paragraph.touches_board && is_label(word) =>
        {
            titled(start, word)
        }
        (2.., _, Some((start, mark, title))) => {
            let is_pack_blurb =
                is_header && paragraph.is_first && mark == Mark::Remark && !paragraph.touches_board;
            let is_placed = is_header || paragraph.is_detached || paragraph.touches_board;
            // `Title:` goes with the board above, and so does whatever stands before it.
            if is_pack_blurb || !is_placed || paragraph.title_property.is_some_and(|at| at > start)
            {
                return none;
            }
            let is_whole = paragraph.is_detached
                && !is_header
                && !paragraph.has_moves
                && paragraph.title_property.is_none();
            let starts_marked =
                || matches!(prose(&gap[paragraph.start..]).next(), Some((_, Prose::Marked(..))));
            titled(if is_whole && starts_marked() { paragraph.start } else { start }, title)
        }
        _ => none,
    }
}

/// "Lulu" may be the next level's title. It is moves only if it stands and reads like them.
fn is_title(word: &str, paragraph: &Paragraph, previous: Option<&Entry>) -> bool {
    if !could_be_word(word) {
        return false;
    }
    let Some(previous) = previous else {
        return true;
    };
    if is_label(word) || (paragraph.is_detached && paragraph.touches_board) {
        return true;
    }
    let is_one_of_a_series = matches!(classify(&previous.title), Some(Prose::Moves(_)));
    let stands_as_a_title = paragraph.is_detached || paragraph.touches_board;
    !paragraph.is_announced
        && ((is_one_of_a_series && stands_as_a_title) || !could_solve(word, previous))
}

fn could_solve(word: &str, entry: &Entry) -> bool {
    /// Longer moves are not replayed, which keeps reading quick. No title looks like them.
    const MOST_REPLAYED: usize = 10_000;
    let (Ok(level), Ok(length)) = (&entry.level, Lurd::length(word)) else {
        return false;
    };
    length > MOST_REPLAYED
        || word.parse::<Lurd>().is_ok_and(|moves| Replay::new(level, moves.directions()).solves())
}
