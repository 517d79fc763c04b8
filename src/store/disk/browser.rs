//! Files in a browser's storage. `web/storage.js` keeps a picture of it in memory, so these calls
//! return at once, and it tells the player itself if a write fails later.

use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use flate2::read::DeflateDecoder;
use wasm_bindgen::prelude::*;

use crate::formats::Source;
use crate::store::error::StoreError;
use crate::store::folders::{APP, Folders};

type Result<T> = std::result::Result<T, StoreError>;

/// Format 2 stored its larger files compressed, behind this mark.
const COMPRESSED: &[u8] = b"\0deflate\0";

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = fileStamp)]
    fn file_stamp(path: &str) -> Option<String>;
    #[wasm_bindgen(js_name = fileSize)]
    fn file_size(path: &str) -> f64;
    #[wasm_bindgen(js_name = isAtHand)]
    fn is_in_memory(path: &str) -> bool;
    #[wasm_bindgen(js_name = listFolder)]
    fn list_folder(path: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = moveFile)]
    fn move_file(from: &str, to: &str) -> bool;
    #[wasm_bindgen(js_name = removeFile)]
    fn remove_file(path: &str);
}

impl Folders {
    /// Other pages may share the storage, so every name begins with the game's.
    pub(crate) fn of_user() -> Self {
        let home = PathBuf::from(APP);
        let (data, config) = (home.join("data"), home.join("config"));
        Self { data, config, downloads: home.clone(), system: Vec::new(), home }
    }
}

/// Seconds since 1970.
pub(in crate::store) fn now() -> u64 {
    (js_sys::Date::now() / 1000.0) as u64
}

pub(in crate::store) fn exists(path: &Path) -> bool {
    is_file(path) || !list(path).is_empty()
}

pub(in crate::store) fn is_file(path: &Path) -> bool {
    Stamp::of(path).is_some()
}

/// It differs once a file has been written again.
#[derive(Clone, PartialEq)]
pub(crate) struct Stamp(String);

impl Stamp {
    /// `None` if no file has that path.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        file_stamp(&path.to_string_lossy()).map(Self)
    }
}

/// Of one file, in bytes.
pub(in crate::store) fn size(path: &Path) -> u64 {
    file_size(&path.to_string_lossy()) as u64
}

/// False for a pack that a job can read only if it has asked for it beforehand.
pub(in crate::store) fn is_at_hand(path: &Path) -> bool {
    is_in_memory(&path.to_string_lossy())
}

/// The paths in a folder, in no order.
pub(in crate::store) fn list(folder: &Path) -> Vec<PathBuf> {
    list_folder(&folder.to_string_lossy()).iter().map(|name| folder.join(name)).collect()
}

/// The files in a folder and its subfolders, or the one file at that path.
pub(in crate::store) fn files_below(path: &Path) -> Vec<PathBuf> {
    if is_file(path) {
        return vec![path.to_owned()];
    }
    list(path).iter().flat_map(|inner| files_below(inner)).collect()
}

/// The pack at that path. A folder, or a file with its solution beside it, is read as a zip.
pub(in crate::store) fn source(path: &Path) -> Option<Source> {
    let name = if is_file(path) { path.file_stem() } else { path.file_name() };
    let beside = Some(path.with_extension("sol")).filter(|beside| is_file(path) && is_file(beside));
    let mut files = Vec::new();
    for file in files_below(path).into_iter().chain(beside) {
        let inner = file.strip_prefix(if is_file(path) { path.parent()? } else { path }).ok()?;
        files.push((inner.to_string_lossy().into_owned(), read(&file).ok()??));
    }
    Source::of_files(&name?.to_string_lossy(), files)
}

/// `None` if there is no such file.
pub(in crate::store) fn read(path: &Path) -> Result<Option<Vec<u8>>> {
    let Some(stored) = read_file(&path.to_string_lossy()) else {
        return if is_file(path) { Err(not_fetched(path)) } else { Ok(None) };
    };
    let Some(packed) = stored.strip_prefix(COMPRESSED) else { return Ok(Some(stored)) };
    let mut bytes = Vec::new();
    match DeflateDecoder::new(packed).read_to_end(&mut bytes) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) => Err(StoreError::Read { path: path.to_owned(), cause: error.kind() }),
    }
}

fn not_fetched(path: &Path) -> StoreError {
    StoreError::Read { path: path.to_owned(), cause: ErrorKind::ResourceBusy }
}

pub(in crate::store) fn write(path: &Path, bytes: &[u8], _: &Lock) -> Result<()> {
    write_file(&path.to_string_lossy(), bytes);
    Ok(())
}

/// No other site can read a page's storage.
pub(in crate::store) fn write_private(path: &Path, bytes: &[u8], lock: &Lock) -> Result<()> {
    write(path, bytes, lock)
}

pub(in crate::store) fn rename(from: &Path, to: &Path) -> Result<()> {
    for file in files_below(from) {
        let target: PathBuf = to.iter().chain(file.iter().skip(from.iter().count())).collect();
        if !move_file(&file.to_string_lossy(), &target.to_string_lossy()) {
            return Err(not_fetched(&file));
        }
    }
    Ok(())
}

/// A file, or a folder with all that it holds.
pub(in crate::store) fn delete(path: &Path) -> Result<()> {
    files_below(path).iter().try_for_each(|file| remove(file))
}

pub(in crate::store) fn remove(path: &Path) -> Result<()> {
    remove_file(&path.to_string_lossy());
    Ok(())
}

/// A tab reads, merges and writes a file in one go. If another has written it meanwhile, the storage
/// keeps both, and `store/copies.rs` merges them.
pub(in crate::store) struct Lock;

pub(in crate::store) fn lock(_folder: &Path) -> Result<Lock> {
    Ok(Lock)
}

/// An entry is replaced whole, so no write leaves anything behind.
pub(in crate::store) fn remove_leftovers(_folder: &Path, _lock_folder: &Path) {}

/// A browser's storage can only replace a value.
pub(in crate::store) fn append(path: &Path, bytes: &[u8], lock: &Lock) -> Result<()> {
    write(path, &[&read(path)?.unwrap_or_default(), bytes].concat(), lock)
}
