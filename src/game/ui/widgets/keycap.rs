//! Pictures of keys and pad buttons.

use bevy::prelude::*;

use super::nodes::{centred, icon, rounded};
use super::parts::{Parts, Style};
use super::text::{TextStyle, text};
use crate::game::ui::Icon;
use crate::store::settings::{Action, Chord, Click, Control, Device, Key, PadButton, PadLayout};
use crate::text::{Phrase, tr, verbatim};

const SIDE: f32 = 31.0;
const GREEN: Color = Color::srgb(0.44, 0.83, 0.55);
const RED: Color = Color::srgb(0.98, 0.5, 0.45);
const BLUE: Color = Color::srgb(0.45, 0.7, 1.0);
const YELLOW: Color = Color::srgb(1.0, 0.8, 0.25);
const PINK: Color = Color::srgb(0.96, 0.6, 0.85);

enum Face {
    /// A letter on a round button.
    Letter(&'static str, Option<Color>),
    Shape(Icon, Option<Color>),
    /// A word on a key or a shoulder button.
    Word(String),
    Bare(Icon),
}

/// The controls that perform an action, the one to show first.
pub(super) fn controls(style: &Style, action: Action, device: Device) -> Vec<Control> {
    style.keyboard.controls(&style.preferences, action, device)
}

pub(super) fn keycap(parts: &mut Parts, control: &Control) {
    let (style, colours) = (parts.style, parts.colours);
    let plain = colours.text.mix(&colours.muted, 0.35);
    let face = match control {
        Control::Key(chord) => {
            Face::Word(parts.say(&chord_name(chord, style.abilities.has_mac_keyboard)))
        }
        Control::Mouse(click) => Face::Word(parts.say(&match click {
            Click::Right => tr!("key-right-click"),
            Click::Middle => tr!("key-middle-click"),
            Click::Back => tr!("key-mouse", number = 4_u16),
            Click::Forward => tr!("key-mouse", number = 5_u16),
            Click::Other(number) => tr!("key-mouse", number = number),
        })),
        Control::Pad(button) => {
            pad_face(*button, style.preferences.pad_layout.unwrap_or(style.device.layout))
        }
    };
    let frame = |radius, padding, bottom, colour| {
        let node = Node {
            min_width: px(SIDE),
            height: px(SIDE),
            padding: UiRect::horizontal(px(padding)),
            border: UiRect::all(px(2)).with_bottom(px(bottom)),
            flex_shrink: 0.0,
            ..default()
        };
        (
            rounded(radius, centred(node)),
            BorderColor::all(colour),
            BackgroundColor(colours.backdrop),
        )
    };
    match face {
        Face::Letter(letter, colour) => {
            let colour = colour.unwrap_or(plain);
            parts.node(frame(SIDE, 0.0, 2.0, colour), |parts| {
                parts.widget(text(letter, TextStyle::Caption, colour));
            });
        }
        Face::Shape(shape, colour) => {
            let colour = colour.unwrap_or(plain);
            parts.node(frame(SIDE, 0.0, 2.0, colour), |parts| {
                parts.leaf(icon(parts, shape, 17.0, colour));
            });
        }
        Face::Word(word) => {
            let bottom = if control.device() == Device::Keyboard { 4.0 } else { 2.0 };
            parts.node(frame(8.0, 7.0, bottom, colours.muted), |parts| {
                parts.widget(text(word, TextStyle::Caption, plain));
            });
        }
        Face::Bare(shape) => parts.leaf(icon(parts, shape, SIDE, plain)),
    }
}

fn pad_face(button: PadButton, layout: PadLayout) -> Face {
    use PadButton::*;
    use PadLayout::{Nintendo, PlayStation, Xbox};
    let word = |names: [&str; 3]| Face::Word(names[layout as usize].to_owned());
    match (button, layout) {
        (South, Xbox) => Face::Letter("A", Some(GREEN)),
        (East, Xbox) => Face::Letter("B", Some(RED)),
        (West, Xbox) => Face::Letter("X", Some(BLUE)),
        (North, Xbox) => Face::Letter("Y", Some(YELLOW)),
        (South, PlayStation) => Face::Shape(Icon::Cross, Some(BLUE)),
        (East, PlayStation) => Face::Shape(Icon::Circle, Some(RED)),
        (West, PlayStation) => Face::Shape(Icon::Square, Some(PINK)),
        (North, PlayStation) => Face::Shape(Icon::Triangle, Some(GREEN)),
        (South, Nintendo) => Face::Letter("B", None),
        (East, Nintendo) => Face::Letter("A", None),
        (West, Nintendo) => Face::Letter("Y", None),
        (North, Nintendo) => Face::Letter("X", None),
        (Start, Nintendo) => Face::Shape(Icon::Plus, None),
        (Select, Nintendo) => Face::Shape(Icon::Minus, None),
        (Start, _) => Face::Shape(Icon::Menu, None),
        (Select, _) => Face::Shape(Icon::View, None),
        (LeftBumper, _) => word(["LB", "L1", "L"]),
        (RightBumper, _) => word(["RB", "R1", "R"]),
        (LeftTrigger, _) => word(["LT", "L2", "ZL"]),
        (RightTrigger, _) => word(["RT", "R2", "ZR"]),
        (LeftStick, _) => word(["LS", "L3", "LS"]),
        (RightStick, _) => word(["RS", "R3", "RS"]),
        (Left, _) => Face::Bare(Icon::DpadLeft),
        (Up, _) => Face::Bare(Icon::DpadUp),
        (Right, _) => Face::Bare(Icon::DpadRight),
        (Down, _) => Face::Bare(Icon::DpadDown),
    }
}

fn chord_name(Chord { key, ctrl, shift }: &Chord, is_mac: bool) -> Phrase {
    let key = match key {
        Key::Symbol(symbol) => verbatim(symbol.to_uppercase().to_string()),
        Key::At(code) => key_name(code),
    };
    let key = if *shift { tr!("key-with-shift", key = key) } else { key };
    match (ctrl, is_mac) {
        (true, true) => tr!("key-with-command", key = key),
        (true, false) => tr!("key-with-ctrl", key = key),
        (false, _) => key,
    }
}

/// A key that has no message goes by the name of its position, such as F11.
fn key_name(code: &str) -> Phrase {
    match code {
        "ArrowLeft" => verbatim("←"),
        "ArrowUp" => verbatim("↑"),
        "ArrowRight" => verbatim("→"),
        "ArrowDown" => verbatim("↓"),
        "Escape" => tr!("key-escape"),
        "PageUp" => tr!("key-page-up"),
        "PageDown" => tr!("key-page-down"),
        "Delete" => tr!("key-delete"),
        "Backspace" => tr!("key-backspace"),
        "Enter" => tr!("key-enter"),
        "Space" => tr!("key-space"),
        "Tab" => tr!("key-tab"),
        "Home" => tr!("key-home"),
        "End" => tr!("key-end"),
        _ if let Some(key) = code.strip_prefix("Numpad") => {
            tr!("key-on-keypad", key = key_name(key))
        }
        _ => verbatim(code.trim_start_matches("Key").trim_start_matches("Digit")),
    }
}
