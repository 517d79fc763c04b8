//! Looks a press up in the bindings, for wherever the player is when its turn comes.

use std::time::Duration;

use bevy::prelude::*;

use super::double_tap::DOUBLE_TAP;
use super::layout::look_up;
use super::queue::{Input, InputSource};
use super::{Gesture, Held};
use crate::game::menus::InputTarget;
use crate::game::platform::Clock;
use crate::game::play::Grid;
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
    mut confirmed: Local<Option<(InputSource, Duration)>>,
    target: Res<State<InputTarget>>,
    grid: Option<Res<Grid>>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let context = match **target {
        InputTarget::Man => Context::Play,
        InputTarget::Sketch => Context::Editor,
        _ => Context::Menu,
    };
    let is_pulling = context == Context::Play && grid.is_some_and(|grid| grid.is_backward());
    let bindings = if is_pulling { Context::Backward } else { context };
    for input in inputs.read() {
        let (action, source) = match input {
            Input::Pressed { controls, .. } if *target == InputTarget::Binding => {
                commands.trigger(Captured(controls.clone()));
                continue;
            }
            Input::Pressed { edit: Some(edit), .. }
            | Input::KeyRepeated(edit)
            | Input::Composed(edit)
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
            Input::Pressed { source, controls, at, .. } => {
                let is_second_tap = confirmed
                    .take()
                    .is_some_and(|(first, then)| first == *source && *at < then + DOUBLE_TAP);
                let Some(action) = look_up(&preferences, bindings, controls) else { continue };
                let is_stray = is_second_tap && context != Context::Menu;
                if action == Action::Confirm || is_stray {
                    *confirmed = Some((*source, *at));
                }
                if is_stray {
                    continue;
                }
                (action, Some(*source))
            }
            Input::Tilted { pad, direction } => {
                (Action::moving(*direction), Some(InputSource::Stick(*pad)))
            }
            Input::HeldDown(source, action) => (*action, Some(*source)),
            Input::Touch(Gesture::Lifted { .. } | Gesture::Cancelled) => {
                held.release(InputSource::Finger, clock.now(), &preferences);
                continue;
            }
            Input::Repeated(action)
            | Input::Performed(action)
            | Input::Item { action: Some(action), .. } => (*action, None),
            Input::Released(source) => {
                held.release(*source, clock.now(), &preferences);
                continue;
            }
            Input::ReleasedAll => {
                held.release_all();
                continue;
            }
            _ => continue,
        };
        if let Some(source) = source {
            held.press(source, action, context, clock.now(), &preferences);
        }
        acted.write(Acted { action, context, is_repeat: matches!(input, Input::Repeated(_)) });
    }
}
