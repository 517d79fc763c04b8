//! Links to levels: `#level=`, the percent-encoded text of a pack, and perhaps a replay or a challenge.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::limits::MAX_LINK_BYTES;
use super::{HiddenMoves, LinkError, Lurd, read_pack, rle, write_lurd};
use crate::puzzle::{Level, Solution};

const LEVEL: &str = "#level=";
const DAILY: &str = "#daily=";
const REPLAY: &str = "&replay=";
const DAY: &str = "&day=";
const CHALLENGE: &str = "&challenge=";
/// After the `#`. A title is left out if it would make a link longer than this.
const SHORT_LINK: usize = 119;
/// All but the symbols that an address may hold and that no chat program takes for markup.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'@').remove(b'$');

/// What a link holds.
pub(crate) struct Link {
    /// The pack, still percent-encoded.
    pub(crate) levels: String,
    /// Moves to show on its first level.
    pub(crate) replay: Option<Lurd>,
    /// Moves to beat on it.
    pub(crate) challenge: Option<HiddenMoves>,
    /// The date whose daily puzzle a challenge is said to be on.
    pub(crate) day: Option<String>,
}

impl Link {
    /// If the text is a link to a level and nothing else, the part from the `#` on.
    pub(crate) fn fragment_of(text: &str) -> Option<&str> {
        let text = text.trim();
        let (site, _) = text.split_once(LEVEL)?;
        (!site.contains(char::is_whitespace) && !text.contains('\n')).then(|| &text[site.len()..])
    }

    /// The fragment that opens the daily puzzle of that date.
    pub(crate) fn to_daily(date: impl std::fmt::Display) -> String {
        format!("{DAILY}{date}")
    }

    /// The date of such a link. It may end a message, as it does when a result is shared.
    pub(crate) fn daily_in(text: &str) -> Option<&str> {
        let date = text.trim().rsplit_once(DAILY)?.1;
        (!date.contains(char::is_whitespace)).then(|| without_punctuation(date))
    }

    /// `fragment` begins with the `#`.
    pub(crate) fn read(fragment: &str) -> Result<Self, LinkError> {
        if fragment.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let rest = without_punctuation(fragment.strip_prefix(LEVEL).ok_or(LinkError::NoLevel)?);
        let is_escape =
            |after: &str| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
        if !rest.split('%').skip(1).all(is_escape) {
            return Err(LinkError::BrokenEscape);
        }
        let (rest, challenge) = split_off(rest, CHALLENGE);
        let (rest, day) = if challenge.is_some() { split_off(rest, DAY) } else { (rest, None) };
        let (levels, replay) = split_off(rest, REPLAY);
        let replay = replay.map(|moves| percent_decode_str(moves).decode_utf8_lossy().parse());
        Ok(Self {
            levels: levels.to_owned(),
            replay: replay.transpose().or(Err(LinkError::BrokenReplay))?,
            challenge: challenge.map(HiddenMoves::read).transpose()?,
            day: day.map(str::to_owned),
        })
    }

    /// The bytes of the pack that [`Self::levels`] stands for.
    pub(crate) fn decode(levels: &str) -> Vec<u8> {
        percent_decode_str(levels).collect()
    }

    /// The fragment that opens those levels.
    pub(crate) fn fragment(levels: &str) -> String {
        format!("{LEVEL}{levels}")
    }

    /// The shortest fragment that opens that level, and that plays the solution if there is one.
    pub(crate) fn write(level: &Level, title: &str, solution: Option<&Solution>) -> String {
        let rows = level.draft().rows();
        let packed = rle::compress(&rows.join("|").replace(' ', "-"));
        // An address cannot hold a `#`, so the alphabet with `X` for a wall is much the shorter.
        let with_x = packed.replace('*', "&").replace('$', "*").replace('#', "X");
        let mut fragment = fragment_with(&rows.join("\n"));
        for board in [packed, with_x] {
            if board.len() < fragment.len() && reads_as(&board, level, "") {
                let titled = format!("{title}\n{board}");
                let keeps_title = fragment_with(&titled).len() <= SHORT_LINK + 1
                    && reads_as(&titled, level, title);
                fragment =
                    fragment_with(if keeps_title && !title.is_empty() { &titled } else { &board });
            }
        }
        match solution {
            Some(solution) => {
                format!("{fragment}{REPLAY}{}", write_lurd(solution.moves().iter().copied()))
            }
            None => fragment,
        }
    }

    /// What follows the fragment of a level, to make it a challenge.
    pub(crate) fn challenge(
        solution: &Solution,
        is_helped: bool,
        day: Option<impl std::fmt::Display>,
    ) -> String {
        let day = day.map(|day| format!("{DAY}{day}")).unwrap_or_default();
        format!("{day}{CHALLENGE}{}", HiddenMoves::write(solution, is_helped))
    }
}

/// The text before that field, and the field's value if it is there.
fn split_off<'a>(text: &'a str, field: &str) -> (&'a str, Option<&'a str>) {
    text.rsplit_once(field).map_or((text, None), |(rest, value)| (rest, Some(value)))
}

/// A link may end a sentence, or stand in brackets or quotes, and chat programs take those along.
fn without_punctuation(mut link: &str) -> &str {
    // The last is the Chinese full stop, as a browser encodes it.
    const ENDINGS: [&str; 15] =
        [".", ",", ";", ":", "!", "?", "'", "\"", ">", "]", "”", "。", "，", "…", "%E3%80%82"];
    // Brackets also group repeats.
    let mut spare = link.matches(')').count().saturating_sub(link.matches('(').count());
    loop {
        if let Some(rest) = ENDINGS.iter().find_map(|ending| link.strip_suffix(ending)) {
            link = rest;
        } else if let Some(rest) = link.strip_suffix(')')
            && spare > 0
        {
            (link, spare) = (rest, spare - 1);
        } else {
            return link;
        }
    }
}

fn fragment_with(text: &str) -> String {
    let encoded = utf8_percent_encode(text, ESCAPED).to_string();
    // A goal at the very end would be taken for a full stop.
    Link::fragment(&encoded.strip_suffix('.').map_or(encoded.clone(), |rest| format!("{rest}%2E")))
}

fn reads_as(text: &str, level: &Level, title: &str) -> bool {
    read_pack("", text.as_bytes()).is_ok_and(|pack| match &pack.entries[..] {
        [entry] => entry.title == title && entry.draft() == Some(level.draft()),
        _ => false,
    })
}
