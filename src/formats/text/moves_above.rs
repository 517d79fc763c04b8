//! Files that write each solution above its board, where others have it below.

use super::notes::is_more_moves;
use super::prose::{Prose, names_moves, prose};
use crate::formats::{Entry, Lurd};
use crate::puzzle::Replay;

/// The prose above a board, in two parts.
#[derive(Default)]
pub(super) struct Parted {
    /// Solutions and saved games, with the lines that announce them.
    pub moves: String,
    pub rest: String,
}

/// It does if no moves follow its last board, and its first moves solve only the board below them.
/// `gaps` is the prose before, between and after the boards.
pub(super) fn is_its_way(gaps: &[&str], entries: &[Entry]) -> bool {
    let Some((tail, above)) = gaps.split_last() else { return false };
    if !part(tail).moves.is_empty() {
        return false;
    }
    let first = above.iter().enumerate().find_map(|(at, gap)| Some((at, first_moves(gap)?)));
    let Some((at, moves)) = first else { return false };
    let solves = |entry: &Entry| {
        entry.level.as_ref().is_ok_and(|level| Replay::new(level, moves.directions()).solves())
    };
    solves(&entries[at]) && !entries[..at].last().is_some_and(solves)
}

fn first_moves(gap: &str) -> Option<Lurd> {
    let (parted, mut text) = (part(gap), String::new());
    for (_, line) in prose(&parted.moves) {
        match line {
            Prose::TitledMoves(_, moves) if text.is_empty() => text += moves,
            Prose::Moves(moves) => text += moves,
            _ if text.is_empty() => {}
            _ => break,
        }
    }
    if text.is_empty() { None } else { text.parse().ok() }
}

pub(super) fn part(gap: &str) -> Parted {
    let (mut parted, mut lines) = (Parted::default(), prose(gap).peekable());
    let mut is_in_moves = false;
    while let Some((start, line)) = lines.next() {
        let next = lines.peek();
        is_in_moves = match (line, next) {
            (Prose::TitledMoves(..), _) => true,
            _ if is_in_moves && is_more_moves(&line) => true,
            (Prose::Text(title) | Prose::Marked(_, title), Some((_, Prose::Moves(_)))) => {
                names_moves(title)
            }
            _ => false,
        };
        let text = &gap[start..next.map_or(gap.len(), |&(end, _)| end)];
        if is_in_moves { &mut parted.moves } else { &mut parted.rest }.push_str(text);
    }
    parted
}
