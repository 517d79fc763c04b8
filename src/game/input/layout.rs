//! What a key means on the player's layout, and so which key a prompt should name.
//!
//! WASD goes by position, and other letters by what they type. On AZERTY, the key that types Z is
//! also the W of WASD. Its position wins, so the prompt for undo must name some other key.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::game::platform::KeysType;
use crate::store::settings::{Action, Chord, Context, Control, Device, Key, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyboardLayout>().add_observer(learn_from_system);
}

/// The symbol at each position, as far as the system or the player's presses have told.
#[derive(Resource, Default)]
pub(crate) struct KeyboardLayout(HashMap<String, char>);

impl KeyboardLayout {
    pub(super) fn knows(&self, code: &str, symbol: Option<char>) -> bool {
        self.symbol_at(code) == symbol.or_else(|| qwerty_letter(code))
    }

    pub(super) fn learn(&mut self, code: &str, symbol: Option<char>) {
        // The player may have switched layouts, so that the symbol has moved.
        self.0.retain(|known, typed| known != code && Some(*typed) != symbol);
        if let Some(symbol) = symbol {
            self.0.insert(code.to_owned(), symbol);
        }
    }

    fn symbol_at(&self, code: &str) -> Option<char> {
        self.0.get(code).copied().or_else(|| qwerty_letter(code))
    }

    /// The controls that do perform an action, as they should be shown, the best first.
    pub(crate) fn controls(
        &self,
        settings: &Settings,
        action: Action,
        device: Device,
    ) -> Vec<Control> {
        let (mut controls, mut with_shift) = (Vec::new(), Vec::new());
        for control in settings.bindings.controls(settings.swapped(action, device), device) {
            let Control::Key(chord) = control else {
                controls.push(control.clone());
                continue;
            };
            let shifted = Chord { shift: true, ..chord.clone() };
            if self.performs(settings, chord, action) {
                controls.push(self.as_printed(chord));
            } else if self.performs(settings, &shifted, action) {
                with_shift.push(self.as_printed(&shifted));
            }
        }
        controls.extend(with_shift);
        controls
    }

    fn performs(&self, settings: &Settings, chord: &Chord, action: Action) -> bool {
        let (code, symbol) = match &chord.key {
            Key::At(code) => (Some(code.as_ref()), self.symbol_at(code)),
            Key::Symbol(symbol) => {
                let position = self.0.iter().find(|(_, typed)| *typed == symbol);
                (position.map(|(code, _)| code.as_str()), Some(*symbol))
            }
        };
        let controls = readings(code, symbol, chord.ctrl, chord.shift);
        look_up(settings, action.context(), &controls) == Some(action)
    }

    /// A letter key is named by what is printed on it.
    fn as_printed(&self, chord: &Chord) -> Control {
        let key = match &chord.key {
            Key::At(code) if code.starts_with("Key") => self.symbol_at(code).map(Key::Symbol),
            _ => None,
        };
        Control::Key(Chord { key: key.unwrap_or_else(|| chord.key.clone()), ..*chord })
    }
}

fn learn_from_system(keys: On<KeysType>, mut layout: ResMut<KeyboardLayout>) {
    for (code, symbol) in &keys.0 {
        layout.learn(code, Some(*symbol));
    }
}

fn qwerty_letter(code: &str) -> Option<char> {
    Some(code.strip_prefix("Key")?.chars().next()?.to_ascii_lowercase())
}

/// The controls that one press could be, the most exact first.
pub(super) fn readings(
    code: Option<&str>,
    symbol: Option<char>,
    ctrl: bool,
    shift: bool,
) -> Vec<Control> {
    let by_position = code.map(|code| Key::At(code.to_owned().into()));
    // A layout without Latin letters still gets the shortcuts, where QWERTY has them.
    let symbol = symbol.or_else(|| qwerty_letter(code?));
    let by_symbol = symbol.map(Key::Symbol);

    let mut keys = vec![(by_position.clone(), shift), (by_symbol.clone(), shift)];
    // Some symbols need Shift, so the press counts without it too. Then the symbol comes first,
    // which is how to reach a letter that lies on WASD. But Ctrl+Shift+Z is never Ctrl+Z.
    if shift && !(ctrl && symbol.is_some_and(char::is_alphabetic)) {
        keys.extend([(by_symbol, false), (by_position, false)]);
    }
    let chord = |(key, shift): (Option<Key>, bool)| Some(Chord { key: key?, ctrl, shift });
    keys.into_iter().filter_map(chord).map(Control::Key).collect()
}

/// A control that means nothing in menus keeps its meaning from play: WASD, paste, full screen.
pub(super) fn look_up(
    settings: &Settings,
    context: Context,
    controls: &[Control],
) -> Option<Action> {
    let first = if context == Context::ByEar { Context::Play } else { context };
    for context in [first, Context::Play, Context::ByEar] {
        for control in controls {
            if let Some(action) = settings.bindings.action(context, control) {
                return Some(settings.swapped(action, control.device()));
            }
        }
    }
    None
}
