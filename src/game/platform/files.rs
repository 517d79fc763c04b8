//! Files that are not the store's: folders to choose from, and packs being edited.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy::prelude::*;

use super::FileChosen;
use crate::formats::{Source, natural_order, plain_text};
use crate::game::states::FrameSystems;
use crate::store::Folders;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileChanged>().add_systems(Update, report_drops.in_set(FrameSystems::Gather));
}

fn report_drops(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(FileChosen(Source::Path(path_buf.clone())));
        }
    }
}

/// Where the player's files are.
#[derive(Resource, Clone, Deref)]
pub(crate) struct UserFolders(pub Folders);

/// The player has come back, and may have played in another window or tab meanwhile.
#[derive(Event)]
pub(crate) struct PlayerReturned;

/// Asks for [`FileChanged`] whenever this file or folder changes, and no longer for any other.
#[derive(Event)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no file to watch"))]
pub(crate) struct WatchFile(pub Option<PathBuf>);

/// One save of the watched file often sends several of these.
#[derive(Message)]
pub(crate) struct FileChanged;

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(crate) fn absolute(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok()
}

pub(crate) struct FolderEntry {
    pub name: String,
    pub path: PathBuf,
    /// `None` for a folder.
    pub bytes: Option<u64>,
}

/// What is not hidden, in natural order with the folders first.
pub(crate) fn list_folder(folder: &Path) -> io::Result<Vec<FolderEntry>> {
    let mut entries = Vec::new();
    for found in fs::read_dir(folder)?.flatten() {
        let (name, path) = (plain_text(&found.file_name().to_string_lossy()), found.path());
        if let Ok(kind) = path.metadata()
            && (kind.is_dir() || kind.is_file())
            && !name.starts_with('.')
        {
            entries.push(FolderEntry { name, path, bytes: kind.is_file().then_some(kind.len()) });
        }
    }
    entries.sort_by(|one, other| {
        let by_kind = one.bytes.is_some().cmp(&other.bytes.is_some());
        by_kind.then_with(|| natural_order(&one.name, &other.name))
    });
    if cfg!(windows) && folder.parent().is_none() {
        entries.splice(0..0, other_drives(folder));
    }
    Ok(entries)
}

fn other_drives(drive: &Path) -> impl Iterator<Item = FolderEntry> {
    ('A'..='Z')
        .map(|letter| PathBuf::from(format!("{letter}:\\")))
        .filter(move |other| other != drive && other.is_dir())
        .map(|path| FolderEntry { name: path.display().to_string(), path, bytes: None })
}
