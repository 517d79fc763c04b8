//! Reads key messages, not key state, which would lose their order and any short tap.

use std::collections::HashSet;

use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{Holder, Input, InputQueue};
use crate::game::clock::Clock;
use crate::game::schedule::Frame;
use crate::store::settings::{Chord, Control, Key};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(Frame::Gather));
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Modifier {
    Ctrl,
    Shift,
    Alt,
}

fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus: MessageReader<WindowFocused>,
    mut modifiers: Local<HashSet<(KeyCode, Modifier)>>,
    mut queue: ResMut<InputQueue>,
    clock: Res<Clock>,
) {
    for key in keys.read().filter(|key| !key.repeat) {
        let holder = Holder::Key(key.key_code);
        let has = |wanted| modifiers.iter().any(|&(_, held)| held == wanted);
        if !key.state.is_pressed() {
            modifiers.retain(|&(code, _)| code != key.key_code);
            queue.push_back(Input::Released(holder));
        } else if let Some(modifier) = modifier(&key.logical_key) {
            modifiers.insert((key.key_code, modifier));
        } else if !has(Modifier::Alt) && key.logical_key != LogicalKey::AltGraph {
            let controls = readings(key, has(Modifier::Ctrl), has(Modifier::Shift));
            queue.push_back(Input::Pressed { holder, controls, at: clock.now() });
        }
    }
    if focus.read().filter(|change| !change.focused).count() > 0 {
        modifiers.clear();
        queue.push_back(Input::ReleasedAll);
    }
}

fn modifier(key: &LogicalKey) -> Option<Modifier> {
    match key {
        LogicalKey::Control | LogicalKey::Super => Some(Modifier::Ctrl),
        LogicalKey::Shift => Some(Modifier::Shift),
        LogicalKey::Alt => Some(Modifier::Alt),
        _ => None,
    }
}

/// By position, then by symbol; and both again without Shift, which some symbols need.
fn readings(press: &KeyboardInput, ctrl: bool, shift: bool) -> Vec<Control> {
    let code = format!("{:?}", press.key_code);
    let typed = match &press.logical_key {
        LogicalKey::Character(text) => text.chars().next().filter(char::is_ascii_graphic),
        _ => None,
    };
    // A layout without Latin letters still gets the shortcuts, where QWERTY has them.
    let symbol = typed.or_else(|| code.strip_prefix("Key")?.chars().next());
    let keys =
        [Some(Key::At(code.into())), symbol.map(|symbol| Key::Symbol(symbol.to_ascii_lowercase()))];
    let shifts: &[bool] = if shift { &[true, false] } else { &[false] };
    let chords = |&shift| {
        keys.iter().flatten().map(move |key| Control::Key(Chord { key: key.clone(), ctrl, shift }))
    };
    shifts.iter().flat_map(chords).collect()
}
