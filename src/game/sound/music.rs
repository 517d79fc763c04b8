//! The tune of the world in view. One fades into the next.

use std::time::Duration;

use bevy::audio::Volume;
use bevy::prelude::*;

use super::{WorldInEarshot, amplitude};
use crate::game::assets::WorldName;
use crate::game::input::Input;
use crate::game::platform::{Abilities, Clock, FADE, FadingOut};
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        change_tune.run_if(can_be_heard),
        follow_volume.run_if(resource_changed::<Preferences>),
        clear_away,
    )
        .chain();
    app.add_systems(Update, systems.in_set(FrameSystems::Draw));
}

/// A browser is silent until the first press, so the tune need not compete with the first downloads.
fn can_be_heard(
    mut inputs: MessageReader<Input>,
    mut has_pressed: Local<bool>,
    abilities: Res<Abilities>,
) -> bool {
    *has_pressed |= inputs.read().count() > 0;
    *has_pressed || !abilities.is_page
}

#[derive(Component)]
struct Tune(WorldName);

/// When it has faded out.
#[derive(Component)]
struct SilentAt(Duration);

/// The old tune goes on until the new one is there, which in a browser is a download. Silent music
/// is never started, so that it costs nothing.
fn change_tune(
    playing: Query<(Entity, &Tune), Without<FadingOut>>,
    mut coming: Local<Option<(WorldName, Handle<AudioSource>)>>,
    world: If<Res<WorldInEarshot>>,
    preferences: Res<Preferences>,
    server: Res<AssetServer>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let (WorldInEarshot(world), loudness) =
        (**world, amplitude(&preferences, preferences.music_volume_percent));
    if loudness == 0.0 || playing.iter().any(|(_, tune)| tune.0 == world) {
        *coming = None;
        return;
    }
    coming.take_if(|(name, _)| *name != world);
    let (_, handle) = coming.get_or_insert_with(|| (world, world.load(".ogg", &server)));
    if server.load_state(&*handle).is_loading() {
        clock.wait_for_loading();
    } else if server.is_loaded(&*handle) {
        for (old, _) in &playing {
            commands.entity(old).insert((FadingOut, SilentAt(clock.now() + 2 * FADE)));
        }
        commands.spawn((
            Tune(world),
            AudioPlayer(handle.clone()),
            PlaybackSettings::LOOP.with_volume(Volume::Linear(loudness)),
        ));
    }
}

fn follow_volume(
    mut tunes: Query<&mut PlaybackSettings, With<Tune>>,
    preferences: Res<Preferences>,
) {
    let loudness = amplitude(&preferences, preferences.music_volume_percent);
    for mut settings in &mut tunes {
        (settings.volume, settings.paused) = (Volume::Linear(loudness), loudness == 0.0);
    }
}

fn clear_away(faded: Query<(Entity, &SilentAt)>, mut clock: ResMut<Clock>, mut commands: Commands) {
    for (entity, &SilentAt(end)) in &faded {
        if clock.now() >= end { commands.entity(entity).despawn() } else { clock.wake_at(end) }
    }
}
