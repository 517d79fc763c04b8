//! Stores a path as a string, or as the system's own bytes if it is not UTF-8.

use std::path::{Path, PathBuf};

use ron::value::RawValue;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    match path.to_str() {
        Some(text) => text.serialize(serializer),
        #[cfg(target_family = "wasm")]
        None => path.to_string_lossy().serialize(serializer),
        #[cfg(not(target_family = "wasm"))]
        None => path.as_os_str().serialize(serializer),
    }
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
    let value = Box::<RawValue>::deserialize(deserializer)?;
    let path = value.into_rust();
    #[cfg(not(target_family = "wasm"))]
    let path = path.or_else(|_| value.into_rust::<std::ffi::OsString>().map(PathBuf::from));
    path.map_err(D::Error::custom)
}
