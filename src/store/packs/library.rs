//! The player's own folder of packs. Files are kept as they came, byte for byte.

use std::path::{Path, PathBuf};

use super::PackId;
use crate::formats::{Pack, Source, natural_order, plain_text, usual_extension, write_sok};
use crate::store::disk::{self, Lock};
use crate::store::document;
use crate::store::error::StoreError;
use crate::store::folders::Folders;

/// In bytes. It leaves room for a number, an ending and a temporary name in the 255 that systems take.
const LONGEST_NAME: usize = 200;
/// Of the packs that the editor makes.
pub(in crate::store) const OWN_ENDING: &str = ".own.sok";

/// Those that any job can read. A browser reads the others only when they are opened.
pub(super) fn list(folders: &Folders) -> Vec<(PackId, Source)> {
    let mut names = visible_names(&folders.library());
    names.retain(|name| disk::is_at_hand(&folders.library().join(name)));
    let ids = names.into_iter().map(PackId::Library);
    ids.filter_map(|id| Some((id.clone(), id.source(folders)?))).collect()
}

/// The others, each with what to call it until it is read.
pub(crate) fn unread(folders: &Folders) -> Vec<(PackId, String)> {
    let mut names = visible_names(&folders.library());
    names.retain(|name| !disk::is_at_hand(&folders.library().join(name)));
    names.into_iter().map(|name| (PackId::Library(name.clone()), label(&name))).collect()
}

/// What to call the pack in that file, short of reading it.
pub(super) fn label(file: &Path) -> String {
    plain_text(split_name(&file.to_string_lossy()).0)
}

/// A file's name, parted where a number would go.
pub(in crate::store) fn split_name(name: &str) -> (&str, &str) {
    let stem = [OWN_ENDING, ".theme.ron"].iter().find_map(|ending| name.strip_suffix(ending));
    name.split_at(stem.map(str::len).or(name.rfind('.')).unwrap_or(name.len()))
}

/// What a folder holds, in natural order. A `.sol` file goes with its level, and is no pack.
pub(super) fn visible_names(folder: &Path) -> Vec<PathBuf> {
    let paths = disk::list(folder);
    let mut names: Vec<_> =
        paths.iter().filter_map(|path| path.file_name()).map(PathBuf::from).collect();
    names.retain(|name| {
        !name.to_string_lossy().starts_with('.')
            && name.extension().is_none_or(|kind| kind != "sol")
    });
    names.sort_by(|one, other| natural_order(&one.to_string_lossy(), &other.to_string_lossy()));
    names
}

pub(super) fn add(
    pack: &Pack,
    bytes: &[u8],
    folders: &Folders,
    lock: &Lock,
) -> Result<PackId, StoreError> {
    let extension = format!(".{}", usual_extension(bytes));
    let path = free_name(&folders.library(), &file_stem(&pack.name), &extension);
    disk::write(&path, bytes, lock)?;
    Ok(PackId::Library(path.file_name().unwrap_or_default().into()))
}

/// A pack's name, as any system takes it for the name of a file.
pub(crate) fn file_stem(name: &str) -> String {
    let is_safe = |symbol: char| symbol.is_alphanumeric() || " -_&'+,()".contains(symbol);
    let mut stem: String = name.chars().map(|c| if is_safe(c) { c } else { '_' }).collect();
    stem.truncate(stem.floor_char_boundary(LONGEST_NAME));
    if stem.trim().is_empty() { "Pack" } else { stem.trim() }.to_owned()
}

pub(in crate::store) fn free_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    document::unused_path(|count| match count {
        1 => folder.join(format!("{stem}{extension}")),
        _ => folder.join(format!("{stem} {count}{extension}")),
    })
}

/// The pack as the editor writes it.
pub(in crate::store) fn text_of(pack: &Pack) -> Vec<u8> {
    let mut text = Vec::new();
    write_sok(pack, &mut text).expect("writing to memory");
    text
}
