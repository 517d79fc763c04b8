//! The packs on offer, and getting from a choice of pack to a level on the board.

mod campaign;
mod endless;
mod importing;
mod opening;
mod shelf;

use bevy::prelude::*;

pub use campaign::Campaign;
pub use endless::{Awaited, is_loading_endless, play_endless, resume_endless, shelve_endless};
pub use importing::{import_pack, remove_pack};
pub use opening::{Opening, Start, open_pack};
pub use shelf::{PackState, Shelf, Shelved, rescan, shelve};

use crate::store::packs::Launch;

pub(super) fn plugin(app: &mut App, launch: Option<Launch>) {
    app.add_plugins((shelf::plugin, opening::plugin, importing::plugin, endless::plugin));
    if let Some(Launch { id, source, level }) = launch {
        let start = level.map_or(Start::FirstUnsolved, Start::At);
        app.insert_resource(Opening { id, source: Some(source), start });
    }
}
