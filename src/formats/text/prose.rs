//! What a line outside the boards says.

use super::lines::{Block, ESCAPE, Line, lines, needs_escape, strip_prefix_ignoring_case};
use crate::formats::lurd::is_lurd_symbol;
use crate::formats::{RecordingKind, variant};
use crate::puzzle::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Title,
    Author,
    Collection,
    Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prose<'a> {
    Blank,
    Property(Key, &'a str),
    /// Text that can never be a title.
    Note(&'a str),
    /// The edge of a comment block.
    Fence,
    /// `; 12`, `Level 12`, `'Name'` or a Markdown heading, without its marks.
    Marked(Mark, &'a str),
    /// A note or a title, depending on where it stands.
    Text(&'a str),
    Moves(&'a str),
    /// `Solution: rrU`, as its title and its moves.
    TitledMoves(&'a str, &'a str),
}

/// Ordered by how surely it is the level's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Remark,
    Number,
    Name,
}

const KEYS: [(&str, Key); 6] = [
    ("title", Key::Title),
    ("author", Key::Author),
    ("collection", Key::Collection),
    ("set", Key::Collection),
    ("game", Key::Game),
    ("name", Key::Title),
];

/// Properties that other programs write, which are kept as notes.
const NOTE_KEYS: [&str; 20] = [
    "boxorder",
    "copyright",
    "date",
    "date created",
    "date of last change",
    "description",
    "difficulty",
    "e-mail",
    "email",
    "goalorder",
    "homepage",
    "id",
    "note",
    "optimality",
    "optimizer",
    "solver",
    "time",
    "url",
    "web site",
    "website",
];

/// Every line that says something, with where it starts. File comments are left out.
pub(super) fn prose(text: &str) -> impl Iterator<Item = (usize, Prose<'_>)> {
    let mut after_moves = false;
    lines(text).filter_map(move |line| {
        let said = match classify_line(&line)? {
            Prose::Blank if after_moves && is_end_of_moves(line.text) => Prose::Moves(line.text),
            said => said,
        };
        after_moves = matches!(said, Prose::Moves(_) | Prose::TitledMoves(..));
        Some((line.bytes.start, said))
    })
}

/// Wrapped moves may leave a line with nothing on it but brackets, or the `*` of a saved game.
fn is_end_of_moves(text: &str) -> bool {
    continues_moves(text) && (text.contains(['(', ')', '[', ']']) || text.trim() == "*")
}

fn classify_line<'a>(line: &Line<'a>) -> Option<Prose<'a>> {
    let text = line.text.trim();
    match line.block {
        Block::Outside => classify(text),
        Block::Opens => {
            let first = text.split_once(':').map_or("", |(_, first)| first.trim());
            Some(if first.is_empty() { Prose::Fence } else { Prose::Note(first) })
        }
        Block::Inside => match text.strip_prefix(ESCAPE) {
            Some(plain) if needs_escape(text) => Some(Prose::Note(plain)),
            _ => Some(Prose::Note(text)),
        },
        Block::Closes => Some(Prose::Fence),
    }
}

pub(super) fn classify(text: &str) -> Option<Prose<'_>> {
    if text.is_empty() || text.starts_with("```") || text.starts_with("~~~") {
        return Some(Prose::Blank);
    }
    if text.starts_with("::") {
        return None;
    }
    if text.starts_with('#') {
        return hash_line(text);
    }
    if text.chars().all(is_punctuation) && !text.starts_with(';') && !is_moves(text) {
        return Some(marked(text).unwrap_or(Prose::Blank));
    }
    if text.starts_with("//") {
        return Some(Prose::Note(text));
    }
    if text.starts_with(';') {
        let rest = text.trim_start_matches(';').trim_start();
        return Some(match rest {
            _ if rest.bytes().all(|byte| b"-=*_~#; ".contains(&byte)) => Prose::Blank,
            _ => property(rest).or_else(|| marked(rest)).unwrap_or_else(|| remark(rest)),
        });
    }
    let moves = || is_moves(text).then_some(Prose::Moves(text));
    Some(property(text).or_else(moves).or_else(|| marked(text)).unwrap_or(Prose::Text(text)))
}

