//! What the first level needs comes with the game. Other themes and the music come when wanted.

use std::path::Path;

use bevy::asset::io::memory::Dir;
use bevy::asset::io::wasm::HttpWasmAssetReader;
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, PathStream, Reader, VecReader,
};
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::assets::{SITE, register_built_in};
use crate::game::platform::{OWN_THEMES, UserFolders};
use crate::store::{Folders, skins};

#[wasm_bindgen(raw_module = "./download.js")]
extern "C" {
    #[wasm_bindgen(js_name = downloadedAssets)]
    fn downloaded_assets() -> Vec<String>;
    #[wasm_bindgen(js_name = takeAsset)]
    fn take_asset(path: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = assetAddress)]
    fn asset_address(path: &str) -> String;
    /// `scripts/web` cuts it down to what the game draws with.
    #[wasm_bindgen(js_name = takeTypeface)]
    pub(crate) fn typeface() -> Vec<u8>;
}

pub(super) fn plugin(app: &mut App) {
    let root = Dir::default();
    for path in downloaded_assets() {
        root.insert_asset(Path::new(&path), take_asset(&path));
    }
    register_built_in(app, root);
    let folders = app.world().resource::<UserFolders>().0.clone();
    let site = AssetSourceBuilder::new(|| {
        Box::new(
            HttpWasmAssetReader::new("").with_request_mapper(|path| asset_address(path).into()),
        )
    });
    let own_themes = AssetSourceBuilder::new(move || Box::new(StoredThemes(folders.clone())));
    app.register_asset_source(SITE, site).register_asset_source(OWN_THEMES, own_themes);
}

/// The player's themes, which a backup has brought into the browser's storage.
struct StoredThemes(Folders);

impl AssetReader for StoredThemes {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        skins::read(path, &self.0).map(VecReader::new).ok_or_else(|| not_found(path))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(not_found(path))
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        Err(not_found(path))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}

fn not_found(path: &Path) -> AssetReaderError {
    AssetReaderError::NotFound(path.to_owned())
}
