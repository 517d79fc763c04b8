//! The state of play: the grid, and the systems that may change it.

mod aim;
mod clipboard;
mod complete;
mod grid;
mod levels;
mod rules;
mod undo;

use bevy::prelude::*;

pub use aim::Aim;
pub use clipboard::{CopyText, PasteRequested, Pasteboard, copy_board, copy_level};
pub use complete::Outcome;
pub use grid::{Grid, GridChanged, LevelRef, Role, replace_grid};
pub use levels::{LevelRequested, play_level};
pub use rules::MoveRequested;
pub use undo::HistoryRequested;

use super::schedule::{Step, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GridChanged>()
        .configure_sets(Turn, (Step::Rules, Step::Judge).run_if(resource_exists::<Grid>))
        .add_plugins((
            rules::plugin,
            undo::plugin,
            levels::plugin,
            complete::plugin,
            aim::plugin,
            clipboard::plugin,
        ));
}
