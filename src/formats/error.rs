use std::io;

use thiserror::Error;

use super::LurdError;
use super::limits::{
    MAX_FILE_BYTES, MAX_FILES, MAX_LEVELS, MAX_NESTING, MAX_PACK_SYMBOLS, MAX_RECORDINGS,
};
use crate::puzzle::LevelError;

/// Why a whole file cannot be read.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    #[error("no such file or folder")]
    Missing,
    #[error("cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    #[error("the file is empty")]
    Empty,
    #[error("a binary file, not a level file")]
    Binary,
    #[error("no level found")]
    NoLevel,
    #[error("too large: the limit is {} MiB a file", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("too large once unpacked: the limit is {} MiB", MAX_FILE_BYTES >> 20)]
    TooLargeUnpacked,
    #[error("too many levels: the limit is {MAX_LEVELS} a pack")]
    TooManyLevels,
    #[error("too many files: the limit is {MAX_FILES} a zip or folder")]
    TooManyFiles,
    #[error(
        "too large with its repeats written out: the limit is {MAX_PACK_SYMBOLS} squares and moves a pack"
    )]
    TooManySymbols,
    #[error("XML, but not an SLC level collection")]
    NotSlc,
    #[error("line {line}: broken XML: {cause}")]
    BrokenXml { line: usize, cause: &'static str },
    #[error("XML nested too deeply: the limit is {MAX_NESTING} elements")]
    XmlTooDeep,
    #[error("the zip cannot be read: {0}")]
    BrokenZip(&'static str),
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
    pub file: String,
    pub cause: ReadError,
}

/// Why one level of a file cannot be played.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    #[error(transparent)]
    Board(#[from] LevelError),
    #[error("a {0} level, and only Sokoban can be played")]
    Variant(String),
    #[error("a tab in row {0} could stand for any number of squares; replace it with spaces")]
    AmbiguousTab(usize),
    #[error(
        "an unknown alphabet: B means a crate on a goal, but here it seems to be a plain crate; write $ for that"
    )]
    AmbiguousAlphabet,
    #[error("in the board, {0}")]
    Repeats(LurdError),
    #[error("in a solution, {0}")]
    Solution(LurdError),
    #[error("too many solutions: the limit is {MAX_RECORDINGS} a level")]
    TooManyRecordings,
}
