//! The parts that need a real window: opening it, and sleeping while nothing happens in it.

mod icon;
mod sleep;
mod startup;

use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowResizeConstraints;

pub use startup::GameError;

use crate::store::Folders;
use crate::store::packs::Launch;

pub fn run(folders: Folders, launch: Option<Launch>) -> Result<(), GameError> {
    let play = || {
        super::build(add_engine, folders, launch).add_plugins((sleep::plugin, icon::plugin)).run()
    };
    match startup::guarded(play)? {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(GameError::Stopped),
    }
}

fn add_engine(app: &mut App) {
    // The game reports failed loads itself, and a machine without sound is nothing to warn of.
    let filter = "wgpu=off,naga=warn,bevy_asset=off,bevy_audio=error,bevy_render=error,gilrs=off,winit=error,bevy_winit=error".into();
    let plugins = common_plugins()
        .set(LogPlugin { level: Level::WARN, filter, ..default() })
        // Without this, the first frames are blank and a sleeping game would stay so.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    app.add_plugins(plugins).insert_resource(ClearColor(Color::BLACK));
    // Time would otherwise be stamped at the end of the frame before, which may be minutes ago.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
}

/// Bevy's plugins, as the game has them with a window or without.
pub(super) fn common_plugins() -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "Sokoban".into(),
        name: Some("sokoban".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 400.0,
            min_height: 300.0,
            ..default()
        },
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        // It shows each press a frame late, and would leave the last frame before sleep undrawn.
        .disable::<PipelinedRenderingPlugin>()
        // It acts only in a frame, so a sleeping game would ignore Ctrl+C in its terminal.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}
