//! The packs that the player can choose from: bundled, endless, in the library, or on the system.

mod bundled;
pub(super) mod growing;
pub(super) mod import;
pub(super) mod library;
pub(crate) mod own;
pub(crate) mod removed;
mod stored_path;
mod system;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(crate) use bundled::{BundledPack, bundled};
pub(crate) use growing::Growing;
pub(crate) use import::{ImportError, Imported, import, settle_owner};
pub(crate) use library::{file_stem, unread};

use super::disk;
use super::folders::Folders;
use crate::formats::{Link, Source};
use crate::generator::Difficulty;

/// The name of a link's pack. It is stored with the progress, so it stays English.
pub(crate) const LINKED_PACK: &str = "Shared level";

/// Names a pack in a way that can be stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum PackId {
    /// A file of `levels/`.
    Bundled(String),
    /// The levels that endless mode has made so far.
    Endless(Difficulty),
    /// The daily puzzles that have been opened.
    Daily,
    /// A file or folder in the player's library.
    Library(#[serde(with = "stored_path")] PathBuf),
    /// The files in a folder whose names differ only in a final number.
    System {
        #[serde(with = "stored_path")]
        folder: PathBuf,
        group: String,
    },
    /// Opened from the command line.
    Path(#[serde(with = "stored_path")] PathBuf),
    /// The percent-encoded text of a link.
    Link(String),
    /// Read from standard input, and so never found again.
    Piped,
    /// The level on the editor's sketch, while it is tried. It has no place to return to.
    #[serde(skip)]
    Draft,
}

impl PackId {
    /// `None` if nothing is left of it.
    pub(crate) fn source(&self, folders: &Folders) -> Option<Source> {
        match self {
            Self::Bundled(file) => bundled::source(file),
            Self::Endless(_) | Self::Daily => Some(self.growing()?.path(folders))
                .filter(|path| disk::is_file(path))
                .and_then(|path| disk::source(&path)),
            Self::Library(name) => disk::source(&folders.library().join(name)),
            Self::System { folder, group } => system::source(folder, group),
            Self::Path(path) => disk::source(path),
            Self::Link(levels) => Some(Source::Memory {
                name: LINKED_PACK.into(),
                bytes: Link::decode(levels).into(),
            }),
            Self::Piped | Self::Draft => None,
        }
    }

    /// Its file or folder, if it has just one.
    pub(crate) fn path(&self, folders: &Folders) -> Option<PathBuf> {
        match self {
            Self::Library(name) => Some(folders.library().join(name)),
            Self::Path(path) => Some(path.clone()),
            _ => Some(self.growing()?.path(folders)),
        }
    }

    /// Its place among the worlds of the campaign, from 0.
    pub(crate) fn world(&self) -> Option<usize> {
        bundled()
            .iter()
            .position(|world| matches!(self, Self::Bundled(file) if file == world.file()))
    }

    pub(crate) fn growing(&self) -> Option<Growing> {
        Growing::all().find(|&growing| Self::from(growing) == *self)
    }

    /// False if its path is in bytes that only this kind of system reads.
    pub(super) fn is_portable(&self) -> bool {
        match self {
            Self::Library(path) | Self::Path(path) | Self::System { folder: path, .. } => {
                path.to_str().is_some()
            }
            _ => true,
        }
    }

    /// False for a pack that has gone, or that only another machine has.
    pub(crate) fn is_found(&self, folders: &Folders) -> bool {
        self.path(folders)
            .map_or_else(|| self.source(folders).is_some(), |path| disk::exists(&path))
    }
}

impl From<Growing> for PackId {
    fn from(growing: Growing) -> Self {
        if let Growing::Endless(difficulty) = growing {
            Self::Endless(difficulty)
        } else {
            Self::Daily
        }
    }
}

impl PackId {
    /// Whether it comes with the game.
    pub(crate) fn is_bundled(&self) -> bool {
        matches!(self, Self::Bundled(_))
    }

    /// Whether the game can find it again without being shown where.
    pub(crate) fn is_installed(&self) -> bool {
        !matches!(self, Self::Path(_) | Self::Link(_) | Self::Piped | Self::Draft)
    }

    /// The theme that it is played in, unless the player has chosen one.
    pub(crate) fn theme(&self) -> Option<&'static str> {
        bundled().iter().find(|pack| pack.lends_theme_to(self)).map(|pack| pack.theme.as_str())
    }
}

/// The packs in the library and on the system, in the order that lists show them.
pub(crate) fn installed(folders: &Folders) -> Vec<(PackId, Source)> {
    let mut found = library::list(folders);
    found.extend(system::list(folders));
    found
}

/// Every pack that the player has, read as it is asked for: bundled, installed and endless.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn all(folders: &Folders) -> impl Iterator<Item = (PackId, crate::formats::Pack)> {
    let with_source = |id: PackId| Some((id.clone(), id.source(folders)?));
    let sources = (bundled().iter().map(|pack| pack.id()).filter_map(with_source))
        .chain(installed(folders))
        .chain(Growing::all().map(PackId::from).filter_map(with_source));
    let packs = sources.filter_map(|(id, source)| Some((id, source.read().ok()?)));
    packs.filter(|(_, pack)| pack.why_unplayable().is_none())
}

/// A pack to go straight into, as the command line asks.
#[derive(Clone)]
pub(crate) struct Launch {
    /// Its name in saves.
    pub(crate) id: PackId,
    /// Where to read it.
    pub(crate) source: Source,
    /// An index among its entries. Without one, the first unsolved level opens.
    pub(crate) level: Option<usize>,
}
