//! Loading a file that the player names, and saying why that failed.

use std::io;
use std::path::PathBuf;

use bevy::asset::io::AssetReaderError;
use bevy::asset::{AssetLoadError, AssetPath};
use bevy::prelude::*;

use crate::game::platform::DISK;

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
