//! Keeps the player from being stuck: warnings, hints, shorter solutions, and a par where the pack has none.
//!
//! Every search is a job, and is cancelled when its position has passed.

mod fatal;
mod fewest_moves;
mod hint;
mod improve;
mod marks;
mod par;
mod search;
mod warning;

use bevy::prelude::*;

pub(crate) use hint::{HintSearch, HintStep, Hints, SolveFromHere};
pub(crate) use improve::{IMPROVING, ImproveRequested, Improvement};
pub(crate) use search::TimeFactor;
pub(crate) use warning::Warnings;
#[cfg(feature = "testing")]
pub(crate) use {
    fatal::FatalMark,
    marks::{HintArrow, LitMark, RouteMark, StuckMark},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((search::plugin, hint::plugin, warning::plugin, par::plugin, marks::plugin))
        .add_plugins((improve::plugin, fatal::plugin, fewest_moves::plugin));
}
