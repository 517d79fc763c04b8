//! The packs that the player can choose from: bundled, endless, in the library, or on the system.

mod bundled;
pub mod endless;
mod library;
mod system;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use bundled::bundled;
pub use library::{ImportError, Imported, import, remove};

use super::Folders;
use crate::formats::Source;
use crate::generator::Difficulty;

/// Names a pack in a way that can be stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PackId {
    /// A file of `levels/`.
    Bundled(String),
    /// The levels that endless mode has made so far.
    Endless(Difficulty),
    /// A file or folder in the player's library.
    Library(PathBuf),
    /// The files in a folder whose names differ only in a final number.
    System { folder: PathBuf, group: String },
    /// Opened from the command line.
    Path(PathBuf),
    /// Read from standard input, and so never found again.
    Piped,
}

impl PackId {
    /// `None` if nothing is left of it.
    pub fn source(&self, folders: &Folders) -> Option<Source> {
        match self {
            Self::Bundled(file) => bundled::source(file),
            Self::Endless(difficulty) => Some(endless::path(*difficulty, folders))
                .filter(|path| path.exists())
                .map(Source::Path),
            Self::Library(name) => Some(Source::Path(folders.library().join(name))),
            Self::System { folder, group } => system::source(folder, group),
            Self::Path(path) => Some(Source::Path(path.clone())),
            Self::Piped => None,
        }
    }

    pub fn is_bundled(&self) -> bool {
        matches!(self, Self::Bundled(_))
    }

    pub fn endless(&self) -> Option<Difficulty> {
        if let Self::Endless(difficulty) = self { Some(*difficulty) } else { None }
    }

    /// The theme that it is played in, unless the player has chosen one.
    pub fn theme(&self) -> Option<&'static str> {
        bundled().iter().find(|pack| pack.lends_theme_to(self)).map(|pack| pack.theme.as_str())
    }
}

/// The packs in the library and on the system, in the order that lists show them.
pub fn installed(folders: &Folders) -> Vec<(PackId, Source)> {
    let mut found = library::list(folders);
    found.extend(system::list(folders));
    found
}

/// A pack to go straight into, as the command line asks.
#[derive(Clone)]
pub struct Launch {
    pub id: PackId,
    pub source: Source,
    /// An index among its entries. Without one, the first unsolved level opens.
    pub level: Option<usize>,
}
