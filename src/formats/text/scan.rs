//! Finds the boards in a text.

use std::ops::Range;

use super::lines::{Block, Line, lines};
use super::rows::{Row, Shape, classify};
use crate::formats::ReadError;
use crate::formats::board::Alphabet;
use crate::formats::budget::Budget;

/// A longer run of rows is far too large for a board, and need not be held in full.
const MAX_RUN: usize = 1 << 20;

/// Where a board lies in the text.
pub(super) struct Span {
    pub bytes: Range<usize>,
    /// Counted from 1.
    pub line: usize,
}

struct Candidate<'a> {
    line: Line<'a>,
    number: usize,
    row: Row,
}

pub(super) fn find_boards(
    text: &str,
    alphabet: Alphabet,
    budget: &mut Budget,
) -> Result<Vec<Span>, ReadError> {
    let mut spans = Vec::new();
    let mut run: Vec<Candidate> = Vec::new();
    let mut comment_above = false;
    let end_of_text = Line { text: "", bytes: text.len()..text.len(), block: Block::Outside };
    for (line, number) in lines(text).chain([end_of_text]).zip(1..) {
        let row = (line.block == Block::Outside).then(|| classify(line.text, alphabet)).flatten();
        if let Some(row) = row {
            run.truncate(MAX_RUN);
            run.push(Candidate { line, number, row });
            continue;
        }
        let is_comment = line.text.trim_ascii_start().starts_with('#');
        if !run.is_empty() {
            mark_end_marks(&mut run);
            for rows in split(trim(&run, comment_above, is_comment)) {
                if let Some(span) = span_of(trim(rows, false, false)) {
                    budget.add_level()?;
                    spans.push(span);
                }
            }
            run.clear();
        }
        comment_above = is_comment;
    }
    Ok(spans)
}

/// A `.`, `$$` or `+---+` at the margin, with nothing but wall beside it, ends a level.
fn mark_end_marks(run: &mut [Candidate]) {
    let indent = |text: &str| text.len() - text.trim_start().len();
    let is_wall =
        |candidate: &Candidate| candidate.row.shape == Shape::Walled && !candidate.row.has_piece;
    let margin = run.iter().map(|candidate| indent(candidate.line.text)).min();
    for at in 1..run.len() {
        let Candidate { line, row, .. } = &run[at];
        if row.shape != Shape::Bare
            || !is_wall(&run[at - 1])
            || !run.get(at + 1).is_none_or(is_wall)
        {
            continue;
        }
        // Floor written at either end shows that it is decoration, and part of the board.
        let text = line.text.trim();
        let mut symbols = text.chars().filter(|symbol| !" -_".contains(*symbol));
        let first = symbols.next();
        if Some(indent(line.text)) == margin
            && text.trim_matches(['-', '_']) == text
            && symbols.all(|symbol| Some(symbol) == first)
        {
            run[at].row = Row { shape: Shape::Floor, has_man: false, has_piece: false, ..*row };
        }
    }
}

/// Drops the lines at either end that only look like rows.
fn trim<'r, 'a>(
    run: &'r [Candidate<'a>],
    comment_above: bool,
    comment_below: bool,
) -> &'r [Candidate<'a>] {
    let run = &run[strays(run.iter(), comment_above)..];
    &run[..run.len() - strays(run.iter().rev(), comment_below)]
}

fn strays<'r, 'a: 'r>(
    edge: impl Iterator<Item = &'r Candidate<'a>>,
    mut by_comment: bool,
) -> usize {
    let mut edge = edge.peekable();
    let mut count = 0;
    while let Some(Candidate { line, row, .. }) = edge.next() {
        let text = line.text.trim();
        let is_stray = match row.shape {
            Shape::Floor | Shape::Doubtful => true,
            Shape::Stars => !edge.peek().is_some_and(|inner| inner.line.text.contains('*')),
            Shape::Walled => by_comment && text == "#",
            Shape::Bare => false,
        };
        if !is_stray {
            break;
        }
        by_comment = text.starts_with('#');
        count += 1;
    }
    count
}

/// Parts levels that have no blank line between them, but a rule, a `#` comment or one packed line each.
fn split<'r, 'a>(run: &'r [Candidate<'a>]) -> Vec<&'r [Candidate<'a>]> {
    let mut parts = Vec::new();
    let (mut start, mut seen_man, mut divider) = (0, false, None);
    for (at, Candidate { row, line, .. }) in run.iter().enumerate() {
        let is_divider = matches!(row.shape, Shape::Floor | Shape::Stars)
            || (row.shape == Shape::Doubtful && !line.text.trim_end().ends_with('#'));
        if is_divider {
            divider = seen_man.then_some(at);
        } else if row.has_man {
            let after_packed =
                seen_man && row.is_packed && run[at - 1].row.is_packed && run[at - 1].row.has_man;
            if let Some(end) = divider.take().or(after_packed.then_some(at)) {
                parts.push(&run[start..end]);
                start = end;
            }
            seen_man = true;
        }
    }
    parts.push(&run[start..]);
    parts
}

/// Walls alone are lettering or a banner, and a line or two without a man is no board either.
fn span_of(rows: &[Candidate]) -> Option<Span> {
    let walled = || rows.iter().filter(|candidate| candidate.row.shape == Shape::Walled);
    let is_whole = |Candidate { row, line, .. }: &Candidate| {
        line.text.contains(['@', '+']) || (row.is_packed && (row.has_piece || line.text.len() > 8))
    };
    // A row with a slip in it still shows that this is a level, which must then be reported.
    let has_piece = |Candidate { row, line, .. }: &Candidate| match row.shape {
        Shape::Doubtful => line.text.contains(['@', '$']),
        shape => shape == Shape::Walled && row.has_piece,
    };
    let is_board = walled().any(is_whole)
        || (rows.len() >= 3 && rows.iter().any(has_piece))
        || (walled().count() >= 2 && rows.iter().any(|candidate| candidate.row.has_man));
    let (first, last) = rows.first().zip(rows.last())?;
    is_board
        .then_some(Span { bytes: first.line.bytes.start..last.line.bytes.end, line: first.number })
}
