use std::env;
use std::path::{Path, PathBuf};

use super::StoreError;

const APP: &str = "sokoban";

/// Where the player's files are.
#[derive(Clone, Debug)]
pub struct Folders {
    pub(crate) data: PathBuf,
    pub(crate) config: PathBuf,
    pub(crate) home: PathBuf,
    pub(crate) downloads: PathBuf,
    /// Where the system installs shared data, such as level collections.
    pub(crate) system: Vec<PathBuf>,
}

impl Folders {
    /// The platform's usual folders, following XDG on Linux.
    pub(crate) fn of_user() -> Result<Self, StoreError> {
        let home = dirs::home_dir().ok_or(StoreError::NoHome)?;
        let shared = env::var_os("XDG_DATA_DIRS").filter(|list| !list.is_empty());
        let shared = shared.unwrap_or_else(|| "/usr/local/share:/usr/share".into());
        Ok(Self {
            data: dirs::data_dir().ok_or(StoreError::NoHome)?.join(APP),
            config: dirs::config_dir().ok_or(StoreError::NoHome)?.join(APP),
            downloads: dirs::download_dir().unwrap_or_else(|| home.join("Downloads")),
            system: env::split_paths(&shared).filter(|path| path.is_absolute()).collect(),
            home,
        })
    }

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

    pub(crate) fn themes(&self) -> PathBuf {
        self.data.join("themes")
    }

    pub(crate) fn library(&self) -> PathBuf {
        self.data.join("packs")
    }
}
