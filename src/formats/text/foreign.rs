//! Finds boards drawn in symbols that are not read here, by their shape alone.
//!
//! Each then keeps its number in the pack, and is refused for its first unknown symbol.

use super::lines::{Block, Line, lines};
use super::scan::Span;
use crate::formats::ReadError;
use crate::formats::budget::Budget;
use crate::formats::limits::MAX_SIDE;
use crate::puzzle::{Cell, Direction};

const FLOOR: [char; 5] = [' ', '\t', '-', '_', '\u{3000}'];
/// The top wall, one row to play in, and the bottom wall.
const FEWEST_ROWS: usize = 3;

/// Searches the text between the boards in `known`, and returns all the boards in order.
pub(super) fn add_boards(
    text: &str,
    known: Vec<Span>,
    budget: &mut Budget,
) -> Result<Vec<Span>, ReadError> {
    let mut spans = Vec::with_capacity(known.len());
    let (mut start, mut line) = (0, 1);
    for next in known.into_iter().map(Some).chain([None]) {
        let end = next.as_ref().map_or(text.len(), |span| span.bytes.start);
        search(&text[start..end], |found| {
            let bytes = start + found.bytes.start..start + found.bytes.end;
            spans.push(Span { bytes, line: line + found.line - 1 });
            budget.add_level()
        })?;
        if let Some(span) = next {
            start = span.bytes.end;
            line = span.line + text[span.bytes.clone()].matches('\n').count();
            spans.push(span);
        }
    }
    Ok(spans)
}

/// Looks at each run of lines that begin and end with the symbol that the first is made of.
fn search(
    gap: &str,
    mut found: impl FnMut(Span) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut run: Vec<Line> = Vec::new();
    let (mut wall, mut first_line) = ('#', 0);
    let end_of_gap = Line { text: "", bytes: gap.len()..gap.len(), block: Block::Outside };
    for (line, number) in lines(gap).chain([end_of_gap]).zip(1..) {
        let row = if line.block == Block::Outside { without_margin(line.text) } else { "" };
        let goes_on = row.starts_with(wall) && row.ends_with(wall) && run.len() <= 2 * MAX_SIDE;
        if !run.is_empty() && goes_on {
            run.push(line);
            continue;
        }
        if let Some(last) = run.iter().rposition(|line| is_edge(without_margin(line.text), wall))
            && is_board(&run[..=last], wall)
        {
            found(Span { bytes: run[0].bytes.start..run[last].bytes.end, line: first_line })?;
        }
        run.clear();
        if is_packed_board(row) {
            found(Span { bytes: line.bytes, line: number })?;
        } else if let Some(first) = row.chars().next().filter(|&first| could_be_wall(first))
            && is_edge(row, first)
        {
            (wall, first_line) = (first, number);
            run.push(line);
        }
    }
    Ok(())
}

/// Takes off the floor outside the walls, and any count of run-length encoding before them.
fn without_margin(line: &str) -> &str {
    let row = line.trim_matches(FLOOR);
    let counted = row.trim_start_matches(is_count_or_floor);
    if counted.starts_with('#') { counted } else { row }
}

fn is_count_or_floor(symbol: char) -> bool {
    symbol.is_ascii_digit() || FLOOR.contains(&symbol)
}

/// Comments and moves make frames too.
fn could_be_wall(symbol: char) -> bool {
    !matches!(symbol, ':' | ';' | '/') && Direction::from_letter(symbol).is_none()
}

/// The top or bottom row of a board: wall and nothing else.
fn is_edge(row: &str, wall: char) -> bool {
    let is_filler = |symbol| FLOOR.contains(&symbol) || (wall == '#' && is_count_or_floor(symbol));
    row.ends_with(wall) && row.chars().all(|symbol| symbol == wall || is_filler(symbol))
}

/// A whole board on one line, such as `6#|#&B.X#|6#`.
fn is_packed_board(line: &str) -> bool {
    if !line.starts_with('#') || !line.contains('|') {
        return false;
    }
    let rows = || line.trim_end_matches('|').split('|').map(without_margin);
    rows().count() >= FEWEST_ROWS
        && rows().all(|row| row.starts_with('#') && row.ends_with('#'))
        && rows().take(1).chain(rows().next_back()).all(|row| is_edge(row, '#'))
        && !rows().all(|row| is_edge(row, '#'))
}

/// A frame holds a board if it has several kinds of piece in it, and is not mostly writing.
fn is_board(frame: &[Line], wall: char) -> bool {
    const KINDS_ON_A_BOARD: usize = 3;
    let mut kinds = Vec::new();
    let (mut filled, mut written) = (0, 0);
    for line in frame {
        let inside = without_margin(line.text).trim_matches(wall);
        let pieces = inside.chars().filter(|symbol| *symbol != wall && !FLOOR.contains(symbol));
        for piece in pieces {
            if kinds.len() < KINDS_ON_A_BOARD && !kinds.contains(&piece) {
                kinds.push(piece);
            }
        }
        filled += usize::from(!inside.trim_matches(FLOOR).is_empty());
        written += usize::from(is_writing(inside, wall));
    }
    let has_known_piece = kinds.iter().any(|&piece| {
        Cell::from_symbol(piece).is_some_and(|cell| cell.has_crate() || cell.has_man())
    });
    let has_pieces = kinds.len() == KINDS_ON_A_BOARD || (kinds.len() == 2 && has_known_piece);
    let is_banner = written * 2 >= filled && !frame.iter().any(|line| is_row_of_a_level(line.text));
    frame.len() >= FEWEST_ROWS && has_pieces && !is_banner
}

/// A crate or a man between walls, in the standard alphabet and nothing else.
fn is_row_of_a_level(text: &str) -> bool {
    text.contains(['$', '@']) && text.chars().all(|symbol| "#$@.*+ ".contains(symbol))
}

/// What a banner says stands clear of its frame, and has a number or a word in it. Against the
/// frame it takes a longer word, since a man, a crate and a goal in letters make a short one.
fn is_writing(inside: &str, wall: char) -> bool {
    let is_padded = inside.starts_with(FLOOR) && inside.ends_with(FLOOR);
    let is_word = |word: &str| {
        let mut letters: Vec<_> = word.chars().take(12).collect();
        letters.sort_unstable();
        letters.dedup();
        let shortest = if word.is_ascii() { 3 } else { 2 };
        letters.len() >= if is_padded { shortest } else { 5 }
    };
    let has_number = || inside.contains(|symbol: char| symbol.is_ascii_digit() && symbol != wall);
    (is_padded && has_number())
        || inside.split(|symbol: char| !symbol.is_alphabetic() || symbol == wall).any(is_word)
}
