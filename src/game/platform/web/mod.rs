//! The platform in a browser. Each file here is one half of a script in `web/`.

mod assets;
mod history;
mod inbox;
mod pads;
mod page;
mod sound;
mod storage;
mod words;
mod workers;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::time::TimeReceiver;

pub(crate) use assets::typeface;
pub(crate) use history::{fragment, view_in_history};

use super::{Seeds, engine, window};
use crate::generator::Seed;

pub(crate) fn plugin(app: &mut App) {
    let canvas = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Bevy draws once at this size times the pixel ratio. Its default of 1280 would pass the
        // largest texture of a phone with a dense screen.
        resolution: page::canvas_size().into(),
        // The browser keeps its shortcuts. `web/keys.js` holds back only what would disturb play.
        prevent_default_event_handling: false,
        title: "Sokoban".into(),
        ..default()
    };
    let log = LogPlugin {
        level: Level::WARN,
        filter: "wgpu=error,bevy_asset=off,bevy_render=error,bevy_core_pipeline=error".into(),
        ..default()
    };
    app.add_plugins((assets::plugin, engine::plugins().set(window::settings(canvas)).set(log)));
    // Time would otherwise be stamped at the end of the frame before, which may be minutes ago.
    app.world_mut().remove_resource::<TimeReceiver>();

    let noise = js_sys::Math::random() * f64::from(u32::MAX);
    app.insert_resource(Seeds(Seed::from_noise(noise as u64))).add_plugins((
        inbox::plugin,
        workers::plugin,
        page::plugin,
        history::plugin,
        storage::plugin,
        pads::plugin,
        sound::plugin,
        words::plugin,
    ));
}
