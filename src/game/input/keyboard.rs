//! Reads key messages, not key state, which would lose their order and any short tap.

use std::collections::HashSet;

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{Ime, WindowEvent, WindowFocused};

use super::layout::{KeyboardLayout, readings};
use super::queue::{Input, InputQueue, InputSource, TextEdit};
use crate::game::platform::{Abilities, Clock};
use crate::game::states::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_keys.in_set(FrameSystems::Gather));
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Modifier {
    Ctrl,
    Command,
    Shift,
    Alt,
    AltGraph,
}

fn read_keys(
    mut events: MessageReader<WindowEvent>,
    mut focus: MessageReader<WindowFocused>,
    mut modifiers: Local<HashSet<(KeyCode, Modifier)>>,
    mut down: Local<HashSet<KeyCode>>,
    mut queue: ResMut<InputQueue>,
    mut layout: ResMut<KeyboardLayout>,
    abilities: Res<Abilities>,
    clock: Res<Clock>,
) {
    // Only these have keys and an input method's text in the order that they came.
    for event in events.read() {
        let key = match event {
            WindowEvent::KeyboardInput(key) => key,
            WindowEvent::Ime(news) => {
                queue.extend(composition(news).map(Input::Composed));
                continue;
            }
            _ => continue,
        };
        let source = InputSource::Key(key.key_code);
        if !key.state.is_pressed() {
            // A Mac's browsers have said nothing of the keys that came up while Cmd was down.
            if modifiers.contains(&(key.key_code, Modifier::Command)) {
                queue.extend(down.drain().map(|code| Input::Released(InputSource::Key(code))));
            }
            modifiers.retain(|&(code, _)| code != key.key_code);
            down.remove(&key.key_code);
            queue.push_back(Input::Released(source));
            continue;
        }
        if let Some(modifier) = modifier(&key.logical_key) {
            modifiers.insert((key.key_code, modifier));
            continue;
        }
        let has = |wanted| modifiers.iter().any(|&(_, held)| held == wanted);
        // Alt belongs to the desktop's shortcuts, but on a Mac it is Option, which types symbols.
        if has(Modifier::Alt) && !abilities.has_mac_keyboard {
            continue;
        }
        // With AltGr, browsers on Windows send a Ctrl that nobody has pressed.
        let has_ctrl = has(Modifier::Command) || (has(Modifier::Ctrl) && !has(Modifier::AltGraph));
        let edit = if has_ctrl { None } else { text_edit(key) };
        // Its end may never be told, so it counts as a tap, and so does each of the system's repeats.
        let is_tap = has(Modifier::Command) && abilities.has_mac_keyboard;
        if key.repeat && !is_tap {
            queue.extend(edit.map(Input::KeyRepeated));
            continue;
        }

        let (code, symbol) = (format!("{:?}", key.key_code), ascii_symbol(key));
        if modifiers.is_empty() && !layout.knows(&code, symbol) {
            layout.learn(&code, symbol);
        }
        // Option and AltGr make it another key altogether, so its position says nothing.
        let code = (!has(Modifier::Alt) && !has(Modifier::AltGraph)).then_some(code.as_str());
        let controls = readings(code, symbol, has_ctrl, has(Modifier::Shift));
        queue.push_back(Input::Pressed { source, controls, edit, at: clock.now() });
        down.insert(key.key_code);
        queue.extend(is_tap.then_some(Input::Released(source)));
    }
    if focus.read().filter(|change| !change.focused).count() > 0 {
        modifiers.clear();
        queue.push_back(Input::ReleasedAll);
    }
}

fn composition(news: &Ime) -> Option<TextEdit> {
    match news {
        Ime::Preedit { value, .. } => Some(TextEdit::Compose(value.clone())),
        Ime::Commit { value, .. } => Some(TextEdit::Insert(value.clone())),
        Ime::Disabled { .. } => Some(TextEdit::Compose(String::new())),
        Ime::Enabled { .. } => None,
    }
}

fn modifier(key: &Key) -> Option<Modifier> {
    match key {
        Key::Control => Some(Modifier::Ctrl),
        Key::Super | Key::Meta => Some(Modifier::Command),
        Key::Shift => Some(Modifier::Shift),
        Key::Alt => Some(Modifier::Alt),
        Key::AltGraph => Some(Modifier::AltGraph),
        _ => None,
    }
}

fn ascii_symbol(key: &KeyboardInput) -> Option<char> {
    let Key::Character(text) = &key.logical_key else { return None };
    Some(text.chars().next().filter(char::is_ascii_graphic)?.to_ascii_lowercase())
}

fn text_edit(key: &KeyboardInput) -> Option<TextEdit> {
    Some(match key.logical_key {
        Key::Backspace => TextEdit::DeleteBefore,
        Key::Delete => TextEdit::DeleteAfter,
        Key::ArrowLeft => TextEdit::Left,
        Key::ArrowRight => TextEdit::Right,
        Key::Home => TextEdit::Start,
        Key::End => TextEdit::End,
        _ => {
            let text = key.text.as_ref().filter(|text| !text.contains(char::is_control))?;
            TextEdit::Insert(text.to_string())
        }
    })
}
