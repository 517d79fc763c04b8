//! Files as the entries of a browser's `localStorage`, which `web/storage.js` reaches.
//!
//! Unlike IndexedDB it is synchronous, so a save is done before a closing tab can cut it short.

use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use wasm_bindgen::prelude::*;

use crate::formats::Source;
use crate::store::error::StoreError;
use crate::store::folders::{APP, Folders};

type Result<T> = std::result::Result<T, StoreError>;

/// The storage holds only about 5 MB, so a file of more than this is compressed.
const LONGEST_PLAIN: usize = 16 << 10;
const COMPRESSED: &[u8] = b"\0deflate\0";

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = hasFile)]
    fn has_file(path: &str) -> bool;
    #[wasm_bindgen(js_name = listFolder)]
    fn list_folder(path: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = writeFile, catch)]
    fn write_file(path: &str, bytes: &[u8]) -> std::result::Result<(), js_sys::Error>;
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
    has_file(&path.to_string_lossy())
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
    let Some(stored) = read_file(&path.to_string_lossy()) else { return Ok(None) };
    let Some(packed) = stored.strip_prefix(COMPRESSED) else { return Ok(Some(stored)) };
    let mut bytes = Vec::new();
    match DeflateDecoder::new(packed).read_to_end(&mut bytes) {
        Ok(_) => Ok(Some(bytes)),
        Err(error) => Err(StoreError::Read { path: path.to_owned(), cause: error.kind() }),
    }
}

pub(in crate::store) fn write(path: &Path, bytes: &[u8], _: &Lock) -> Result<()> {
    let written = if bytes.len() > LONGEST_PLAIN || bytes.starts_with(COMPRESSED) {
        let mut packer = DeflateEncoder::new(COMPRESSED.to_vec(), Compression::default());
        let packed = packer.write_all(bytes).and_then(|()| packer.finish());
        write_file(&path.to_string_lossy(), &packed.map_err(StoreError::writing(path))?)
    } else {
        write_file(&path.to_string_lossy(), bytes)
    };
    written.map_err(|error| {
        let is_full = error.name() == "QuotaExceededError";
        let cause = if is_full { ErrorKind::StorageFull } else { ErrorKind::PermissionDenied };
        StoreError::Write { path: path.to_owned(), cause }
    })
}

/// Each file is written before the old one goes, so a full storage loses nothing.
pub(in crate::store) fn rename(from: &Path, to: &Path) -> Result<()> {
    for file in files_below(from) {
        let target: PathBuf = to.iter().chain(file.iter().skip(from.iter().count())).collect();
        write(&target, &read(&file)?.unwrap_or_default(), &Lock)?;
        remove(&file)?;
    }
    Ok(())
}

pub(in crate::store) fn remove(path: &Path) -> Result<()> {
    remove_file(&path.to_string_lossy());
    Ok(())
}

/// A tab reads, merges and writes a file in one go, and only one tab is played at a time.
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
