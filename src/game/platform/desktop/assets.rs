//! All of `assets/` is embedded, so that the binary is the whole game.

use bevy::asset::io::file::FileAssetReader;
use bevy::asset::io::memory::MemoryAssetReader;
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::prelude::*;
use include_dir::include_dir;

use crate::game::platform::assets::bundled_levels;
use crate::game::platform::{DISK, OWN_THEMES, UserFolders};

static ASSETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// It must come before Bevy's `AssetPlugin`.
pub(crate) fn plugin(app: &mut App) {
    let root = bundled_levels();
    for file in ASSETS.dirs().flat_map(include_dir::Dir::files) {
        root.insert_asset(file.path(), file.contents());
    }
    let built_in = move || Box::new(MemoryAssetReader { root: root.clone() }) as _;
    app.register_asset_source(AssetSourceId::Default, AssetSourceBuilder::new(built_in));
    let themes = app.world().resource::<UserFolders>().themes();
    let own_themes = AssetSourceBuilder::new(move || Box::new(FileAssetReader::new(&themes)));
    app.register_asset_source(OWN_THEMES, own_themes).register_asset_source(
        DISK,
        AssetSourceBuilder::new(|| Box::new(FileAssetReader::new(""))),
    );
}

pub(crate) fn typeface() -> Vec<u8> {
    damascene_fonts_inter::INTER_VARIABLE.to_vec()
}
