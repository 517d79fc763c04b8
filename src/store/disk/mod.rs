//! All that the store asks of the system: its folders, files, locks and the time.
//!
//! A desktop has real files. A browser keeps the same bytes, under the same names, in its storage.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod system;

pub(crate) use system::Stamp;
pub(super) use system::{
    Lock, append, delete, exists, files_below, is_at_hand, is_file, list, lock, now, read, remove,
    remove_leftovers, rename, size, source, write, write_private,
};