/// What rules and end marks are drawn with.
fn is_punctuation(symbol: char) -> bool {
    let is_in_range = matches!(symbol,
        '\0'..='\u{ff}'
        | '\u{2010}'..='\u{205e}' // Dashes, bullets and dots.
        | '\u{2500}'..='\u{2606}' // Box drawing, blocks, shapes and stars.
        | '\u{3000}'..='\u{303f}' | '\u{30fb}' | '\u{ff01}'..='\u{ff65}' // Chinese and Japanese.
    );
    is_in_range && !symbol.is_alphanumeric()
}

/// `#50` is a title and `## Name` a heading. Any other line that starts with `#` is a comment.
fn hash_line(text: &str) -> Option<Prose<'_>> {
    let rest = text.trim_start_matches('#');
    let words = rest.trim_matches(['#', ' ']);
    if rest.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        Some(Prose::Text(text))
    } else if is_level_number(words)
        || (!words.is_empty() && words.bytes().all(|byte| byte.is_ascii_digit()))
    {
        Some(Prose::Marked(Mark::Number, words))
    } else {
        let is_heading = text.starts_with("##") && rest.starts_with(' ') && !rest.contains('#');
        (is_heading && words.contains(char::is_alphanumeric)).then_some(Prose::Text(words))
    }
}

fn property(text: &str) -> Option<Prose<'_>> {
    assignment(text).or_else(|| after_colon(text))
}

/// `Game = Trioban`. Few words count here, since a title may well have an `=` in it.
fn assignment(text: &str) -> Option<Prose<'_>> {
    let (name, value) = text.split_once('=')?;
    let (name, value) = (name.trim_end(), value.trim_start());
    let keys = [("title", Key::Title), ("author", Key::Author), ("collection", Key::Collection)];
    let key = match keys.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some(&(_, key)) => key,
        None => variant::names_game(name, value).then_some(Key::Game)?,
    };
    Some(Prose::Property(key, value))
}

fn after_colon(text: &str) -> Option<Prose<'_>> {
    let (name, value) = text.split_once([':', '：'])?;
    let (name, value) = (name.trim_end(), value.trim_start());
    // A title may have colons of its own: `Solution (Moves: 4, Pushes: 3): dRRR`.
    let (title, moves) = text.rsplit_once([':', '：'])?;
    if let Some(&(_, key)) = KEYS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some(Prose::Property(key, value))
    } else if variant::names_game(name, value) {
        Some(Prose::Property(Key::Game, value))
    } else if names_moves(name) && is_moves(moves.trim_start()) {
        Some(Prose::TitledMoves(title.trim_end(), moves.trim_start()))
    } else {
        let is_note = NOTE_KEYS.iter().any(|known| known.eq_ignore_ascii_case(name))
            || (name.eq_ignore_ascii_case("solution") && !value.is_empty());
        is_note.then_some(Prose::Note(text))
    }
}

fn marked(text: &str) -> Option<Prose<'_>> {
    let quoted = [('\'', '\''), ('"', '"'), ('‘', '’'), ('“', '”')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    match quoted {
        Some(name) => Some(Prose::Marked(Mark::Name, name)),
        None => is_level_number(text).then_some(Prose::Marked(Mark::Number, text)),
    }
}

fn remark(text: &str) -> Prose<'_> {
    let is_numbered =
        text.trim_start_matches('#').starts_with(|symbol: char| symbol.is_ascii_digit());
    Prose::Marked(if is_numbered { Mark::Number } else { Mark::Remark }, text)
}

fn is_level_number(text: &str) -> bool {
    let number =
        strip_prefix_ignoring_case(text, "level").map(|rest| rest.trim_start_matches([' ', '#']));
    number.is_some_and(|number| {
        !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit())
    })
}

/// Square brackets mark the jumps of a game played backward.
pub(super) fn continues_moves(text: &str) -> bool {
    text.chars().all(|symbol| is_lurd_symbol(symbol) || matches!(symbol, '[' | ']'))
}

fn is_moves(text: &str) -> bool {
    let has_move = || text.chars().any(|letter| Direction::from_letter(letter).is_some());
    continues_moves(text) && (text.starts_with("[]") || has_move())
}

/// Whether a line of moves is short enough to be a word, such as "Lulu" or "L2".
pub(super) fn could_be_word(moves: &str) -> bool {
    const LONGEST_WORD: usize = 12;
    moves.len() <= LONGEST_WORD && !moves.starts_with('[')
}

/// Whether a line announces a solution or a saved game.
pub(super) fn names_moves(text: &str) -> bool {
    let start: String = text.chars().take(40).flat_map(char::to_lowercase).collect();
    start.contains("moves") || RecordingKind::named_in(text).is_some()
}
