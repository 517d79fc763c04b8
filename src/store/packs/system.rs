//! Level collections that other packages have installed.

use std::path::{Path, PathBuf};

use super::PackId;
use super::library::visible_names;
use crate::formats::Source;
use crate::store::disk;
use crate::store::folders::Folders;
use crate::wording::capitalised;

/// Folders of one-level files, below each shared data folder.
const COLLECTIONS: [&str; 2] = ["games/cavepacker/maps", "cavepacker/maps"];
/// Folders of whole packs, for distributions to fill.
const PACKS: [&str; 2] = ["games/sokoban/packs", "sokoban/packs"];

pub(super) fn list(folders: &Folders) -> Vec<(PackId, Source)> {
    let mut found = Vec::new();
    for shared in &folders.system {
        for folder in PACKS
            .map(|name| shared.join(name))
            .iter()
            .filter(|&folder| *folder != folders.library())
        {
            let paths = visible_names(folder).into_iter().map(|name| folder.join(name));
            found.extend(paths.map(|path| (PackId::Path(path.clone()), Source::Path(path))));
        }
        for folder in COLLECTIONS.map(|name| shared.join(name)) {
            let named =
                |(group, source)| (PackId::System { folder: folder.clone(), group }, source);
            found.extend(groups(&folder).into_iter().map(named));
        }
    }
    let mut seen = std::collections::HashSet::new();
    found.retain(|(id, _)| seen.insert(id.clone()));
    found
}

pub(super) fn source(folder: &Path, group: &str) -> Option<Source> {
    groups(folder).into_iter().find_map(|(name, source)| (name == group).then_some(source))
}

/// `maze02_0001.sok` and `maze02_0002.sok` are levels of the pack "Maze 2".
fn groups(folder: &Path) -> Vec<(String, Source)> {
    let mut groups: Vec<(String, Vec<PathBuf>)> = Vec::new();
    for name in visible_names(folder) {
        let stem = name.file_stem().unwrap_or_default().to_string_lossy();
        let (group, number) = split_number(&stem);
        if number.is_empty() {
            continue;
        }
        let level = folder.join(&name);
        let solution = Some(level.with_extension("sol")).filter(|path| disk::is_file(path));
        let files = [level].into_iter().chain(solution);
        match groups.iter_mut().find(|(known, _)| known == group) {
            Some((_, paths)) => paths.extend(files),
            None => groups.push((group.to_owned(), files.collect())),
        }
    }
    let with_source =
        |(group, paths): (String, _)| (group.clone(), Source::Files { name: label(&group), paths });
    groups.into_iter().map(with_source).collect()
}

fn split_number(name: &str) -> (&str, &str) {
    let (word, number) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    (word.trim_end_matches(['_', '-', ' ']), number)
}

fn label(group: &str) -> String {
    let (word, number) = split_number(group);
    format!("{} {}", capitalised(word), number.trim_start_matches('0')).trim().to_owned()
}
