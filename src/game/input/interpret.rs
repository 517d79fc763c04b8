//! Looks a press up in the bindings, for wherever the player is when its turn comes.

use std::time::Duration;

use bevy::prelude::*;

use super::{Held, Holder, Input};
use crate::game::clock::Clock;
use crate::game::saving::Preferences;
use crate::game::schedule::{Frame, Step, Turn};
use crate::game::ui::Menu;
use crate::store::settings::{Action, Context, Control, Device, PadLayout, Settings};

/// A second tap of the button that closed a menu, within this time, was meant for the menu.
const DOUBLE_TAP: Duration = Duration::from_millis(400);
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastDevice>()
        .add_message::<Acted>()
        .add_message::<Captured>()
        .add_systems(Update, notice_new_pads.in_set(Frame::Gather))
        .add_systems(Turn, (note_device, interpret).in_set(Step::Interpret));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Acted {
    pub action: Action,
    pub context: Context,
    pub is_repeat: bool,
}

/// A press made while the player is choosing a new binding, in all its readings.
#[derive(Message)]
pub struct Captured(pub Vec<Control>);

/// What the prompts are drawn for.
#[derive(Resource, Default, PartialEq)]
pub struct LastDevice {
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
) {
    for input in inputs.read() {
        clock.note_input();
        match *input {
            Input::Pressed { holder: Holder::Button(pad, _), .. } | Input::Tilted { pad, .. } => {
                last.set_if_neq(LastDevice::pad(pad, pads.get(pad).ok()));
            }
            Input::Pressed { .. } | Input::Performed(_) | Input::Item { action: Some(_), .. } => {
                last.device = Device::Keyboard
            }
            _ => {}
        }
    }
}

fn interpret(
    mut inputs: MessageReader<Input>,
    mut acted: MessageWriter<Acted>,
    mut captured: MessageWriter<Captured>,
    mut held: ResMut<Held>,
    mut confirmed: Local<Option<(Holder, Duration)>>,
    menu: Res<State<Menu>>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
) {
    let context = if *menu == Menu::None { Context::Play } else { Context::Menu };
    for input in inputs.read() {
        let (action, holder) = match input {
            Input::Pressed { controls, .. } if *menu == Menu::Capture => {
                captured.write(Captured(controls.clone()));
                continue;
            }
            Input::Pressed { holder, controls, at } => {
                let is_second_tap = confirmed
                    .take()
                    .is_some_and(|(first, then)| first == *holder && *at < then + DOUBLE_TAP);
                let Some(action) = look_up(&preferences, context, controls) else { continue };
                let is_stray = is_second_tap && context == Context::Play;
                if action == Action::Confirm || is_stray {
                    *confirmed = Some((*holder, *at));
                }
                if is_stray {
                    continue;
                }
                (action, Some(*holder))
            }
            Input::Tilted { pad, direction } => {
                (Action::moving(*direction), Some(Holder::Stick(*pad)))
            }
            Input::Repeated(action)
            | Input::Performed(action)
            | Input::Item { action: Some(action), .. } => (*action, None),
            Input::Released(holder) => {
                held.release(*holder, clock.now(), &preferences);
                continue;
            }
            Input::ReleasedAll => {
                held.release_all();
                continue;
            }
            Input::Item { action: None, .. } | Input::Board(..) => continue,
        };
        if let Some(holder) = holder {
            held.press(holder, action, context, clock.now(), &preferences);
        }
        acted.write(Acted { action, context, is_repeat: matches!(input, Input::Repeated(_)) });
    }
}

/// A control that means nothing in menus keeps its meaning from play: WASD, paste, full screen.
fn look_up(settings: &Settings, context: Context, controls: &[Control]) -> Option<Action> {
    let find = |context| {
        controls.iter().find_map(|control| {
            Some((settings.bindings.action(context, control)?, control.device()))
        })
    };
    find(context)
        .or_else(|| find(Context::Play))
        .map(|(action, device)| settings.swapped(action, device))
}
