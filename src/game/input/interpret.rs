//! Looks a press up in the bindings, for wherever the player is when its turn comes.

use std::time::Duration;

use bevy::prelude::*;

use super::double_tap::DOUBLE_TAP;
use super::layout::look_up;
use super::queue::{Holder, Input};
use super::{Gesture, Held};
use crate::game::menus::InputTarget;
use crate::game::platform::Clock;
use crate::game::preferences::Preferences;
use crate::game::states::{Turn, TurnSystems};
use crate::store::settings::{Action, Context, Control};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Acted>().add_systems(Turn, interpret.in_set(TurnSystems::Interpret));
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Acted {
    pub action: Action,
    pub context: Context,
    pub is_repeat: bool,
}

/// A press made while the player is choosing a new binding, in all its readings.
#[derive(Event)]
pub(crate) struct Captured(pub Vec<Control>);

fn interpret(
    mut inputs: MessageReader<Input>,
    mut acted: MessageWriter<Acted>,
    mut held: ResMut<Held>,
    mut confirmed: Local<Option<(Holder, Duration)>>,
    target: Res<State<InputTarget>>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let context = match **target {
        InputTarget::Man => Context::Play,
        InputTarget::Sketch => Context::Editor,
        _ => Context::Menu,
    };
    for input in inputs.read() {
        let (action, holder) = match input {
            Input::Pressed { controls, .. } if *target == InputTarget::Binding => {
                commands.trigger(Captured(controls.clone()));
                continue;
            }
            Input::Pressed { edit: Some(edit), .. } | Input::KeyRepeated(edit)
                if *target == InputTarget::TextField =>
            {
                commands.trigger(edit.clone());
                continue;
            }
            Input::Pressed { controls, .. }
                if context == Context::Editor
                    && input.typed_cell().is_some()
                    && controls
                        .iter()
                        .all(|key| preferences.bindings.action(context, key).is_none()) =>
            {
                continue;
            }
            Input::Pressed { holder, controls, at, .. } => {
                let is_second_tap = confirmed
                    .take()
                    .is_some_and(|(first, then)| first == *holder && *at < then + DOUBLE_TAP);
                let Some(action) = look_up(&preferences, context, controls) else { continue };
                let is_stray = is_second_tap && context != Context::Menu;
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
            Input::HeldDown(holder, action) => (*action, Some(*holder)),
            Input::Touch(Gesture::Lifted { .. } | Gesture::Cancelled) => {
                held.release(Holder::Finger, clock.now(), &preferences);
                continue;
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
            _ => continue,
        };
        if let Some(holder) = holder {
            held.press(holder, action, context, clock.now(), &preferences);
        }
        acted.write(Acted { action, context, is_repeat: matches!(input, Input::Repeated(_)) });
    }
}
