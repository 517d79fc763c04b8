//! Files the prose around the boards: properties, notes, solutions and saved games.

use super::layout::TitleStyle;
use super::prose::{Key, Prose, continues_moves, could_be_word, names_moves, prose};
use crate::formats::budget::Budget;
use crate::formats::limits::MAX_RECORDINGS;
use crate::formats::lurd::written_length;
use crate::formats::pack::{add_note, plain_text};
use crate::formats::{Entry, Fault, Pack, ReadError, Recording, variant};

/// The longest opening line that is taken for the name of the pack.
const LONGEST_NAME: usize = 40;
/// What a recording is charged beyond its moves, so that millions of tiny ones meet the limit too.
const RECORDING_COST: usize = 200;

pub(super) fn read_pack_notes(header: &str, pack: &mut Pack) {
    let mut opening = prose(header).skip_while(|&(_, line)| line == Prose::Blank);
    let is_named = prose(header)
        .any(|(_, line)| matches!(line, Prose::Property(Key::Title | Key::Collection, _)));
    let name = match (opening.next(), opening.next()) {
        (
            Some((start, Prose::Text(name) | Prose::Marked(_, name))),
            None | Some((_, Prose::Blank)),
        ) => (!is_named && name.chars().count() <= LONGEST_NAME && !name.ends_with('.'))
            .then_some((start, name)),
        _ => None,
    };
    pack.title = name.map(|(_, name)| plain_text(name)).unwrap_or_default();

    for (_, line) in prose(header).filter(|&(start, _)| name.is_none_or(|(at, _)| at != start)) {
        match line {
            Prose::Property(Key::Title | Key::Collection, title) if pack.title.is_empty() => {
                pack.title = plain_text(title)
            }
            Prose::Property(Key::Author, author) if pack.author.is_empty() => {
                pack.author = plain_text(author)
            }
            Prose::Property(Key::Game, game) if variant::named(game).is_some() => {}
            _ => keep_as_note(&mut pack.notes, line),
        }
    }
    trim_end(&mut pack.notes);
}

/// The games that `text` says its level or pack is for.
pub(super) fn games(text: &str) -> impl Iterator<Item = &str> {
    prose(text).filter_map(|(_, line)| match line {
        Prose::Property(Key::Game, game) => Some(game),
        _ => None,
    })
}

pub(super) fn read_heading(heading: &str, title: Option<&str>, entry: &mut Entry) {
    entry.title = title.map(plain_text).unwrap_or_default();
    let mut is_named = false;
    for (_, line) in prose(heading) {
        match line {
            Prose::Text(text) | Prose::Marked(_, text) | Prose::Moves(text)
                if Some(text) == title => {}
            _ if apply_property(line, entry, &mut is_named) => {}
            _ => keep_as_note(&mut entry.notes, line),
        }
    }
}

pub(super) fn read_level_notes(
    text: &str,
    style: TitleStyle,
    entry: &mut Entry,
    budget: &mut Budget,
) -> Result<(), ReadError> {
    let mut lines = prose(text).map(|(_, line)| line).peekable();
    if style == TitleStyle::MarkedBelow {
        while lines.next_if_eq(&Prose::Blank).is_some() {}
        if let Some(Prose::Marked(_, title)) =
            lines.next_if(|line| matches!(line, Prose::Marked(..)))
        {
            entry.title = plain_text(title);
        }
    }

    let (mut is_named, mut after_text) = (false, false);
    while let Some(line) = lines.next() {
        let mut start = match line {
            Prose::Moves(moves) => Some(("", moves)),
            Prose::TitledMoves(title, moves) => Some((title, moves)),
            _ => None,
        };
        let mut ends_paragraph = line == Prose::Blank;
        if let Prose::Text(title) | Prose::Marked(_, title) = line {
            while lines.next_if_eq(&Prose::Blank).is_some() {
                ends_paragraph = true;
            }
            if let Some(Prose::Moves(moves)) = lines.next_if(|next| {
                matches!(next, Prose::Moves(_)) && (!after_text || names_moves(title))
            }) {
                start = Some((title, moves));
            }
        }
        after_text = !ends_paragraph && matches!(line, Prose::Text(_) | Prose::Marked(..));

        if let Some((title, first)) = start {
            let mut moves = first.to_owned();
            while let Some(Prose::Moves(more) | Prose::Text(more)) = lines.next_if(is_more_moves) {
                moves.push_str(more);
            }
            if is_label(&moves) && !names_moves(title) {
                for text in [title, &moves].into_iter().filter(|text| !text.is_empty()) {
                    add_note(latest_notes(entry), text);
                }
            } else {
                add_recording(entry, title, &moves, budget)?;
            }
        } else if !apply_property(line, entry, &mut is_named) {
            keep_as_note(latest_notes(entry), line);
        }
    }
    entry.recordings.shrink_to_fit();
    trim_end(&mut entry.notes);
    entry.recordings.iter_mut().for_each(|recording| trim_end(&mut recording.notes));
    Ok(())
}

