//! What is heard and felt.

mod effects;
mod music;
mod rumble;

use bevy::prelude::*;

use crate::store::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((effects::plugin, music::plugin, rumble::plugin));
}

/// Loudness is heard roughly as the square root of amplitude.
fn amplitude(settings: &Settings, percent: u16) -> f32 {
    if settings.muted { 0.0 } else { (f32::from(percent) / 100.0).powi(2) }
}
