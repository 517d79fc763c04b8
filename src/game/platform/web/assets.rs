//! What the first level needs arrives while the engine starts. Other themes and the music come when wanted.

use std::path::Path;

use bevy::asset::io::memory::MemoryAssetReader;
use bevy::asset::io::wasm::HttpWasmAssetReader;
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader, VecReader,
};
use bevy::prelude::*;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::game::platform::assets::bundled_levels;
use crate::game::platform::{OWN_THEMES, UserFolders};
use crate::store::{Folders, skins};

#[wasm_bindgen(raw_module = "./download.js")]
extern "C" {
    /// It has bytes only for a file that the page has downloaded beside the game.
    #[wasm_bindgen(js_name = firstAsset)]
    async fn first_asset(path: &str) -> JsValue;
    #[wasm_bindgen(js_name = assetAddress)]
    fn asset_address(path: &str) -> String;
    /// `scripts/web` cuts it down to what the game draws with. It arrives with the first assets.
    #[wasm_bindgen(js_name = takeTypeface)]
    pub(crate) fn typeface() -> Vec<u8>;
}

pub(super) fn plugin(app: &mut App) {
    let folders = app.world().resource::<UserFolders>().0.clone();
    let own_themes = AssetSourceBuilder::new(move || Box::new(StoredThemes(folders.clone())));
    let site = AssetSourceBuilder::new(|| {
        Box::new(Site {
            levels: MemoryAssetReader { root: bundled_levels() },
            host: HttpWasmAssetReader::new("")
                .with_request_mapper(|path| asset_address(path).into()),
        })
    });
    app.register_asset_source(AssetSourceId::Default, site)
        .register_asset_source(OWN_THEMES, own_themes);
}

/// The game's own files.
struct Site {
    levels: MemoryAssetReader,
    host: HttpWasmAssetReader,
}

impl AssetReader for Site {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<Box<dyn Reader + 'a>, AssetReaderError> {
        if let Ok(level_file) = self.levels.read(path).await {
            return Ok(Box::new(level_file));
        }
        match first_asset(&path.to_string_lossy()).await.dyn_into::<Uint8Array>() {
            Ok(bytes) => Ok(Box::new(VecReader::new(bytes.to_vec()))),
            Err(_) => Ok(Box::new(self.host.read(path).await?)),
        }
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        self.levels.read_meta(path).await
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        self.levels.read_directory(path).await
    }

    async fn is_directory<'a>(&'a self, path: &'a Path) -> Result<bool, AssetReaderError> {
        self.levels.is_directory(path).await
    }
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
