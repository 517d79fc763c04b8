//! The packs that are built into the program.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::PackId;
use crate::formats::Source;
use crate::generator::Difficulty;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// One line of `levels/index.ron`.
#[derive(Deserialize)]
pub(crate) struct BundledPack {
    file: String,
    pub(super) theme: String,
    /// Endless mode shares its theme at this difficulty.
    #[serde(default)]
    difficulty: Option<Difficulty>,
}

impl BundledPack {
    /// Its name in saves.
    pub(crate) fn id(&self) -> PackId {
        PackId::Bundled(self.file.clone())
    }
}

impl BundledPack {
    /// Its name in `levels/`.
    pub(crate) fn file(&self) -> &str {
        &self.file
    }

    /// What that file holds.
    pub(crate) fn bytes(&self) -> &'static [u8] {
        LEVELS.get_file(&self.file).expect("every pack of the index is embedded").contents()
    }

    pub(super) fn lends_theme_to(&self, id: &PackId) -> bool {
        match id {
            PackId::Bundled(file) => *file == self.file,
            PackId::Endless(difficulty) => self.difficulty == Some(*difficulty),
            _ => false,
        }
    }
}

/// The packs that come with the game, in playing order.
pub(crate) fn bundled() -> &'static [BundledPack] {
    static INDEX: LazyLock<Vec<BundledPack>> = LazyLock::new(|| {
        let index = LEVELS.get_file("index.ron").expect("levels/index.ron is embedded");
        ron::de::from_bytes(index.contents()).expect("levels/index.ron is valid")
    });
    &INDEX
}

pub(super) fn source(file: &str) -> Option<Source> {
    let bytes = LEVELS.get_file(file)?.contents().into();
    Some(Source::Memory { name: file.trim_end_matches(".sok").to_owned(), bytes })
}
