//! From bytes to text with `\n` line ends and ordinary spaces, however the file was saved.

use std::borrow::Cow;

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// How much of a file is looked at to guess its kind and its encoding.
pub(super) const SAMPLE_BYTES: usize = 16 << 10;
/// Bytes outside ASCII, below which a statistical guess at the encoding is not trusted.
const ENOUGH_EVIDENCE: usize = 24;
const DOS_END_OF_FILE: char = '\u{1a}';
const NO_BREAK_SPACE: u8 = 0xa0;

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if is_binary(bytes) {
        return Err(ReadError::Binary);
    }
    let (text, _, _) = detect(bytes).decode(bytes);
    let text = normalise(text);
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
    if Encoding::for_bom(bytes).is_some() || unmarked_utf16(bytes).is_some() {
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

fn detect(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = unmarked_utf16(bytes) {
        encoding
    } else if is_mostly_utf8(bytes) {
        UTF_8
    } else {
        declared_in_xml(bytes).unwrap_or_else(|| guess_legacy(bytes))
    }
}

/// Boards are ASCII, so in UTF-16 most of their bytes on one side are zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(SAMPLE_BYTES)].chunks_exact(2);
    let is_text = |byte: u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let fits = |low: usize| {
        let ascii = pairs.clone().filter(|pair| is_text(pair[low]) && pair[1 - low] == 0);
        ascii.count() * 3 > pairs.len()
    };
    [(0, UTF_16LE), (1, UTF_16BE)].into_iter().find_map(|(low, name)| fits(low).then_some(name))
}

/// One stray byte must not turn every title of a UTF-8 file into nonsense.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks().take(SAMPLE_BYTES) {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        bad += chunk.invalid().len();
    }
    good > 8 * bad
}

fn declared_in_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let declaration = start.trim_start().strip_prefix("<?xml")?.split("?>").next()?;
    let label = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    // A file that was saved again keeps a declaration that is no longer true.
    Encoding::for_label(label.as_bytes())
        .filter(|found| found.is_ascii_compatible() && *found != UTF_8)
}

fn guess_legacy(bytes: &[u8]) -> &'static Encoding {
    let mut sample = Vec::new();
    for line in bytes.split(|byte| matches!(byte, b'\n' | b'\r')) {
        if line.iter().any(|&byte| !byte.is_ascii() && byte != NO_BREAK_SPACE) {
            sample.extend(line.iter().take(SAMPLE_BYTES).chain(b"\n"));
        }
        if sample.len() > SAMPLE_BYTES {
            break;
        }
    }
    let mut detector = EncodingDetector::new();
    detector.feed(&sample, true);
    let guess = detector.guess(None, false);
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    if evidence >= ENOUGH_EVIDENCE { guess } else { guess_from_little(&sample).unwrap_or(guess) }
}

/// A word or two is too little for statistics, so the shapes of the usual encodings decide.
fn guess_from_little(sample: &[u8]) -> Option<&'static Encoding> {
    let runs = || sample.split(u8::is_ascii).filter(|run| !run.is_empty());
    let is_common_hanzi = |pair: &[u8]| matches!(pair, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]);
    let is_in_word = |three: &[u8]| {
        three[0].is_ascii_alphabetic() && !three[1].is_ascii() && !three[2].is_ascii()
    };
    let is_latin =
        runs().all(|run| run.len() <= 2 && run.iter().all(|&byte| byte >= NO_BREAK_SPACE));
    let is_chinese = runs().all(|run| run.chunks(2).all(is_common_hanzi));
    // Windows-1252 has its quotes and dashes where Shift-JIS has first bytes, but never in a row.
    let is_japanese = runs().flatten().any(|byte| matches!(byte, 0x81..=0x90 | 0x98..=0x9f))
        && SHIFT_JIS.decode_without_bom_handling_and_without_replacement(sample).is_some_and(
            |text| {
                text.chars()
                    .collect::<Vec<_>>()
                    .windows(2)
                    .any(|pair| !pair[0].is_ascii() && !pair[1].is_ascii())
            },
        );
    if is_chinese && !(is_latin && sample.windows(3).any(is_in_word)) {
        Some(GBK)
    } else if is_latin {
        Some(WINDOWS_1252)
    } else {
        is_japanese.then_some(SHIFT_JIS)
    }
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
