//! All of `assets/` is embedded, so that the binary is the whole game.

use bevy::asset::io::AssetSourceBuilder;
use bevy::asset::io::file::FileAssetReader;
use bevy::asset::io::memory::Dir;
use bevy::prelude::*;
use include_dir::include_dir;

use crate::game::platform::assets::register_built_in;
use crate::game::platform::{DISK, OWN_THEMES, UserFolders};

static ASSETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// It must come before Bevy's `AssetPlugin`.
pub(crate) fn plugin(app: &mut App) {
    let root = Dir::default();
    for file in ASSETS.dirs().flat_map(include_dir::Dir::files) {
        root.insert_asset(file.path(), file.contents());
    }
    register_built_in(app, root);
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
