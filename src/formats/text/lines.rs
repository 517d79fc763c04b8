//! The lines of a text, without e-mail quoting, and with comment blocks marked.

use std::ops::Range;

/// Hides a line of a comment block that would otherwise end it.
pub(super) const ESCAPE: char = '\\';

#[derive(Clone, Debug)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// Where it lies in the text, its line end included.
    pub bytes: Range<usize>,
    pub block: Block,
}

/// A line's place in a `Comment:` to `Comment-End:` block, where everything is plain text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Block {
    Outside,
    Opens,
    Inside,
    Closes,
}

/// Holds nothing in memory, because a file may have millions of lines.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut start = 0;
    let mut open: Option<Quoting> = None;
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = rest.bytes().position(|byte| byte == b'\n');
        let (raw, after) =
            length.map_or((rest, ""), |length| (&rest[..length], &rest[length + 1..]));
        let bytes = start..text.len() - after.len();
        start = bytes.end;

        let line = if open == Some(Quoting::None) { raw } else { unquote(raw) };
        let block = match (open, marker(line)) {
            (Some(_), Some(Block::Closes)) => {
                open = None;
                Block::Closes
            }
            (Some(_), _) => Block::Inside,
            (None, Some(Block::Opens)) => {
                // Many files write a one-line comment, and never close it.
                let quoting = if line.len() == raw.len() { Quoting::None } else { Quoting::Email };
                let next = after.lines().find_map(|line| marker(unquote(line)));
                open = (next == Some(Block::Closes)).then_some(quoting);
                Block::Opens
            }
            (None, _) => Block::Outside,
        };
        Some(Line { text: line, bytes, block })
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quoting {
    None,
    Email,
}

fn unquote(mut line: &str) -> &str {
    while let Some(rest) = line.trim_ascii_start().strip_prefix('>') {
        line = rest;
    }
    line
}

fn marker(line: &str) -> Option<Block> {
    let rest = strip_prefix_ignoring_case(line.trim_ascii_start(), "comment")?.trim_end();
    if rest.trim_start().starts_with(':') {
        return Some(Block::Opens);
    }
    let end = strip_prefix_ignoring_case(rest.trim_start_matches(['-', '_', ' ']), "end")?;
    matches!(end, "" | ":").then_some(Block::Closes)
}

/// Whether a line of a note needs an [`ESCAPE`] to stay inside its comment block.
pub(super) fn needs_escape(note: &str) -> bool {
    marker(unquote(note.trim_start_matches(ESCAPE))).is_some()
}

pub(super) fn strip_prefix_ignoring_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}
