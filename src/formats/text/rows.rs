//! Whether a line could be a row of a board.

use super::lines::{Block, lines};
use super::numbered;
use crate::formats::board::{Alphabet, is_repeat_syntax};
use crate::formats::rle;
use crate::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// Board symbols, with a wall among them.
    Walled,
    /// Crates or goals without a wall.
    Bare,
    /// A run of `*`: crates that stand in for a wall, or only a rule across the page.
    Stars,
    /// Floor alone, which may also be a rule across the page.
    Floor,
    /// Part of a board only if rows lie on both sides of it.
    Doubtful,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub shape: Shape,
    pub has_man: bool,
    pub has_piece: bool,
    /// It is run-length encoded, and may hold a whole board.
    pub is_packed: bool,
}

pub(super) fn classify(line: &str, alphabet: Alphabet) -> Option<Row> {
    // Other numbers before a row pass for counts here, until the whole board shows what they are.
    let line = match numbered::split(line) {
        Some((0, row)) => row.trim(),
        _ => line.trim(),
    };
    let cell_of = |symbol| if symbol == '\t' { Some(Cell::Empty) } else { alphabet.cell(symbol) };
    let first = line.chars().next()?;
    if cell_of(first).is_none() && !is_repeat_syntax(first) {
        return None;
    }

    let mut row =
        Row { shape: Shape::Doubtful, has_man: false, has_piece: false, is_packed: false };
    let (mut walls, mut letters, mut foreign, mut repeats) = (0, false, false, false);
    let mut last = Cell::Empty;
    for symbol in line.chars() {
        match cell_of(symbol) {
            Some(Cell::Empty) => {}
            Some(cell) => {
                walls += usize::from(cell == Cell::Wall);
                letters |= symbol.is_ascii_alphabetic() && cell != Cell::Wall;
                row.has_man |= cell.has_man();
                row.has_piece |= cell != Cell::Wall;
                last = cell;
            }
            None if is_repeat_syntax(symbol) => repeats = true,
            None => foreign = true,
        }
    }
    let repeats_read = if repeats && !foreign { rle::length(line.chars()) } else { Ok(0) };
    if foreign || repeats_read.is_err_and(|error| !error.is_limit()) {
        let is_walled_in = walls >= 2 && cell_of(first) == Some(Cell::Wall);
        return (is_walled_in && !has_word(line, alphabet))
            .then_some(Row { has_man: false, ..row });
    }
    row.is_packed = line.contains('|') || repeats_read.is_err();

    let is_closed = matches!(last, Cell::Wall | Cell::CrateOnGoal);
    let reads_as_comment = letters || repeats || (walls == 1 && line.starts_with("# "));
    row.shape = match walls {
        0 if letters || (repeats && !row.is_packed && !line.contains(['-', '_'])) => return None,
        0 if !row.has_piece => Shape::Floor,
        0 if line.len() >= 3 && line.bytes().all(|byte| byte == b'*') => Shape::Stars,
        0 if last == Cell::Goal && line.len() >= 3 && line.bytes().all(|byte| byte == b'.') => {
            Shape::Floor
        }
        0 => Shape::Bare,
        _ if !is_closed && reads_as_comment => Shape::Doubtful,
        _ => Shape::Walled,
    };
    Some(row)
}

/// Three different letters together, one of them no board symbol, are a word and not a typing slip.
fn has_word(line: &str, alphabet: Alphabet) -> bool {
    line.split(|symbol: char| !symbol.is_alphabetic()).any(|word| {
        let mut letters: Vec<_> = word.chars().take(8).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= 3 && word.chars().any(|letter| alphabet.cell(letter).is_none())
    })
}

/// Decides for the file as a whole, since `X` and `*` mean different things in each alphabet.
pub(super) fn detect_alphabet(text: &str) -> Alphabet {
    if !text.contains('X') {
        return Alphabet::Standard;
    }
    let (mut hash_rows, mut x_rows) = (0_usize, 0_usize);
    let (mut has_o, mut has_x, mut has_dollar) = (false, false, false);
    let outside = lines(text).filter(|line| line.block == Block::Outside);
    for row in outside.flat_map(|line| line.text.split('|')) {
        let row = row.trim_matches(|c: char| c.is_ascii_digit() || " \t-_".contains(c));
        let only = |wall: char, symbols: &str| {
            row.starts_with(wall)
                && row.ends_with(wall)
                && row.chars().all(|c| c == wall || c.is_ascii_digit() || symbols.contains(c))
        };
        if only('X', " -_.*&@+") {
            x_rows += 1;
        } else if only('#', " -_.*$@+OXobBpP") {
            hash_rows += 1;
            has_o |= row.contains('O');
            has_x |= row.contains(['X', '+']);
            has_dollar |= row.contains(['$', '.']);
        }
    }
    if x_rows >= 3 && x_rows > hash_rows {
        Alphabet::XWalls
    } else if has_o && has_x && !has_dollar {
        Alphabet::XGoals
    } else {
        Alphabet::Standard
    }
}
