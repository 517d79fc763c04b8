//! From bytes to text with `\n` line ends and ordinary spaces, however the file was saved.

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::ReadError;

/// How much of a file is looked at to tell text from a binary file.
pub(super) const SAMPLE_BYTES: usize = 16 << 10;
/// The detector reads only a few megabytes a second, so it is given no more than this.
const MAX_DETECTOR_BYTES: usize = 64 << 10;
const DOS_END_OF_FILE: char = '\u{1a}';

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if is_binary(bytes) {
        return Err(ReadError::Binary);
    }
    let encoding = marked_or_utf16(bytes).unwrap_or_else(|| detect(bytes));
    let text = normalise(encoding.decode(bytes).0);
    if text.contains('\0') {
        Err(ReadError::Binary)
    } else if text.trim().is_empty() {
        Err(ReadError::Empty)
    } else {
        Ok(text)
    }
}

/// Judges by the start of the file alone.
pub(super) fn is_binary(bytes: &[u8]) -> bool {
    if marked_or_utf16(bytes).is_some() {
        return false;
    }
    // DOS pads a file to the end of its last block.
    let end =
        bytes.iter().rposition(|byte| !matches!(byte, 0 | 0x1a)).map_or(bytes.len(), |at| at + 1);
    let sample = &bytes[..end.min(SAMPLE_BYTES)];
    let controls =
        sample.iter().filter(|&&byte| byte < 0x20 && !byte.is_ascii_whitespace() && byte != 0x1b);
    sample.contains(&0) || controls.count() > 8 + sample.len() / 20
}

/// The detector's answer. Lines of ASCII tell it nothing, and are most of a level file.
fn detect(bytes: &[u8]) -> &'static Encoding {
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let telling = lines.filter(|line| !line.is_ascii()).flatten();
    let sample: Vec<u8> = telling.copied().take(MAX_DETECTOR_BYTES).collect();
    let mut detector = EncodingDetector::new();
    detector.feed(&sample, sample.len() < MAX_DETECTOR_BYTES);
    detector.guess(None, true)
}

fn marked_or_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes))
}

/// The detector does not know UTF-16. Boards are ASCII, so most bytes on one side are zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE_BYTES)].chunks_exact(2);
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let fits = |low: usize| {
        let ascii = pairs.clone().filter(|pair| is_text(pair[low]) && pair[1 - low] == 0);
        ascii.count() * 3 > pairs.len()
    };
    [(0, UTF_16LE), (1, UTF_16BE)].into_iter().find_map(|(low, name)| fits(low).then_some(name))
}

fn normalise(text: Cow<'_, str>) -> Cow<'_, str> {
    let body = text.trim_end_matches([DOS_END_OF_FILE, '\0']);
    if body.is_ascii()
        && !body.contains('\r')
        && !body.contains(DOS_END_OF_FILE)
        && body.len() == text.len()
    {
        return text;
    }
    let mut plain = String::with_capacity(body.len());
    // Two conversions to CRLF leave CR CR LF, which is still one line end.
    let mut returns = 0;
    for symbol in body.chars() {
        match symbol {
            '\r' => returns += 1,
            DOS_END_OF_FILE => {}
            _ => {
                let ends = if symbol == '\n' { 0 } else { returns };
                plain.extend(std::iter::repeat_n('\n', ends));
                plain.extend(plain_space(symbol));
                returns = 0;
            }
        }
    }
    Cow::Owned(plain)
}

/// Web pages bring spaces that do not break, and spaces that have no width.
pub(super) fn plain_space(symbol: char) -> Option<char> {
    match symbol {
        '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' => Some(' '),
        '\u{200b}' | '\u{2060}' | '\u{feff}' => None,
        _ => Some(symbol),
    }
}
