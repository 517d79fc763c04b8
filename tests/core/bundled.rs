//! The packs that come with the game.

use std::collections::HashSet;
use std::path::Path;

use sokoban::formats::{Pack, Source};

use crate::support::files_below;

pub fn packs() -> Vec<Pack> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    let index = std::fs::read_to_string(folder.join("index.ron")).unwrap();
    let files = files_below(&folder).into_iter().filter(|path| path.extension().unwrap() == "sok");
    let read = |path: std::path::PathBuf| {
        assert!(
            index.contains(path.file_name().unwrap().to_str().unwrap()),
            "{path:?} is not in the index"
        );
        Source::Path(path).read().unwrap()
    };
    files.map(read).collect()
}

#[test]
fn every_level_has_a_title_of_its_own_and_a_solution() {
    let mut titles = HashSet::new();
    for entry in packs().iter().flat_map(|pack| &pack.entries) {
        assert!(!entry.title.is_empty() && titles.insert(entry.title.clone()), "{}", entry.title);
        assert_eq!((entry.recordings.len(), entry.solutions().count()), (1, 1), "{}", entry.title);
    }
    assert!(titles.len() >= 15);
}
