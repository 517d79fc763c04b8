//! Where assets come from: the game's own files, the player's themes, and files anywhere on a disk.

use std::path::Path;

use bevy::asset::io::memory::Dir;

use crate::store::packs::bundled;

/// The asset source for absolute paths. A browser has none.
pub(crate) const DISK: &str = "disk";
pub(crate) const OWN_THEMES: &str = "themes";

/// The default asset source has these, and the files of `assets/`.
pub(super) fn bundled_levels() -> Dir {
    let root = Dir::default();
    for pack in bundled() {
        root.insert_asset(&Path::new("levels").join(pack.file()), pack.bytes());
    }
    root
}
