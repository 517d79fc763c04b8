//! Which device the player touched last.

use bevy::prelude::*;

use super::queue::{Input, InputSource};
use crate::game::platform::{Abilities, Clock, KeepScreenOn};
use crate::game::states::{FrameSystems, Turn, TurnSystems};
use crate::store::settings::{Device, PadLayout};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub(super) fn plugin(app: &mut App) {
    let is_touch = app.world().resource::<Abilities>().is_touch_first;
    app.insert_resource(LastDevice { is_touch, ..default() })
        .add_systems(Update, notice_new_pads.in_set(FrameSystems::Gather))
        .add_systems(Turn, note_device.in_set(TurnSystems::Interpret));
}

/// What the prompts are drawn for.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct LastDevice {
    /// A mouse and a finger count as the keyboard.
    pub device: Device,
    pub is_touch: bool,
    pub pad: Option<Entity>,
    pub layout: PadLayout,
}

impl LastDevice {
    /// Whether the player can type without the game's keyboard. A phone's browser has its own.
    pub(crate) fn has_keys(&self, abilities: &Abilities) -> bool {
        self.device == Device::Keyboard && (!self.is_touch || abilities.is_page)
    }

    fn pad(entity: Entity, pad: Option<&Gamepad>) -> Self {
        let layout = match pad.and_then(Gamepad::vendor_id) {
            Some(SONY) => PadLayout::PlayStation,
            Some(NINTENDO) => PadLayout::Nintendo,
            _ => PadLayout::Xbox,
        };
        Self { device: Device::Pad, is_touch: false, pad: Some(entity), layout }
    }
}

fn notice_new_pads(
    added: Query<(Entity, &Gamepad), Added<Gamepad>>,
    pads: Query<&Gamepad>,
    mut last: ResMut<LastDevice>,
) {
    if let Some((entity, pad)) = added.iter().last() {
        *last = LastDevice::pad(entity, Some(pad));
    } else if last.pad.is_some_and(|pad| !pads.contains(pad)) {
        *last = LastDevice { is_touch: last.is_touch, ..default() };
    }
}

fn note_device(
    mut inputs: MessageReader<Input>,
    pads: Query<&Gamepad>,
    mut last: ResMut<LastDevice>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    for input in inputs.read() {
        clock.note_input();
        match *input {
            Input::Pressed { source: InputSource::Button(pad, _), .. }
            | Input::Tilted { pad, .. } => {
                last.set_if_neq(LastDevice::pad(pad, pads.get(pad).ok()));
                commands.trigger(KeepScreenOn);
            }
            Input::Pressed { .. } | Input::MouseUsed | Input::Touch(_) => {
                let is_touch = matches!(input, Input::Touch(_));
                let used = LastDevice { device: Device::Keyboard, is_touch, ..*last };
                last.set_if_neq(used);
            }
            _ => {}
        }
    }
}
