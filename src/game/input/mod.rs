//! From devices to requests. Nothing here touches the grid.
//!
//! Device systems queue every [`Input`] in the order it came. One turn later it is an [`Acted`],
//! which `requests` makes into a move or an undo, or which works a menu.

mod aim;
mod double_tap;
mod gamepad;
mod gesture;
mod held;
mod interpret;
mod keyboard;
mod last_device;
mod layout;
mod mouse_buttons;
mod orientation;
mod queue;
mod requests;
mod stick;
mod touch;
mod turns;
mod wheel;

use bevy::prelude::*;

pub(crate) use aim::{Aim, AimCue, ChooseSquare};
pub(crate) use double_tap::LastTap;
pub(crate) use gamepad::RightStick;
pub(crate) use gesture::Gesture;
pub(crate) use held::Held;
pub(crate) use interpret::{Acted, Captured};
pub(crate) use last_device::LastDevice;
pub(crate) use layout::KeyboardLayout;
pub(crate) use orientation::Orientation;
pub(crate) use queue::{Input, InputQueue, InputSource, Pointing, TextEdit};
pub(crate) use requests::HintAsked;
pub(crate) use wheel::WheelTurned;

use super::platform::{BackRequested, FieldTyped};
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<Orientation>()
        .add_message::<Input>()
        .add_observer(|_: On<BackRequested>, mut queue: ResMut<InputQueue>| {
            queue.push_back(Input::Performed(Action::Back));
        })
        .add_observer(|typed: On<FieldTyped>, mut queue: ResMut<InputQueue>| {
            queue.push_back(Input::Composed(TextEdit::Replace(typed.0.clone())));
        })
        .add_plugins((
            keyboard::plugin,
            layout::plugin,
            gamepad::plugin,
            wheel::plugin,
            mouse_buttons::plugin,
            touch::plugin,
            turns::plugin,
            held::plugin,
            last_device::plugin,
            interpret::plugin,
            requests::plugin,
            aim::plugin,
        ));
}
