//! The keyboard. Methods that press and release also run the frame.

use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::prelude::*;
use bevy::reflect::enums::{DynamicEnum, DynamicVariant};
use bevy::window::{Ime, WindowEvent};

use super::{Headless, state};
use crate::game::platform::KeysType;

impl Headless {
    /// Taps keys named as `a`, `[`, `ArrowUp` or `ctrl+z`, parted by spaces, all in one frame.
    pub fn keys(&mut self, names: &str) {
        for chord in names.split_whitespace() {
            chord.split('+').for_each(|name| self.key(name, true));
            chord.rsplit('+').for_each(|name| self.key(name, false));
        }
        self.settle();
    }

    /// Presses or releases one key.
    pub fn key(&mut self, name: &str, is_down: bool) {
        let (code, logical) = match name {
            "ctrl" => ("ControlLeft".to_owned(), Key::Control),
            "cmd" => ("SuperLeft".to_owned(), Key::Super),
            "alt" => ("AltLeft".to_owned(), Key::Alt),
            "altgr" => ("AltRight".to_owned(), Key::AltGraph),
            "shift" => ("ShiftLeft".to_owned(), Key::Shift),
            " " => ("Space".to_owned(), Key::Space),
            _ if name.chars().count() > 1 => (
                name.to_owned(),
                by_name(name).unwrap_or(Key::Unidentified(NativeKey::Unidentified)),
            ),
            _ if name.chars().all(|letter| letter.is_ascii_alphabetic()) => {
                (format!("Key{}", name.to_uppercase()), Key::Character(name.into()))
            }
            _ => ("Slash".to_owned(), Key::Character(name.into())),
        };
        self.send_key(&code, logical, is_down);
    }

    /// Taps a key for each letter.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            self.key(&letter, true);
            self.key(&letter, false);
        }
        self.settle();
    }

    /// Taps the key at a position, on a layout where it types `symbol`.
    pub fn key_on_layout(&mut self, code: &str, symbol: &str) {
        for is_down in [true, false] {
            self.send_key(code, Key::Character(symbol.into()), is_down);
        }
        self.settle();
    }

    /// Has an input method show what it has so far. No frame is run.
    pub fn compose(&mut self, so_far: &str) {
        let window = self.window();
        self.send(WindowEvent::Ime(Ime::Preedit { window, value: so_far.into(), cursor: None }));
    }

    /// Has an input method hand its text over. No frame is run.
    pub fn commit(&mut self, text: &str) {
        let window = self.window();
        self.compose("");
        self.send(WindowEvent::Ime(Ime::Commit { window, value: text.into() }));
    }

    /// Where an input method is to show its choices, while it is on.
    pub fn input_method(&self) -> Option<(f32, f32)> {
        self.the_window().ime_enabled.then(|| self.the_window().ime_position.into())
    }

    /// Has the system report a layout: what the three rows of letter keys type.
    pub fn report_layout(&mut self, typed: &str) {
        let codes = "QWERTYUIOPASDFGHJKLZXCVBNM".chars().map(|letter| format!("Key{letter}"));
        self.app.world_mut().trigger(KeysType(codes.zip(typed.chars()).collect()));
        self.settle();
    }

    fn send_key(&mut self, code: &str, logical_key: Key, is_down: bool) {
        let text = match &logical_key {
            Key::Character(text) if is_down => Some(text.clone()),
            Key::Space if is_down => Some(" ".into()),
            _ => None,
        };
        let (key_code, window) = (by_name(code).expect("the name of a key"), self.window());
        self.send(WindowEvent::KeyboardInput(KeyboardInput {
            key_code,
            logical_key,
            state: state(is_down),
            text,
            repeat: false,
            window,
        }));
    }
}

pub(super) fn by_name<T: FromReflect>(name: &str) -> Option<T> {
    T::from_reflect(&DynamicEnum::new(name, DynamicVariant::Unit))
}
