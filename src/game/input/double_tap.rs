//! The second tap of a double tap on a menu must not land on the board that the first has opened.

use std::time::Duration;

use bevy::prelude::*;

use super::gesture::Gesture;
use super::queue::Input;
use crate::game::menus::InputTarget;

/// A second tap within this time was meant for the same thing as the first.
pub(super) const DOUBLE_TAP: Duration = Duration::from_millis(400);
/// In logical pixels.
const SAME_PLACE: f32 = 48.0;

/// Where and when a finger or the mouse last tapped.
#[derive(Default)]
pub(crate) struct LastTap(Option<(Vec2, Duration)>);

impl LastTap {
    pub(crate) fn set(&mut self, at: Vec2, now: Duration) {
        self.0 = Some((at, now));
    }

    pub(crate) fn is_repeated(&self, at: Vec2, now: Duration) -> bool {
        self.0.is_some_and(|(last, then)| now < then + DOUBLE_TAP && last.distance(at) < SAME_PLACE)
    }
}

/// Makes a repeated tap an ordinary one, or cancels it. Only its turn can tell which.
pub(super) fn judge(
    In(input): In<Input>,
    target: Res<State<InputTarget>>,
    mut was_on_menu: Local<bool>,
) -> Input {
    let is_on_menu = !matches!(**target, InputTarget::Man | InputTarget::Sketch);
    let (at, is_repeated) = match input {
        Input::Touch(Gesture::Lifted { at, is_tap: true }) => (at, false),
        Input::TappedAgain(at) => (at, true),
        other => return other,
    };
    if std::mem::replace(&mut *was_on_menu, is_on_menu) && is_repeated && !is_on_menu {
        return Input::Touch(Gesture::Cancelled);
    }
    Input::Touch(Gesture::Lifted { at, is_tap: true })
}
