//! When two tabs write one file at the same moment, a browser keeps the second as `NAME (…).ron`.
//!
//! Such a copy of a draft or of a pack is simply one more. The others are merged here.

use std::path::Path;

use super::packs::Growing;
use super::progress::{ProgressFile, ProgressStore};
use super::{Folders, StoreError, disk, document};
use crate::formats::read_pack;

/// A copy that cannot be read whole stays where it is.
pub(crate) fn merge_copies(folders: &Folders, warnings: &mut Vec<StoreError>) {
    let store = ProgressStore::new(folders);
    for path in store.paths() {
        if original_stem(&path, "ron").is_some()
            && let Ok(Some(bytes)) = disk::read(&path)
            && let Ok(reading) = document::parse(&ProgressFile::of_any_board(), &bytes)
            && let (Some(copy), None) = (reading.contents, reading.damage)
        {
            let merged = store.merge_copy(&copy, warnings).and_then(|_| disk::delete(&path));
            warnings.extend(merged.err());
        }
    }
    for path in disk::list(&folders.endless()) {
        if let Some(stem) = original_stem(&path, "sok")
            && let Some(growing) = Growing::all().find(|growing| growing.title() == stem)
            && let Ok(Some(bytes)) = disk::read(&path)
            && let Ok(copy) = read_pack("", &bytes)
        {
            let merged = growing.keep(&copy, folders, warnings).and_then(|()| disk::delete(&path));
            warnings.extend(merged.err());
        }
    }
}

/// `None` unless it is named as a copy, with that extension.
fn original_stem<'a>(path: &'a Path, extension: &str) -> Option<&'a str> {
    let name = path.file_name()?.to_str()?.strip_suffix(extension)?.strip_suffix(").")?;
    Some(name.split_once(" (")?.0)
}
