//! From the lines of one board to a level.

use std::borrow::Cow;
use std::sync::Arc;

use super::budget::Budget;
use super::limits::MAX_SIDE;
use super::{Fault, ReadError, Refusal, rle};
use crate::puzzle::{Cell, Draft, Level, LevelError, Square};

/// Room for the largest board, with as much again for its margin.
const MAX_SYMBOLS: usize = 2 * MAX_SIDE * (MAX_SIDE + 1);

/// The symbols that a file writes its boards in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    Standard,
    /// `X` wall, `*` crate, `&` crate on a goal.
    XWalls,
    /// `O` crate, `X` goal.
    XGoals,
}

impl Alphabet {
    pub(super) fn cell(self, symbol: char) -> Option<Cell> {
        match (self, symbol) {
            (_, '-' | '_') => Some(Cell::Empty),
            (Self::XWalls, 'X') => Some(Cell::Wall),
            (Self::XWalls, '*') | (Self::XGoals, 'O') | (Self::Standard, 'o' | 'b') => {
                Some(Cell::Crate)
            }
            (Self::XWalls, '&') | (Self::Standard, 'B') => Some(Cell::CrateOnGoal),
            (Self::XWalls, '#') | (Self::XGoals, '.') => None,
            (Self::XGoals, 'X') => Some(Cell::Goal),
            (Self::Standard, 'p') => Some(Cell::Man),
            (Self::Standard, 'P') => Some(Cell::ManOnGoal),
            _ => Cell::from_symbol(symbol),
        }
    }
}

pub(super) fn is_repeat_syntax(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '(' | ')' | '|')
}

/// A board as text, one row a line, with its repeats written out.
///
/// Writing every board out before any is judged lets a pack that is too large fail quickly.
pub(super) struct BoardText(Result<String, Fault>);

impl BoardText {
    pub(super) fn new<'a>(
        lines: impl Iterator<Item = &'a str>,
        budget: &mut Budget,
    ) -> Result<Self, ReadError> {
        let mut text = String::new();
        let written = lines.into_iter().try_for_each(|line| write_out(line.trim_end(), &mut text));
        let (width, height) =
            text.lines().fold((0, 0), |(width, height), row| (row.len().max(width), height + 1));
        let area = width.min(MAX_SIDE) * MAX_SIDE.min(height);
        budget.add_symbols(text.len().max(area))?;
        text.shrink_to_fit();
        Ok(Self(written.map(|()| text)))
    }

    pub(super) fn into_level(self, alphabet: Alphabet) -> Result<Arc<Level>, Refusal> {
        let text = self.0?;
        let indent = common_indent(&text);
        let rows = || text.lines().map(|row| row.strip_prefix(indent).unwrap_or(row));
        let Some(tabbed) = rows().position(has_tab_before_symbol) else {
            return read_rows(rows().map(Cow::from), alphabet);
        };
        // Editors put tab stops every four or eight columns. Trust one only if the other fails.
        let with_stops =
            |every| read_rows(text.lines().map(|row| expand_tabs(row, every)), alphabet);
        match (with_stops(4), with_stops(8)) {
            (Ok(level), Err(_)) | (Err(_), Ok(level)) => Ok(level),
            (narrow, wide) if narrow == wide => narrow,
            _ => Err(Fault::AmbiguousTab(tabbed + 1).into()),
        }
    }
}

fn write_out(line: &str, text: &mut String) -> Result<(), Fault> {
    let room = MAX_SYMBOLS.saturating_sub(text.len());
    let length = line.contains(is_repeat_syntax).then(|| rle::length(line.chars()));
    match length {
        Some(Err(error)) if error.is_limit() => return Err(Fault::Repeats(error)),
        Some(Ok(length)) if length < room => {
            let rows = rle::expand(line.chars()).map_err(Fault::Repeats)?;
            text.push_str(&rows.strip_suffix('|').unwrap_or(&rows).replace('|', "\n"));
        }
        // A stray digit is reported later, as the unknown symbol that it is.
        None | Some(Err(_)) if line.len() < room => text.push_str(line),
        _ => return Err(LevelError::TooLarge.into()),
    }
    text.push('\n');
    Ok(())
}

fn is_blank(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '-' | '_')
}

fn has_tab_before_symbol(row: &str) -> bool {
    row.trim_end_matches(is_blank).contains('\t')
}

fn common_indent(text: &str) -> &str {
    let drawn = text.lines().filter(|row| !row.chars().all(is_blank));
    let indents = drawn.map(|row| &row[..row.len() - row.trim_start_matches([' ', '\t']).len()]);
    let shared =
        |one: &str, other: &str| one.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    indents.reduce(|one, other| &one[..shared(one, other)]).unwrap_or("")
}

fn expand_tabs(row: &str, every: usize) -> Cow<'_, str> {
    let mut spaced = String::new();
    for symbol in row.chars() {
        match symbol {
            '\t' => spaced.push_str(&" ".repeat(every - spaced.len() % every)),
            _ => spaced.push(symbol),
        }
    }
    spaced.into()
}

fn read_rows<'a>(
    rows: impl Iterator<Item = Cow<'a, str>>,
    alphabet: Alphabet,
) -> Result<Arc<Level>, Refusal> {
    let mut cells = Vec::new();
    let (mut capital_bs, mut plain_crates, mut bare_goals) = (0, 0, 0);
    for (row, line) in rows.enumerate() {
        let line = line.trim_end_matches(is_blank);
        let mut row_cells = Vec::with_capacity(line.len());
        for (column, symbol) in line.chars().enumerate() {
            let cell = alphabet.cell(symbol).ok_or_else(|| unknown(symbol, column, row))?;
            capital_bs += usize::from(symbol == 'B');
            plain_crates += usize::from(cell == Cell::Crate);
            bare_goals += usize::from(matches!(cell, Cell::Goal | Cell::ManOnGoal));
            row_cells.push(cell);
        }
        cells.push(row_cells);
    }
    if plain_crates == 0 && capital_bs > 0 && capital_bs == bare_goals {
        return Err(Fault::AmbiguousAlphabet.into());
    }

    let draft = Draft::new(&cells)?;
    Level::new(&draft).map(Arc::new).map_err(|error| {
        let fault =
            if is_hexagonal(&draft) { Fault::Variant("Hexoban".into()) } else { error.into() };
        Refusal { fault, draft: Some(draft) }
    })
}

fn unknown(symbol: char, column: usize, row: usize) -> LevelError {
    match (i16::try_from(column), i16::try_from(row)) {
        (Ok(column), Ok(row)) => {
            LevelError::UnknownSymbol { symbol, square: Square::new(column, row) }
        }
        _ => LevelError::TooLarge,
    }
}

/// Hexoban is written on the dark squares of a chessboard.
fn is_hexagonal(draft: &Draft) -> bool {
    const FEWEST_SYMBOLS: usize = 10;
    let mut counts = [0, 0];
    for (square, _) in draft.cells().filter(|&(_, cell)| cell != Cell::Empty) {
        counts[usize::from((square.row + square.column) % 2 == 0)] += 1;
    }
    counts.contains(&0) && counts[0] + counts[1] >= FEWEST_SYMBOLS
}
