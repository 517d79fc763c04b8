//! Where a file puts the titles and properties of its levels: above the boards, or below them.
//!
//! This is decided once for the file, or every title and author could shift by one level.

use super::prose::{Key, Mark, Prose, could_be_word, names_moves, prose};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum TitleStyle {
    /// A title line above the board, a `Title:` below it, or both.
    #[default]
    Usual,
    /// `; 12` below the board.
    MarkedBelow,
    /// `Title:` above the board.
    PropertyAbove,
}

#[derive(Default)]
pub(super) struct Layout {
    pub titles: TitleStyle,
    /// Which of `Author:` and `Game:` stand above their boards, and by how many blanks at most.
    pub keys_above: Vec<(Key, usize)>,
    /// Whether any line between the boards could be a title.
    pub has_title_lines: bool,
}

impl Layout {
    /// `gaps` is the prose before, between and after the boards.
    pub(super) fn of(gaps: &[&str]) -> Self {
        let [header, between @ .., tail] = gaps else {
            return Self::default();
        };
        let above = |key, titles| {
            if follows_board(tail, key) {
                None
            } else {
                distance_above(header, between, key, titles)
            }
        };
        let titles = if above(Key::Title, TitleStyle::PropertyAbove).is_some() {
            TitleStyle::PropertyAbove
        } else if marks_trail(header, between, tail) {
            TitleStyle::MarkedBelow
        } else {
            TitleStyle::Usual
        };
        let keys = [Key::Author, Key::Game].into_iter();
        let keys_above = keys.filter_map(|key| Some((key, above(key, titles)?))).collect();
        let has_title_lines = between
            .iter()
            .flat_map(|gap| prose(gap))
            .any(|(_, line)| matches!(line, Prose::Text(_) | Prose::Marked(..) | Prose::Moves(_)));
        Self { titles, keys_above, has_title_lines }
    }
}

/// Where the last line with some key stands in a gap. A run of blank lines counts as one blank.
pub(super) struct Place {
    pub start: usize,
    pub paragraph_start: usize,
    pub blanks_above: usize,
    pub blanks_below: usize,
    is_in_last_paragraph: bool,
    /// It stands before moves, or straight after them.
    is_with_moves: bool,
}

impl Place {
    pub(super) fn find(gap: &str, key: Key) -> Option<Self> {
        if !gap.contains([':', '：', '=']) {
            return None;
        }
        let mut found: Option<Self> = None;
        let (mut blanks, mut paragraph_start, mut after_moves) = (0, 0, false);
        let (mut after_blank, mut last_text) = (false, "");
        for (start, line) in prose(gap) {
            if line == Prose::Blank {
                blanks += usize::from(!after_blank);
                after_blank = true;
                continue;
            }
            if after_blank {
                (paragraph_start, after_moves, after_blank) = (start, false, false);
            }
            let is_moves = match line {
                Prose::Moves(moves) => !could_be_word(moves) || names_moves(last_text),
                _ => matches!(line, Prose::TitledMoves(..)),
            };
            if let Prose::Text(text) | Prose::Marked(_, text) = line {
                last_text = text;
            }
            after_moves |= is_moves;
            if has_key(line, key) {
                found = Some(Self {
                    start,
                    paragraph_start: if after_moves { start } else { paragraph_start },
                    blanks_above: blanks,
                    blanks_below: 0,
                    is_in_last_paragraph: true,
                    is_with_moves: after_moves,
                });
            } else if let Some(place) = &mut found {
                place.is_in_last_paragraph = place.blanks_above == blanks;
                place.is_with_moves |= is_moves;
            }
        }
        found.map(|place| Self { blanks_below: blanks - place.blanks_above, ..place })
    }

    /// Whether it could belong to the board below. If not, it belongs to the one above.
    pub(super) fn could_lead(&self, titles: TitleStyle) -> bool {
        let clings_above = self.blanks_above == 0 && self.blanks_below > 0;
        let is_near = self.is_in_last_paragraph && !self.is_with_moves;
        !clings_above && (is_near || titles == TitleStyle::PropertyAbove)
    }
}

pub(super) fn has_key(line: Prose, key: Key) -> bool {
    matches!(line, Prose::Property(found, _) if found == key)
}

/// A property after a solution may be that solution's, and says nothing about the board's.
fn follows_board(gap: &str, key: Key) -> bool {
    let lines = prose(gap).map(|(_, line)| line);
    lines
        .take_while(|line| {
            key == Key::Title || !matches!(line, Prose::Moves(_) | Prose::TitledMoves(..))
        })
        .any(|line| has_key(line, key))
}

/// If the lines with this key stand above their boards, the most blanks that part one from its board.
///
/// They do if most of them touch the board below and not the one above. Where blanks do not tell,
/// they do if the first board and most of the others have one above them.
fn distance_above(header: &str, between: &[&str], key: Key, titles: TitleStyle) -> Option<usize> {
    let (mut all, mut leading, mut touching, mut distance) = (0, 0, 0, 0);
    let mut is_spaced = false;
    for place in between.iter().filter_map(|gap| Place::find(gap, key)) {
        all += 1;
        if place.could_lead(titles) {
            leading += 1;
            touching += usize::from(place.blanks_above > 0 && place.blanks_below == 0);
            distance = place.blanks_below.max(distance);
            is_spaced |= place.blanks_above > 0;
        }
    }
    let first_has_one = Place::find(header, key)
        .is_some_and(|place| place.blanks_below <= distance || (key == Key::Title && is_spaced));
    (touching * 2 > all || (first_has_one && leading * 2 > between.len())).then_some(distance)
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
