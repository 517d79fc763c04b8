//! Files on Linux, Windows and macOS.

use std::collections::HashSet;
use std::env;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use atomic_write_file::{AtomicWriteFile, OpenOptions};

use crate::formats::Source;
use crate::store::error::StoreError;
use crate::store::folders::{APP, Folders};

type Result<T> = std::result::Result<T, StoreError>;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

impl Folders {
    /// The platform's usual folders, following XDG on Linux.
    pub(crate) fn of_user() -> Result<Self> {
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
}

/// Seconds since 1970.
pub(in crate::store) fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

/// Whether the name is taken, if only by a link that leads nowhere.
pub(in crate::store) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub(in crate::store) fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// It differs once a file has been written again.
#[derive(Clone, PartialEq)]
pub(crate) struct Stamp(SystemTime, u64);

impl Stamp {
    /// `None` if nothing has that path.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        let facts = path.metadata().ok()?;
        Some(Self(facts.modified().ok()?, facts.len()))
    }
}

/// Of one file, in bytes.
pub(in crate::store) fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |facts| facts.len())
}

/// Any job can read any file of a disk.
pub(in crate::store) fn is_at_hand(_: &Path) -> bool {
    true
}

/// The paths in a folder, in no order. One that cannot be read has none.
pub(in crate::store) fn list(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

/// The files in a folder and its subfolders. Links are followed, but into no folder twice.
pub(in crate::store) fn files_below(folder: &Path) -> Vec<PathBuf> {
    let (mut files, mut seen, mut waiting) = (Vec::new(), HashSet::new(), vec![folder.to_owned()]);
    while let Some(path) = waiting.pop() {
        if path.is_file() {
            files.push(path);
        } else if path.canonicalize().is_ok_and(|real| seen.insert(real)) {
            waiting.extend(list(&path));
        }
    }
    files
}

/// The pack at that path.
pub(in crate::store) fn source(path: &Path) -> Option<Source> {
    Some(Source::Path(path.to_owned()))
}

/// `None` if there is no such file.
pub(in crate::store) fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path).map_err(|error| error.kind()) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Err(cause) => Err(StoreError::Read { path: path.to_owned(), cause }),
    }
}

/// Syncs a temporary file and renames it, so a crash leaves the old contents or the new. A link
/// stays, and its target is written.
///
/// Asking for the lock is what lets [`remove_leftovers`] tell a dead write from a live one.
pub(in crate::store) fn write(path: &Path, bytes: &[u8], _: &Lock) -> Result<()> {
    write_with(path, bytes, &AtomicWriteFile::options())
}

/// Likewise, for its owner's eyes only. On Windows, the player's whole folder is that already.
pub(in crate::store) fn write_private(path: &Path, bytes: &[u8], _: &Lock) -> Result<()> {
    let options = &mut AtomicWriteFile::options();
    #[cfg(unix)]
    {
        use atomic_write_file::unix::OpenOptionsExt as _;
        use std::os::unix::fs::OpenOptionsExt as _;
        options.preserve_mode(false).mode(0o600);
    }
    write_with(path, bytes, options)
}

fn write_with(path: &Path, bytes: &[u8], options: &OpenOptions) -> Result<()> {
    let write = || {
        let target = follow_links(path)?;
        create_parent(&target)?;
        let mut file = options.open(target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(StoreError::writing(path))
}

/// A crash may leave a part of the new bytes, but never harms the old.
pub(in crate::store) fn append(path: &Path, bytes: &[u8], _: &Lock) -> Result<()> {
    let append = || {
        let mut file = File::options().append(true).open(path)?;
        let length = file.metadata()?.len();
        file.write_all(bytes)
            .and_then(|()| file.sync_data())
            .inspect_err(|_| _ = file.set_len(length))
    };
    append().map_err(StoreError::writing(path))
}

/// Makes the folder of `to` if need be.
pub(in crate::store) fn rename(from: &Path, to: &Path) -> Result<()> {
    create_parent(to).and_then(|()| fs::rename(from, to)).map_err(StoreError::writing(to))
}

/// A link stays, for the next write to go through.
pub(in crate::store) fn remove(path: &Path) -> Result<()> {
    follow_links(path).and_then(fs::remove_file).map_err(StoreError::writing(path))
}

/// A file, or a folder with all that it holds. Of a link, only the link goes.
pub(in crate::store) fn delete(path: &Path) -> Result<()> {
    let is_folder = path.symlink_metadata().is_ok_and(|facts| facts.is_dir());
    if is_folder { fs::remove_dir_all(path) } else { fs::remove_file(path) }
        .map_err(StoreError::writing(path))
}

/// Keeps other running copies from writing below a folder, until it is dropped.
pub(in crate::store) struct Lock {
    _file: File,
}

/// Waits for its turn. A second lock on the same folder would wait for the first for ever.
pub(in crate::store) fn lock(folder: &Path) -> Result<Lock> {
    let path = folder.join(".lock");
    let file = create_parent(&path)
        .and_then(|()| File::options().create(true).append(true).read(true).open(&path))
        .map_err(StoreError::writing(folder))?;
    // Some network file systems have no locks. Saving without one beats not saving.
    file.lock().ok();
    Ok(Lock { _file: file })
}

/// Removes the temporary files of writes to `folder` that never finished. Whoever writes there
/// holds the lock of `lock_folder`.
pub(in crate::store) fn remove_leftovers(folder: &Path, lock_folder: &Path) {
    let mut leftovers = Vec::new();
    for path in list(folder) {
        if written_name(&path).is_some() {
            leftovers.push(path);
        } else if let Some(target) = follow_links(&path).ok().filter(|target| *target != path) {
            let is_its_own =
                |other: &PathBuf| written_name(other).is_some_and(|name| target.ends_with(name));
            leftovers.extend(target.parent().into_iter().flat_map(list).filter(is_its_own));
        }
    }
    // Once the lock is ours, any that belonged to a live write has been renamed.
    if !leftovers.is_empty()
        && let Ok(_lock) = lock(lock_folder)
    {
        for path in leftovers {
            fs::remove_file(path).ok();
        }
    }
}

/// For a temporary file such as `.place.ron.x7Kq2b`, the name that it was to get.
fn written_name(path: &Path) -> Option<&str> {
    let (name, random) = path.file_name().and_then(OsStr::to_str)?.rsplit_once('.')?;
    let is_random = random.len() == 6 && random.bytes().all(|byte| byte.is_ascii_alphanumeric());
    // This one word of six letters is what a person would call a copy of their own.
    name.strip_prefix('.').filter(|name| is_random && random != "backup" && name.contains('.'))
}

/// Unlike `canonicalize`, this works when the target does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(ErrorKind::TooManyLinks.into())
}

fn create_parent(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent().filter(|folder| !folder.is_dir()) else { return Ok(()) };
    let folder = follow_links(folder)?;
    if folder.is_file() {
        return Err(ErrorKind::NotADirectory.into());
    }
    // Links that lead round in a circle end here.
    if let Some(Err(error)) = folder.parent().map(fs::metadata)
        && error.kind() != ErrorKind::NotFound
    {
        return Err(error);
    }
    create_parent(&folder)?;
    fs::create_dir_all(&folder)?;
    // A new folder is durable only once its parent is synced. Windows cannot, and has no need to.
    if let Some(Ok(parent)) = folder.parent().map(File::open) {
        parent.sync_all().ok();
    }
    Ok(())
}
