//! Where assets come from: the game's own files, the player's themes, and files anywhere on a disk.

use std::path::Path;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::prelude::*;

use crate::store::packs::bundled;

/// The asset source for absolute paths. A browser has none.
pub(crate) const DISK: &str = "disk";
pub(crate) const OWN_THEMES: &str = "themes";
/// The asset source for the files of `assets/` that a browser downloads only when they are wanted.
pub(super) const SITE: &str = "site";

/// The files of `assets/` and `levels/` that are in memory. They are the default asset source.
#[derive(Resource)]
pub(crate) struct BuiltInFiles(Dir);

impl BuiltInFiles {
    /// The asset path of a file of `assets/`, whether it is in memory or not.
    pub(crate) fn path(&self, file: &str) -> String {
        match self.0.get_asset(Path::new(file)) {
            Some(_) => file.to_owned(),
            None => format!("{SITE}://{file}"),
        }
    }
}

/// It must come before Bevy's `AssetPlugin`.
pub(super) fn register_built_in(app: &mut App, root: Dir) {
    for pack in bundled() {
        root.insert_asset(&Path::new("levels").join(pack.file()), pack.bytes());
    }
    app.insert_resource(BuiltInFiles(root.clone())).register_asset_source(
        AssetSourceId::Default,
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() })),
    );
}
