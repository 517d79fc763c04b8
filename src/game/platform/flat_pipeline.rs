//! The 2D parts of Bevy's `CorePipelinePlugin`. Its other parts prepare dozens of shaders as the game
//! starts, and none of them is ever used.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where [`FullscreenShader`] looks for its source, which only the whole plugin would put there.
const FULLSCREEN: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub(super) struct FlatPipelinePlugin;

impl Plugin for FlatPipelinePlugin {
    fn build(&self, app: &mut App) {
        let embedded = app.world().resource::<EmbeddedAssetRegistry>();
        embedded.insert_asset(
            PathBuf::new(),
            Path::new(FULLSCREEN),
            include_bytes!("fullscreen.wgsl"),
        );
        app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));

        let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
        let draw = camera_driver.in_set(RenderGraphSystems::Render);
        renderer
            .init_resource::<FullscreenShader>()
            .add_systems(RenderGraph, (draw, submit.in_set(RenderGraphSystems::Submit)));
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
