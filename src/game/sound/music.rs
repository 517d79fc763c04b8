//! The music.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::amplitude;
use crate::game::assets::ActiveTheme;
use crate::game::platform::BuiltInFiles;
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    // In a browser it is a download, which must not hold up the first picture.
    let has_started = resource_exists::<ActiveTheme>.and_then(resource_changed::<Preferences>);
    app.add_systems(Update, follow_volume.in_set(FrameSystems::Follow).run_if(has_started));
}

#[derive(Component)]
struct Music;

/// Silent music is paused, or never started, so that it costs nothing.
fn follow_volume(
    music: Option<Single<&mut PlaybackSettings, With<Music>>>,
    preferences: Res<Preferences>,
    server: Res<AssetServer>,
    files: Res<BuiltInFiles>,
    mut commands: Commands,
) {
    let loudness = amplitude(&preferences, preferences.music_volume_percent);
    let volume = Volume::Linear(loudness);
    if let Some(mut settings) = music {
        (settings.volume, settings.paused) = (volume, loudness == 0.0);
    } else if loudness > 0.0 {
        let player = AudioPlayer::new(server.load(files.path("sounds/music.ogg")));
        commands.spawn((Music, player, PlaybackSettings::LOOP.with_volume(volume)));
    }
}
