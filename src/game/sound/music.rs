//! The music.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::amplitude;
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_volume.in_set(FrameSystems::Follow).run_if(resource_changed::<Preferences>),
    );
}

#[derive(Component)]
struct Music;

/// Silent music is paused, or never started, so that it costs nothing.
fn follow_volume(
    music: Option<Single<(&mut PlaybackSettings, Option<&mut AudioSink>), With<Music>>>,
    preferences: Res<Preferences>,
    server: Res<AssetServer>,
    mut commands: Commands,
) {
    let loudness = amplitude(&preferences, preferences.music_volume_percent);
    let volume = Volume::Linear(loudness);
    match music.map(Single::into_inner) {
        Some((_, Some(mut sink))) => {
            sink.set_volume(volume);
            if loudness > 0.0 { sink.play() } else { sink.pause() }
        }
        Some((mut settings, None)) => settings.volume = volume,
        None if loudness > 0.0 => {
            commands.spawn((
                Music,
                AudioPlayer::new(server.load("sounds/music.ogg")),
                PlaybackSettings::LOOP.with_volume(volume),
            ));
        }
        None => {}
    }
}
