//! Plays `AudioPlayer` entities through Web Audio, which decodes and mixes off the page's thread.
//! Bevy's own player does both on it, and so crackles whenever a frame is long.

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, LoadContext};
use bevy::audio::{AudioLoader, PlaybackMode};
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::{FADE, FadingOut, Pan};

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    #[wasm_bindgen(js_name = playSound)]
    fn play_sound(name: &str, file: &[u8], volume: f32, speed: f32, pan: f32);
    #[wasm_bindgen(js_name = playMusic)]
    fn play_music(name: &str, file: &[u8], volume: f32, fade_seconds: f32);
}

pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(OggLoader).add_systems(PostUpdate, play);
}

/// Bevy's loader claims `.ogg` only if its own decoder is built in, which would be a wasted download.
#[derive(TypePath)]
struct OggLoader;

impl AssetLoader for OggLoader {
    type Asset = AudioSource;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> std::io::Result<AudioSource> {
        AudioLoader.load(reader, &(), context).await
    }

    fn extensions(&self) -> &[&str] {
        &["ogg"]
    }
}

#[derive(Component)]
struct Started;

fn play(
    sounds: Query<
        (Entity, &AudioPlayer, &PlaybackSettings, Option<&Pan>),
        (Or<(Without<Started>, Changed<PlaybackSettings>)>, Without<FadingOut>),
    >,
    sources: Res<Assets<AudioSource>>,
    mut commands: Commands,
) {
    for (entity, AudioPlayer(handle), settings, pan) in &sounds {
        let (Some(source), Some(path)) = (sources.get(handle), handle.path()) else { continue };
        let (name, volume) = (path.to_string(), settings.volume.to_linear());
        match settings.mode {
            PlaybackMode::Loop => play_music(&name, &source.bytes, volume, FADE.as_secs_f32()),
            _ => play_sound(
                &name,
                &source.bytes,
                volume,
                settings.speed,
                pan.map_or(0.0, |pan| pan.0),
            ),
        }
        commands.entity(entity).try_insert(Started);
    }
}
