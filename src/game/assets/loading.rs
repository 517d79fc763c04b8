//! Loading a file that the player names, and saying why that failed.

use std::error::Error;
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

/// Why an asset did not load: its loader's own error, or else `other` with the system's words.
pub(crate) fn load_failure<E: Error + Clone + 'static>(
    error: &AssetLoadError,
    other: fn(String) -> E,
) -> E {
    match error {
        AssetLoadError::AssetReaderError(AssetReaderError::Io(cause)) => other(cause.to_string()),
        AssetLoadError::AssetLoaderError(failed)
            if let Some(own) = failed.error().downcast_ref::<E>() =>
        {
            own.clone()
        }
        _ => other(error.to_string()),
    }
}
