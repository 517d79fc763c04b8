//! The buttons of the mouse that can be bound, which is all but the left.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::queue::{Input, InputQueue, InputSource};
use crate::game::platform::Clock;
use crate::game::states::FrameSystems;
use crate::store::settings::{Click, Control};

/// In logical pixels. A button that is dragged further is panning the board.
const DRAG: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_buttons.in_set(FrameSystems::Gather));
}

fn read_buttons(
    mut events: MessageReader<WindowEvent>,
    mut at: Local<Vec2>,
    mut pressed_at: Local<Option<Vec2>>,
    mut queue: ResMut<InputQueue>,
    clock: Res<Clock>,
) {
    for event in events.read() {
        if let WindowEvent::CursorMoved(moved) = event {
            *at = moved.position;
            pressed_at.take_if(|from| from.distance(*at) > DRAG);
        }
        let WindowEvent::MouseButtonInput(input) = event else { continue };
        let click = match input.button {
            MouseButton::Left => continue,
            MouseButton::Right => Click::Right,
            MouseButton::Middle => Click::Middle,
            MouseButton::Back => Click::Back,
            MouseButton::Forward => Click::Forward,
            MouseButton::Other(number) => Click::Other(number),
        };
        let (source, controls) = (InputSource::Mouse(click), vec![Control::Mouse(click)]);
        let press = Input::Pressed { source, controls, edit: None, at: clock.now() };
        match (click, input.state.is_pressed()) {
            (Click::Right | Click::Middle, true) => *pressed_at = Some(*at),
            (Click::Right | Click::Middle, false) if pressed_at.take().is_some() => {
                queue.extend([press, Input::Released(source)]);
            }
            (_, true) => queue.push_back(press),
            (_, false) => queue.push_back(Input::Released(source)),
        }
    }
}
