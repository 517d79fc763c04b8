use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;

use crate::game::board::Cue;
use crate::game::clock::Clock;
use crate::game::input::LastDevice;
use crate::game::play::{Grid, Role};
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;
use crate::store::settings::Device;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.in_set(Frame::Draw).run_if(resource_exists::<Grid>));
}

/// Only the pad in the player's hands, and only for the player's own moves.
fn rumble(
    mut cues: MessageReader<Cue>,
    mut until: Local<Duration>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
    grid: Res<Grid>,
    last: Res<LastDevice>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
) {
    let shake = |cue: &Cue| match cue {
        Cue::Began(stride) if stride.pushed.is_some() && !stride.is_undo => Some((70, 0.0, 0.25)),
        Cue::Bumped => Some((80, 0.25, 0.0)),
        Cue::Solved => Some((280, 0.3, 0.5)),
        _ => None,
    };
    let longest = cues.read().filter_map(shake).max_by_key(|&(ms, ..)| ms);
    let pad = last
        .pad
        .filter(|_| preferences.rumble && last.device == Device::Pad && grid.role == Role::Player);
    if let Some(((ms, strong_motor, weak_motor), gamepad)) = longest.zip(pad) {
        let (duration, intensity) =
            (Duration::from_millis(ms), GamepadRumbleIntensity { strong_motor, weak_motor });
        // Effects add up, so the last one is stopped first.
        requests.write_batch([
            GamepadRumbleRequest::Stop { gamepad },
            GamepadRumbleRequest::Add { duration, intensity, gamepad },
        ]);
        *until = clock.now() + duration * 2;
    }
    // Bevy ends an effect only in a frame.
    if clock.now() < *until {
        clock.stay_awake();
    }
}