fn latest_notes(entry: &mut Entry) -> &mut String {
    entry.recordings.last_mut().map_or(&mut entry.notes, |last| &mut last.notes)
}

/// "L2" and "D 10" are written in the letters of moves, but moves never end in a count.
pub(super) fn is_label(moves: &str) -> bool {
    could_be_word(moves)
        && moves.trim_end_matches(')').ends_with(|last: char| last.is_ascii_digit())
}

/// A wrapped solution may leave a line with nothing on it but a count and a bracket.
pub(super) fn is_more_moves(line: &Prose) -> bool {
    match line {
        Prose::Moves(_) => true,
        Prose::Text(text) => continues_moves(text) && text.contains(')'),
        _ => false,
    }
}

pub(in crate::formats) fn add_recording(
    entry: &mut Entry,
    title: &str,
    moves: &str,
    budget: &mut Budget,
) -> Result<(), ReadError> {
    budget.add_symbols(RECORDING_COST)?;
    match written_length(moves) {
        Err(error) if error.is_limit() => refuse_once(entry, Fault::Solution(error)),
        _ if entry.recordings.len() == MAX_RECORDINGS => {
            refuse_once(entry, Fault::TooManyRecordings)
        }
        length => {
            budget.add_symbols(length.unwrap_or(0))?;
            let text = moves.split_whitespace().collect();
            entry.recordings.push(Recording {
                title: plain_text(title),
                notes: String::new(),
                text,
            });
        }
    }
    Ok(())
}

fn refuse_once(entry: &mut Entry, fault: Fault) {
    if entry.level.is_ok() {
        entry.refuse(fault);
    }
}

/// The first of each property counts. Returns whether the line was used.
fn apply_property(line: Prose, entry: &mut Entry, is_named: &mut bool) -> bool {
    match line {
        Prose::Property(_, "") => {}
        Prose::Property(Key::Title, title) if !*is_named => {
            (entry.title, *is_named) = (plain_text(title), true)
        }
        Prose::Property(Key::Author, author) if entry.author.is_empty() => {
            entry.author = plain_text(author)
        }
        Prose::Property(Key::Game, game) => match variant::named(game) {
            Some(name) => refuse_as_variant(entry, name),
            None => return false,
        },
        _ => return false,
    }
    true
}

/// Being for another game explains whatever else seemed wrong with the board.
pub(super) fn refuse_as_variant(entry: &mut Entry, name: &str) {
    let fault = Fault::Variant(name.to_owned());
    match &mut entry.level {
        Ok(_) => entry.refuse(fault),
        Err(refusal) => refusal.fault = fault,
    }
}

fn keep_as_note(notes: &mut String, line: Prose) {
    match line {
        Prose::Blank | Prose::Fence => {}
        Prose::Note(text) | Prose::Text(text) | Prose::Marked(_, text) | Prose::Moves(text) => {
            add_note(notes, text)
        }
        Prose::Property(key, value) => add_note(notes, &format!("{key:?}: {value}")),
        Prose::TitledMoves(title, moves) => add_note(notes, &format!("{title}: {moves}")),
    }
}

fn trim_end(notes: &mut String) {
    notes.truncate(notes.trim_end().len());
}
