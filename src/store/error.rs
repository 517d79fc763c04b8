//! What can go wrong with the player's files.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use thiserror::Error;

/// Trouble with the player's files.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum StoreError {
    /// The system names no folder for the player.
    #[error("there is no home folder to keep files in; set HOME")]
    NoHome,
    /// A file or folder could not be written.
    #[error("cannot write {path}: {cause}")]
    Write {
        /// The file or folder.
        path: PathBuf,
        /// What the system answered.
        cause: io::ErrorKind,
    },
    /// A file could not be opened, so it is not replaced either.
    #[error("cannot read {path}: {cause}")]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system answered.
        cause: io::ErrorKind,
    },
    /// A file has been repaired, and what was sound in it kept.
    #[error("a damaged file was kept aside as {aside}; {damage}")]
    Damaged {
        /// A copy of the file as it was.
        aside: PathBuf,
        /// What was lost.
        damage: Damage,
    },
    /// What was sound has been read, but the disk refused the repair.
    #[error("{damage} in {path}, which could not be repaired")]
    Unrepaired {
        /// The file, which is still damaged.
        path: PathBuf,
        /// What was lost.
        damage: Damage,
    },
    /// The file's format is later than this release knows.
    #[error("{0} is from a newer version of the game, and is left untouched")]
    Newer(PathBuf),
}

impl StoreError {
    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Write { path: path.to_owned(), cause: error.kind() }
    }
}

/// What is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Damage {
    /// These fields are unknown, or their values are wrong.
    Fields(Vec<String>),
    /// The text is cut off or broken at this line, outside any field that is known.
    Line(usize),
    /// It should hold levels as plain text.
    NotAPack,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fields(names) => write!(f, "could not read `{}`", names.join("`, `")),
            Self::Line(line) => write!(f, "could not read line {line}"),
            Self::NotAPack => write!(f, "could not read the levels"),
        }
    }
}
