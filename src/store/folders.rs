//! The folders that the store uses.

use std::path::{Path, PathBuf};

pub(super) const APP: &str = "sokoban";

/// Where the player's files are.
#[derive(Clone, Debug)]
pub struct Folders {
    /// Holds progress, packs and themes.
    pub(crate) data: PathBuf,
    /// Holds the settings.
    pub(crate) config: PathBuf,
    /// The player's home folder.
    pub(crate) home: PathBuf,
    /// Where a downloaded pack is likely to be.
    pub(crate) downloads: PathBuf,
    /// Where the system installs shared data, such as level collections.
    pub(crate) system: Vec<PathBuf>,
}

impl Folders {
    /// The XDG layout inside one folder, with `share` standing for the system's.
    pub fn under(home: &Path) -> Self {
        Self {
            data: home.join(".local/share").join(APP),
            config: home.join(".config").join(APP),
            downloads: home.join("Downloads"),
            system: vec![home.join("share")],
            home: home.to_owned(),
        }
    }

    /// The player's own themes.
    pub(crate) fn themes(&self) -> PathBuf {
        self.data.join("themes")
    }

    /// The player's own packs.
    pub(crate) fn library(&self) -> PathBuf {
        self.data.join("packs")
    }

    /// The packs that have been taken out of the library.
    pub(crate) fn removed(&self) -> PathBuf {
        self.data.join("removed")
    }

    pub(super) fn endless(&self) -> PathBuf {
        self.data.join("endless")
    }

    pub(super) fn drafts(&self) -> PathBuf {
        self.data.join("drafts")
    }

    pub(super) fn progress(&self) -> PathBuf {
        self.data.join("progress")
    }
}
