//! Clears up after writes that never finished.

use super::disk;
use super::folders::Folders;

/// Removes the temporary files that a kill left. It is safe beside another running copy.
pub(crate) fn tidy(folders: &Folders) {
    disk::remove_leftovers(&folders.config, &folders.config);
    for folder in [&folders.data, &folders.library(), &folders.endless(), &folders.drafts()] {
        disk::remove_leftovers(folder, &folders.data);
    }
    let progress = folders.progress();
    for subfolder in disk::list(&progress) {
        disk::remove_leftovers(&subfolder, &progress);
    }
}
