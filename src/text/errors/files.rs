//! Why a pack, a link or a skin cannot be read.

use std::io::ErrorKind;
use std::path::Path;

use crate::drawing::PasteError;
use crate::formats::limits::{
    MAX_FILE_BYTES, MAX_FILES, MAX_LEVELS, MAX_LINK_BYTES, MAX_NESTING, MAX_PACK_SYMBOLS,
};
use crate::formats::{FileError, LinkError, ReadError, cause};
use crate::generator::NoSuchDay;
use crate::skin::{self, SkinError};
use crate::text::{Phrase, ToPhrase, tr, verbatim};

/// The rarer kinds keep the standard library's words.
impl ToPhrase for ErrorKind {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotFound => tr!("system-not-found"),
            Self::PermissionDenied => tr!("system-permission-denied"),
            Self::AlreadyExists => tr!("system-already-exists"),
            Self::NotADirectory => tr!("system-not-a-folder"),
            Self::IsADirectory => tr!("system-is-a-folder"),
            Self::ReadOnlyFilesystem => tr!("system-read-only"),
            Self::StorageFull => tr!("system-full"),
            Self::QuotaExceeded => tr!("system-quota"),
            Self::FileTooLarge => tr!("system-too-large"),
            Self::InvalidFilename => tr!("system-bad-name"),
            other => verbatim(other.to_string()),
        }
    }
}

impl ToPhrase for ReadError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Missing => tr!("file-missing"),
            Self::Unreadable(kind) => tr!("file-unreadable", cause = kind),
            Self::Empty => tr!("file-empty"),
            Self::Binary => tr!("file-binary"),
            Self::NoLevel => tr!("file-no-level"),
            Self::TooLarge => tr!("file-too-large", limit = MAX_FILE_BYTES >> 20),
            Self::TooLargeUnpacked => tr!("file-too-large-unpacked", limit = MAX_FILE_BYTES >> 20),
            Self::TooManyLevels => tr!("file-too-many-levels", limit = MAX_LEVELS),
            Self::TooManyFiles => tr!("file-too-many-files", limit = MAX_FILES),
            Self::TooManySymbols => tr!("file-too-many-symbols", limit = MAX_PACK_SYMBOLS),
            Self::NotSlc => tr!("file-not-slc"),
            Self::BrokenXml { line, cause } => {
                tr!("file-broken-xml", line = line, cause = breakage(cause))
            }
            Self::XmlTooDeep => tr!("file-xml-too-deep", limit = MAX_NESTING),
            Self::BrokenZip(cause) => tr!("file-broken-zip", cause = breakage(cause)),
            Self::BrokenGzip(cause) => tr!("file-broken-gzip", cause = breakage(cause)),
            Self::BrokenLink(cause) => tr!("file-broken-link", cause = cause),
            Self::FoldersTooDeep => tr!("file-folders-too-deep", limit = MAX_NESTING),
        }
    }
}

fn breakage(cause: &str) -> Phrase {
    match cause {
        cause::BAD_TAG => tr!("broken-bad-tag"),
        cause::CUT_OFF => tr!("broken-cut-off"),
        cause::DAMAGED => tr!("broken-damaged"),
        cause::GZIP_TOO_DEEP => tr!("broken-gzip-too-deep"),
        cause::PASSWORD => tr!("broken-password"),
        cause::TAR => tr!("broken-tar"),
        cause::UNKNOWN_COMPRESSION => tr!("broken-unknown-compression"),
        cause::ZIPS_TOO_DEEP => tr!("broken-zips-too-deep"),
        other => verbatim(other),
    }
}

impl ToPhrase for FileError {
    fn to_phrase(&self) -> Phrase {
        // A whole path can cover the board, and helps only where the file could not be opened.
        let is_unopened = matches!(self.cause, ReadError::Missing | ReadError::Unreadable(_));
        let file = match Path::new(&self.file).file_name() {
            Some(name) if !is_unopened => name.to_string_lossy().into_owned(),
            _ => self.file.clone(),
        };
        tr!("error-in-file", file = file, cause = self.cause)
    }
}

impl ToPhrase for PasteError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Read(error) => error.to_phrase(),
            Self::Board(fault) => fault.to_phrase(),
        }
    }
}

impl ToPhrase for LinkError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NoLevel => tr!("link-no-level"),
            Self::TooLong => tr!("link-too-long", limit = MAX_LINK_BYTES >> 20),
            Self::BrokenEscape => tr!("link-broken-escape"),
            Self::BrokenReplay => tr!("link-broken-replay"),
            Self::BrokenChallenge => tr!("link-broken-challenge"),
        }
    }
}

impl ToPhrase for NoSuchDay {
    fn to_phrase(&self) -> Phrase {
        tr!("link-no-such-day")
    }
}

impl ToPhrase for SkinError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::FileTooLarge => tr!("skin-file-too-large", limit = skin::MAX_BYTES >> 20),
            Self::TooLarge(width, height) => {
                tr!("skin-too-large", width = width, height = height, limit = skin::MAX_SIDE)
            }
            Self::OtherFormat => tr!("skin-other-format"),
            Self::Damaged(cause) => tr!("skin-damaged", cause = cause),
            Self::NoGrid => tr!("skin-no-grid"),
        }
    }
}
