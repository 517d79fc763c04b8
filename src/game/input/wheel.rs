//! The mouse's wheel, and a touchpad's scrolling, in whole notches.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::queue::Input;
use crate::game::states::FrameSystems;
use crate::store::settings::Action;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_wheel.in_set(FrameSystems::Gather));
}

/// By this many notches, up being positive. What that does depends on what is on screen.
#[derive(Event)]
pub(crate) struct WheelTurned(i32);

impl WheelTurned {
    /// One input for each notch. As repeats, they stop at the end of a list instead of wrapping.
    pub(crate) fn inputs(&self, up: Action, down: Action) -> impl Iterator<Item = Input> + use<> {
        let action = if self.0 > 0 { up } else { down };
        std::iter::repeat_n(Input::Repeated(action), self.0.unsigned_abs() as usize)
    }
}

fn read_wheel(
    mut events: MessageReader<WindowEvent>,
    mut notches: Local<f32>,
    mut commands: Commands,
) {
    for event in events.read() {
        let WindowEvent::MouseWheel(wheel) = event else { continue };
        *notches += match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / PIXELS_A_NOTCH,
        };
        commands.trigger(WheelTurned(*notches as i32));
        *notches = notches.fract();
    }
}
