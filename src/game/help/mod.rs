//! Keeps the player from being stuck: warnings, hints, and a par where the pack has none.
//!
//! Every search runs on a thread of its own, and stops when its position has passed.

mod hint;
mod par;
mod warning;

use bevy::prelude::*;

pub use hint::{Hints, Wish};
pub use warning::Warnings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hint::plugin, warning::plugin, par::plugin));
}
