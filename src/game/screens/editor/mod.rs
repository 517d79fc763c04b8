//! The editor's screens.

mod board;
mod details;
mod harder;
mod help;
mod menu;
mod my_levels;
mod sketch;
mod solver;
mod ways_in;

use bevy::prelude::*;

pub(super) use ways_in::OfferEditing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sketch::plugin, menu::plugin, board::plugin, solver::plugin, harder::plugin))
        .add_plugins((details::plugin, my_levels::plugin, help::plugin, ways_in::plugin));
}
