//! Which device the player touched last.

use bevy::prelude::*;

use super::queue::{Holder, Input};
use crate::game::platform::{Clock, KeepScreenOn};
use crate::game::states::{FrameSystems, Turn, TurnSystems};
use crate::store::settings::{Device, PadLayout};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastDevice>()
        .add_systems(Update, notice_new_pads.in_set(FrameSystems::Gather))
        .add_systems(Turn, note_device.in_set(TurnSystems::Interpret));
}

/// What the prompts are drawn for.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct LastDevice {
    pub device: Device,
    pub pad: Option<Entity>,
    pub layout: PadLayout,
}

impl LastDevice {
    fn pad(entity: Entity, pad: Option<&Gamepad>) -> Self {
        let layout = match pad.and_then(Gamepad::vendor_id) {
            Some(SONY) => PadLayout::PlayStation,
            Some(NINTENDO) => PadLayout::Nintendo,
            _ => PadLayout::Xbox,
        };
        Self { device: Device::Pad, pad: Some(entity), layout }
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
        *last = LastDevice::default();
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
            Input::Pressed { holder: Holder::Button(pad, _), .. } | Input::Tilted { pad, .. } => {
                last.set_if_neq(LastDevice::pad(pad, pads.get(pad).ok()));
                commands.trigger(KeepScreenOn);
            }
            Input::Pressed { .. } | Input::Performed(_) | Input::Item { action: Some(_), .. } => {
                let keyboard = LastDevice { device: Device::Keyboard, ..*last };
                last.set_if_neq(keyboard);
            }
            _ => {}
        }
    }
}
