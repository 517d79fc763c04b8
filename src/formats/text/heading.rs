//! Which of the lines above a board are its own, and which of those is its title.

use super::prose::{Key, Mark, Prose, prose};
use crate::formats::{Entry, Lurd};
use crate::puzzle::Replay;

/// Where a file puts its titles. Decided once, or every title could shift by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TitleStyle {
    /// A title line above the board, a `Title:` below it, or both.
    Usual,
    /// `; 12` below the board.
    MarkedBelow,
    /// `Title:` above the board.
    PropertyAbove,
}

impl TitleStyle {
    /// `gaps` is the prose before, between and after the boards.
    pub fn of(gaps: &[&str]) -> Self {
        let [header, between @ .., tail] = gaps else {
            return Self::Usual;
        };
        if !between.is_empty()
            && !has_title(tail)
            && has_title(header)
            && between.iter().all(|gap| title_leads(gap))
        {
            Self::PropertyAbove
        } else if marks_trail(header, between, tail) {
            Self::MarkedBelow
        } else {
            Self::Usual
        }
    }
}

fn is_title(line: Prose) -> bool {
    matches!(line, Prose::Property(Key::Title, _))
}

fn has_title(gap: &str) -> bool {
    prose(gap).any(|(_, line)| is_title(line))
}

fn title_leads(gap: &str) -> bool {
    prose(gap).skip_while(|&(_, line)| line != Prose::Blank).any(|(_, line)| is_title(line))
}

/// The last board has a title below it, and either the first has none above it or the titles
/// between the boards cling to the board before.
fn marks_trail(header: &str, between: &[&str], tail: &str) -> bool {
    let said = |gap| prose(gap).map(|(_, line)| line).filter(|&line| line != Prose::Blank);
    let mut below = said(tail);
    let Some(Prose::Marked(last_mark, _)) = below.next() else {
        return false;
    };
    if matches!(below.next(), Some(Prose::Moves(_))) {
        return false;
    }
    let clings = |gap: &&&str| {
        let marks = prose(gap).filter(|(_, line)| matches!(line, Prose::Marked(..))).count();
        let mut lines = prose(gap).map(|(_, line)| line);
        marks == 1
            && matches!(lines.next(), Some(Prose::Marked(..)))
            && lines.last() == Some(Prose::Blank)
    };
    let clinging = between.iter().filter(clings).count();
    let titled_above = match said(header).last() {
        Some(Prose::Marked(mark, _)) => mark >= last_mark,
        Some(Prose::Text(_)) => last_mark == Mark::Remark,
        _ => false,
    };
    let all_marked = between.iter().all(|gap| matches!(said(gap).next(), Some(Prose::Marked(..))));
    clinging * 2 > between.len()
        || (!titled_above && all_marked && (last_mark > Mark::Remark || between.is_empty()))
}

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
}

fn last_paragraph(gap: &str, is_header: bool) -> Paragraph<'_> {
    let mut found = Paragraph::default();
    let (mut after_blank, mut is_first) = (false, true);
    for (start, line) in prose(gap) {
        if line == Prose::Blank {
            (after_blank, found.touches_board) = (true, false);
            continue;
        }
        if !found.touches_board {
            found = Paragraph {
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

pub(super) fn find<'a>(gap: &'a str, style: TitleStyle, previous: Option<&Entry>) -> Heading<'a> {
    let none = Heading { start: gap.len(), title: None };
    let titled = |start, title| Heading { start, title: Some(title) };
    let is_header = previous.is_none();
    match style {
        TitleStyle::Usual => {}
        TitleStyle::MarkedBelow => return none,
        TitleStyle::PropertyAbove => {
            let last_title = prose(gap).filter(|&(_, line)| is_title(line)).last();
            return last_title.map_or(none, |(start, _)| Heading { start, title: None });
        }
    }

    let paragraph = last_paragraph(gap, is_header);
    match (paragraph.length, paragraph.last, paragraph.best_mark) {
        (1, Some((start, Prose::Text(title) | Prose::Marked(_, title))), _) => titled(start, title),
        (1, Some((start, Prose::Moves(word))), _) if !are_moves_on(previous, word) => {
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

/// "Lulu" may be the next level's title. It is a solution only if it reads like one.
fn are_moves_on(previous: Option<&Entry>, word: &str) -> bool {
    const LONGEST_WORD: usize = 12;
    let Some(previous) = previous else {
        return word.len() > LONGEST_WORD;
    };
    let solves = || {
        let is_short = Lurd::length(word).is_ok_and(|length| length <= 10_000);
        let moves = is_short.then(|| word.parse::<Lurd>().ok()).flatten();
        let level = previous.level.as_ref().ok();
        level
            .zip(moves)
            .is_none_or(|(level, moves)| Replay::new(level, moves.directions()).solves())
    };
    word.len() > LONGEST_WORD || (previous.level.is_ok() && solves())
}
