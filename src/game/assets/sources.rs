//! Where assets come from: the binary itself, the player's themes, and packs from anywhere.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use bevy::asset::io::file::FileAssetReader;
use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{
    AssetReader, AssetReaderError, AssetSourceBuilder, AssetSourceId, PathStream, Reader, VecReader,
};
use bevy::prelude::*;
use include_dir::include_dir;

use crate::formats::Source;
use crate::store::Folders;

static ASSETS: include_dir::Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub(super) const PACKS: &str = "packs";
pub(super) const OWN_THEMES: &str = "themes";

pub fn register_sources(app: &mut App, folders: &Folders) {
    let root = Dir::default();
    for file in ASSETS.dirs().flat_map(include_dir::Dir::files) {
        root.insert_asset(file.path(), file.contents());
    }
    let (tickets, themes) = (Tickets::default(), folders.themes());
    app.insert_resource(tickets.clone())
        .register_asset_source(
            AssetSourceId::Default,
            AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() })),
        )
        .register_asset_source(
            OWN_THEMES,
            AssetSourceBuilder::new(move || Box::new(FileAssetReader::new(&themes))),
        )
        .register_asset_source(PACKS, AssetSourceBuilder::new(move || Box::new(tickets.clone())));
}

/// The files in one folder of `assets/`.
pub fn embedded(folder: &str) -> impl Iterator<Item = &'static include_dir::File<'static>> + use<> {
    ASSETS.get_dir(folder).into_iter().flat_map(include_dir::Dir::files)
}

/// Gives each [`Source`] an asset path, so that a folder or a paste loads just as a file does.
#[derive(Resource, Clone, Default)]
pub struct Tickets(Arc<Mutex<Issued>>);

#[derive(Default)]
struct Issued {
    count: u64,
    sources: HashMap<PathBuf, Source>,
}

impl Tickets {
    pub(super) fn issue(&self, source: Source) -> String {
        let mut issued = self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        issued.count += 1;
        let path = format!("{}.pack", issued.count);
        issued.sources.insert(path.clone().into(), source);
        format!("{PACKS}://{path}")
    }

    pub(super) fn source(&self, path: &Path) -> Option<Source> {
        self.0.lock().ok()?.sources.get(path).cloned()
    }
}

impl AssetReader for Tickets {
    async fn read<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        let source = self.source(path).ok_or_else(|| AssetReaderError::NotFound(path.into()))?;
        Ok(VecReader::new(source.bytes().map_err(|cause| io::Error::other(source.error(cause)))?))
    }

    async fn read_meta<'a>(&'a self, path: &'a Path) -> Result<impl Reader + 'a, AssetReaderError> {
        Err::<VecReader, _>(AssetReaderError::NotFound(path.into()))
    }

    async fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> Result<Box<PathStream>, AssetReaderError> {
        Err(AssetReaderError::NotFound(path.into()))
    }

    async fn is_directory<'a>(&'a self, _: &'a Path) -> Result<bool, AssetReaderError> {
        Ok(false)
    }
}
