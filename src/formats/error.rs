use std::sync::Arc;
use std::{fmt, io};

use thiserror::Error;

use super::limits::{
    MAX_FILE_BYTES, MAX_FILES, MAX_LEVELS, MAX_LINK_BYTES, MAX_MOVES, MAX_NESTING,
    MAX_PACK_SYMBOLS, MAX_RECORDINGS,
};
use crate::puzzle::LevelError;

/// Why a whole file cannot be read.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// Nothing has that path.
    #[error("no such file or folder")]
    Missing,
    /// The system would not give its bytes.
    #[error("cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    /// It holds blanks at most.
    #[error("the file is empty")]
    Empty,
    /// It is neither text nor an archive that can be read.
    #[error("a binary file, not a level file")]
    Binary,
    /// It holds nothing that looks like a board.
    #[error("no level found")]
    NoLevel,
    /// The file passes [`MAX_FILE_BYTES`].
    #[error("too large: the limit is {} MiB a file", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// What a zip, gzip file or folder holds passes [`MAX_FILE_BYTES`].
    #[error("too large once unpacked: the limit is {} MiB", MAX_FILE_BYTES >> 20)]
    TooLargeUnpacked,
    /// The pack passes [`MAX_LEVELS`].
    #[error("too many levels: the limit is {MAX_LEVELS} a pack")]
    TooManyLevels,
    /// The zip or folder passes [`MAX_FILES`].
    #[error("too many files: the limit is {MAX_FILES} a zip or folder")]
    TooManyFiles,
    /// The pack passes [`MAX_PACK_SYMBOLS`].
    #[error(
        "too large with its repeats written out: the limit is {MAX_PACK_SYMBOLS} squares and moves a pack"
    )]
    TooManySymbols,
    /// It is XML of another kind.
    #[error("XML, but not an SLC level collection")]
    NotSlc,
    /// It is XML that is not well formed.
    #[error("line {line}: broken XML: {cause}")]
    BrokenXml {
        /// Counted from 1.
        line: usize,
        /// What is wrong there.
        cause: &'static str,
    },
    /// Its elements pass [`MAX_NESTING`].
    #[error("XML nested too deeply: the limit is {MAX_NESTING} elements")]
    XmlTooDeep,
    /// It is a zip that cannot be unpacked, for this reason.
    #[error("the zip cannot be read: {0}")]
    BrokenZip(&'static str),
    /// It is a gzip file that cannot be unpacked, for this reason.
    #[error("the gzip file cannot be read: {0}")]
    BrokenGzip(&'static str),
    /// Its levels are in a link that cannot be read.
    #[error("the link is damaged: {0}")]
    BrokenLink(LinkError),
    /// Its folders pass [`MAX_NESTING`].
    #[error("folders nested too deeply: the limit is {MAX_NESTING}")]
    FoldersTooDeep,
}

impl ReadError {
    /// A limit on the pack as a whole, which leaving out one of its files cannot mend.
    pub(super) fn is_pack_limit(&self) -> bool {
        use ReadError::{TooLargeUnpacked, TooManyFiles, TooManyLevels, TooManySymbols};
        matches!(self, TooLargeUnpacked | TooManyFiles | TooManyLevels | TooManySymbols)
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            kind => Self::Unreadable(kind),
        }
    }
}

/// A [`ReadError`] with the name of its file.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{file}: {cause}")]
#[non_exhaustive]
pub struct FileError {
    /// Its path, or its name inside a zip or folder.
    pub file: String,
    /// Why it cannot be read.
    pub cause: ReadError,
}

/// Why one level of a file cannot be played.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The board is not a playable one.
    #[error(transparent)]
    Board(#[from] LevelError),
    /// It belongs to the game of this name, such as Hexoban.
    #[error("a {0} level, and only Sokoban can be played")]
    Variant(String),
    /// This row, counted from 1, has a tab of unknown width.
    #[error("a tab in row {0} could stand for any number of squares; replace it with spaces")]
    AmbiguousTab(usize),
    /// Every crate is a `B`, with as many bare goals, so `B` may mean a plain crate.
    #[error(
        "an unknown alphabet: B means a crate on a goal, but here it seems to be a plain crate; write $ for that"
    )]
    AmbiguousAlphabet,
    /// The board's run-length encoding is at fault.
    #[error("in the board, {0}")]
    Repeats(LurdError),
    /// A solution or saved game passes a limit.
    #[error("in a solution, {0}")]
    Solution(LurdError),
    /// The level passes [`MAX_RECORDINGS`].
    #[error("too many solutions: the limit is {MAX_RECORDINGS} a level")]
    TooManyRecordings,
}

/// Why text is not a sequence of moves.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum LurdError {
    /// A character has no meaning in LURD.
    #[error("character {place} ({symbol:?}) is not a move; moves are l, u, r and d")]
    NotAMove {
        /// The character.
        symbol: char,
        /// Counted in characters, from 1.
        place: usize,
    },
    /// A count is zero, or stands last.
    #[error("a repeat count is zero, or has nothing to repeat")]
    StrayCount,
    /// A bracket has no partner.
    #[error("the brackets do not match")]
    Unbalanced,
    /// A count passes [`MAX_MOVES`].
    #[error("a repeat count is too large: the limit is {MAX_MOVES}")]
    CountTooLarge,
    /// The brackets pass [`MAX_NESTING`].
    #[error("brackets are nested too deeply: the limit is {MAX_NESTING}")]
    TooDeep,
    /// With its repeats written out, it passes [`MAX_MOVES`].
    #[error("too many moves: the limit is {MAX_MOVES}")]
    TooLong,
}

impl LurdError {
    pub(super) fn is_limit(self) -> bool {
        matches!(self, Self::CountTooLarge | Self::TooDeep | Self::TooLong)
    }
}

/// Why a link cannot be opened.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// It names no level.
    #[error("it does not begin with `#level=`")]
    NoLevel,
    /// No browser would open it.
    #[error("it is longer than {} MiB", MAX_LINK_BYTES >> 20)]
    TooLong,
    /// Its percent-encoding is broken.
    #[error("it is cut off after a `%`, or has a stray one")]
    BrokenEscape,
    /// What follows `&replay=` is not LURD.
    #[error("its replay is not moves")]
    BrokenReplay,
    /// What follows `&challenge=` is not as the game writes it.
    #[error("its challenge cannot be read")]
    BrokenChallenge,
}

/// Why a level of a pack cannot be played, and where it is.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub number: usize,
    pub line: usize,
    pub file: Option<Arc<str>>,
    pub fault: Fault,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, line, file, fault } = self;
        let file = file.as_ref().map(|file| format!(" of {file}")).unwrap_or_default();
        write!(f, "level {number}, line {line}{file}: {fault}")
    }
}

/// The causes that the public [`ReadError`] gives as text. Each has a name, so that the game can
/// tell them apart.
pub(crate) mod cause {
    pub(crate) const BAD_TAG: &str = "a tag is malformed, or closes the wrong element";
    pub(crate) const CUT_OFF: &str = "the file ends too soon";
    pub(crate) const DAMAGED: &str = "it is damaged or cut short";
    pub(crate) const GZIP_TOO_DEEP: &str = "it is nested too deeply";
    pub(crate) const PASSWORD: &str = "it needs a password";
    pub(crate) const TAR: &str = "it holds a tar archive; unpack it first";
    pub(crate) const UNKNOWN_COMPRESSION: &str =
        "its compression is not supported; unpack it first";
    pub(crate) const ZIPS_TOO_DEEP: &str = "zips are nested too deeply";
}
