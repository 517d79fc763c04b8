//! The parts of Bevy that the game has on any platform.
//!
//! These are `DefaultPlugins`, in their order, less what the game does not use. They are listed
//! because a plugin that is only disabled still has its code in the browser's download. Left out:
//!
//! - `AudioPlugin` opens the sound device once, and cannot open it again.
//! - `CorePipelinePlugin` is mostly for 3D. `flat_pipeline` has the rest of it.
//! - `InputDispatchPlugin`: keys reach widgets through the input queue, in order with the pad's buttons.
//! - `PipelinedRenderingPlugin` shows each press a frame late, and would leave the last frame before
//!   sleep undrawn.
//! - `TerminalCtrlCHandlerPlugin` acts only in a frame, and the game may be asleep.
//! - Every stock widget but the slider.

use bevy::app::PluginGroupBuilder;
use bevy::asset::{AssetMetaCheck, UnapprovedPathMode};
use bevy::prelude::*;

use super::flat_pipeline::FlatPipelinePlugin;

pub(super) fn plugins() -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(bevy::app::PanicHandlerPlugin)
        .add(bevy::log::LogPlugin::default())
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(WindowPlugin::default())
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            // Lets a pack be loaded by an absolute path, where the call says so.
            unapproved_path_mode: UnapprovedPathMode::Deny,
            ..default()
        })
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(FlatPipelinePlugin)
        .add(bevy::sprite::SpritePlugin)
        .add(bevy::sprite_render::SpriteRenderPlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::state::app::StatesPlugin)
        .add(bevy::ui_widgets::SliderPlugin)
        .add_group(DefaultPickingPlugins)
}
