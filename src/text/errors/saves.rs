//! Trouble with the player's own files.

use crate::store::backup::{self, BackupDamage, BackupError};
use crate::store::packs::ImportError;
use crate::store::packs::own::OwnPackError;
use crate::store::{Damage, StoreError};
use crate::text::{Phrase, ToPhrase, tr, verbatim};

impl ToPhrase for StoreError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NoHome => tr!("store-no-home"),
            Self::Write { path, cause } => tr!("store-cannot-write", path = path, cause = cause),
            Self::Read { path, cause } => tr!("store-cannot-read", path = path, cause = cause),
            Self::Damaged { aside, damage } => tr!("store-damaged", path = aside, damage = damage),
            Self::Unrepaired { path, damage } => {
                tr!("store-unrepaired", path = path, damage = damage)
            }
            Self::Newer(path) => tr!("store-newer", path = path),
        }
    }
}

impl ToPhrase for Damage {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Fields(names) => tr!("damage-fields", names = names.join("`, `")),
            Self::Line(line) => tr!("damage-line", line = line),
            Self::NotAPack => tr!("damage-levels"),
        }
    }
}

impl ToPhrase for ImportError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Read(error) => error.to_phrase(),
            Self::NothingPlayable { file, problem } => {
                let cause = tr!("nothing-playable", problem = problem);
                tr!("error-in-file", file = file, cause = cause)
            }
            Self::Store(error) => error.to_phrase(),
        }
    }
}

impl ToPhrase for OwnPackError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Gone => tr!("own-level-gone"),
            Self::Store(error) => error.to_phrase(),
        }
    }
}

impl ToPhrase for BackupError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotABackup => tr!("backup-of-other-game"),
            Self::Damaged(damage) => tr!("backup-damaged", damage = damage),
            Self::Newer => tr!("backup-newer"),
            Self::TooLarge => tr!("backup-too-large", limit = backup::MAX_BYTES >> 20),
            Self::Unreadable(kind) => kind.to_phrase(),
            Self::Store(error) => error.to_phrase(),
        }
    }
}

impl ToPhrase for BackupDamage {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::CutOff => tr!("backup-cut-off"),
            Self::BrokenName(name) => tr!("backup-broken-name", name = name),
            Self::EscapingName(name) => tr!("backup-escaping-name", name = name),
            Self::NotUnpacked(name) => tr!("backup-not-unpacked", name = name),
            Self::Unreadable(name) => tr!("backup-unreadable", name = name),
            Self::MissingFiles { found, expected } => {
                tr!("backup-missing-files", found = found, expected = expected)
            }
            Self::InFile(name, damage) => {
                tr!("backup-damage-in-file", name = name, damage = damage)
            }
            Self::Other(words) => verbatim(words),
        }
    }
}
