//! Where assets come from: the binary itself, the player's themes, and files anywhere on the disk.

use std::io;
use std::path::{Path, PathBuf};

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetReaderError, AssetSourceBuilder, AssetSourceId};
use bevy::asset::{AssetLoadError, AssetPath};
use bevy::prelude::*;
use include_dir::include_dir;

use crate::game::platform::{UserFolders, disk_reader};
use crate::store::packs::bundled;

static ASSETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

const DISK: &str = "disk";
pub(super) const OWN_THEMES: &str = "themes";

/// The default source is `assets/` and `levels/`, embedded so that the binary is the whole game.
pub(crate) fn register_sources(app: &mut App) {
    let root = Dir::default();
    for file in ASSETS.dirs().flat_map(include_dir::Dir::files) {
        root.insert_asset(file.path(), file.contents());
    }
    for pack in bundled() {
        root.insert_asset(&Path::new("levels").join(pack.file()), pack.bytes());
    }
    let themes = app.world().resource::<UserFolders>().themes();
    app.register_asset_source(
        AssetSourceId::Default,
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() })),
    )
    .register_asset_source(OWN_THEMES, AssetSourceBuilder::new(move || disk_reader(&themes)))
    .register_asset_source(DISK, AssetSourceBuilder::new(|| disk_reader(Path::new(""))));
}

/// The files in one folder of `assets/`.
pub(super) fn embedded(
    folder: &str,
) -> impl Iterator<Item = &'static include_dir::File<'static>> + use<> {
    ASSETS.get_dir(folder).into_iter().flat_map(include_dir::Dir::files)
}

/// Loads the file at an absolute path. If it is loaded already, it is read again.
pub(crate) fn load_from_disk<A: Asset>(server: &AssetServer, path: PathBuf) -> Handle<A> {
    let path = AssetPath::from_path_buf(path).with_source(DISK);
    match server.get_handle(&path) {
        Some(handle) => {
            server.reload(path);
            handle
        }
        None => server.load_builder().override_unapproved().load(path),
    }
}

/// Why an asset did not load, without the asset server's wrapping.
pub(crate) fn failure_text(error: &AssetLoadError) -> String {
    match error {
        AssetLoadError::AssetReaderError(AssetReaderError::Io(cause)) => cause.to_string(),
        AssetLoadError::AssetLoaderError(failed) => failed
            .error()
            .downcast_ref::<io::Error>()
            .map_or_else(|| error.to_string(), io::Error::to_string),
        _ => error.to_string(),
    }
}
