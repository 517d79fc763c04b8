//! Boards as the Chinese forums write them: between `[soko=7,4]` and `[/soko]`, or in a link.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::lines::{Block, lines};

const OPENS: &str = "[soko=";
const CLOSES: &str = "[/soko]";

/// The same text, line for line, with each such board as any other is written.
pub(super) fn in_standard_alphabet(text: &str) -> Cow<'_, str> {
    if !text.contains(OPENS) {
        return text.into();
    }
    let (mut plain, mut is_in_board) = (String::with_capacity(text.len()), false);
    for line in lines(text) {
        let words = line.text.trim();
        match words.split_once(OPENS) {
            Some((before, size)) if line.block == Block::Outside && size.ends_with(']') => {
                plain += before;
                is_in_board = true;
            }
            _ if is_in_board && !words.is_empty() => {
                let row = words.strip_suffix(CLOSES);
                plain.extend(row.unwrap_or(words).chars().map(standard));
                is_in_board = row.is_none();
            }
            _ => {
                plain += text[line.bytes].trim_end_matches('\n');
                is_in_board = false;
            }
        }
        plain.push('\n');
    }
    plain.into()
}

/// The rows of a link such as `?w=5&h=3&lvl=HHHHH|Ha$.H|HHHHH`.
pub(super) fn board_in_link(link: &str) -> Option<String> {
    let rows = link.split(['?', '&']).skip(1).find_map(|part| part.strip_prefix("lvl="))?;
    let rows = percent_decode_str(rows).decode_utf8_lossy();
    // Every row is as wide as the first. Whatever follows the last belongs to the sentence.
    let width = rows.split('|').next()?.chars().count();
    let row = |row: &str| row.chars().take(width).map(standard).chain(['\n']).collect::<String>();
    Some(rows.split('|').map(row).collect())
}

fn standard(symbol: char) -> char {
    match symbol {
        'H' => '#',
        'a' => '@',
        'x' => '+',
        other => other,
    }
}
