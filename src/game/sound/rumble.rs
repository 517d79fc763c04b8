//! Shakes the pad in the player's hands, and only for the player's own moves.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;

use crate::game::board::Cue;
use crate::game::input::LastDevice;
use crate::game::platform::{Abilities, Clock};
use crate::game::preferences::Preferences;
use crate::game::states::{FrameSystems, Mode};
use crate::store::settings::Device;

const PUSH: Shake = Shake { duration: Duration::from_millis(55), strength: 0.2 };
const BUMP: Shake = Shake { duration: Duration::from_millis(110), strength: 0.55 };
const WIN: Shake = Shake { duration: Duration::from_millis(280), strength: 0.8 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.in_set(FrameSystems::Draw));
}

/// Bevy sends both of its intensities to the strong motor, so shakes differ in these two alone.
#[derive(Clone, Copy)]
struct Shake {
    duration: Duration,
    strength: f32,
}

fn rumble(
    mut cues: MessageReader<Cue>,
    mut until: Local<Duration>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
    mode: Res<State<Mode>>,
    last: Res<LastDevice>,
    preferences: Res<Preferences>,
    abilities: Res<Abilities>,
    mut clock: ResMut<Clock>,
) {
    let shake = |cue: &Cue| match cue {
        Cue::Began(stride) if stride.pushed.is_some() && !stride.is_undo => Some(PUSH),
        Cue::Bumped | Cue::Strained(_) => Some(BUMP),
        Cue::Cheered => Some(WIN),
        _ => None,
    };
    let longest = cues.read().filter_map(shake).max_by_key(|shake| shake.duration);
    let is_wanted = preferences.rumble && abilities.rumble && mode.is_played();
    if let Some(Shake { duration, strength }) = longest
        && is_wanted
        && last.device == Device::Pad
        && let Some(gamepad) = last.pad
    {
        let intensity = GamepadRumbleIntensity::strong_motor(strength);
        // Effects add up, so the last one is stopped first.
        requests.write(GamepadRumbleRequest::Stop { gamepad });
        requests.write(GamepadRumbleRequest::Add { duration, intensity, gamepad });
        *until = clock.now() + duration * 2;
    }
    // Bevy ends an effect only in a frame.
    if clock.now() < *until {
        clock.stay_awake();
    }
}
