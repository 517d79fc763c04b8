//! The names of keys and buttons.

use super::{Phrase, tr, verbatim};
use crate::puzzle::Direction;
use crate::store::settings::{Chord, Click, Control, Key, PadButton, PadLayout};

/// As it is written on a key's picture.
pub(crate) fn printed_control(control: &Control, layout: PadLayout, is_mac: bool) -> Phrase {
    name(control, layout, is_mac, |direction| {
        verbatim(match direction {
            Direction::Left => "←",
            Direction::Up => "↑",
            Direction::Right => "→",
            Direction::Down => "↓",
        })
    })
}

pub(crate) fn spoken_control(control: &Control, layout: PadLayout, is_mac: bool) -> Phrase {
    name(control, layout, is_mac, |direction| tr!("key-arrow", direction = direction))
}

type ArrowName = fn(Direction) -> Phrase;

fn name(control: &Control, layout: PadLayout, is_mac: bool, arrow: ArrowName) -> Phrase {
    match control {
        Control::Key(chord) => chord_name(chord, is_mac, arrow),
        Control::Pad(button) => button_name(*button, layout),
        Control::Mouse(Click::Right) => tr!("key-right-click"),
        Control::Mouse(Click::Middle) => tr!("key-middle-click"),
        Control::Mouse(Click::Back) => tr!("key-mouse", number = 4_u16),
        Control::Mouse(Click::Forward) => tr!("key-mouse", number = 5_u16),
        Control::Mouse(Click::Other(number)) => tr!("key-mouse", number = number),
    }
}

fn button_name(button: PadButton, layout: PadLayout) -> Phrase {
    use PadButton::*;
    use PadLayout::{Nintendo, PlayStation};
    let by_maker = |names: [&str; 3]| verbatim(names[layout as usize]);
    let by_letter = |xbox, nintendo| verbatim(if layout == Nintendo { nintendo } else { xbox });
    let on_cross = |direction: Direction| tr!("pad-direction", direction = direction);
    match (button, layout) {
        (South, PlayStation) => tr!("pad-cross"),
        (East, PlayStation) => tr!("pad-circle"),
        (West, PlayStation) => tr!("pad-square"),
        (North, PlayStation) => tr!("pad-triangle"),
        (South, _) => by_letter("A", "B"),
        (East, _) => by_letter("B", "A"),
        (West, _) => by_letter("X", "Y"),
        (North, _) => by_letter("Y", "X"),
        (Start, Nintendo) => tr!("pad-plus"),
        (Select, Nintendo) => tr!("pad-minus"),
        (Start, _) => tr!("pad-start"),
        (Select, _) => tr!("pad-select"),
        (LeftBumper, _) => by_maker(["LB", "L1", "L"]),
        (RightBumper, _) => by_maker(["RB", "R1", "R"]),
        (LeftTrigger, _) => by_maker(["LT", "L2", "ZL"]),
        (RightTrigger, _) => by_maker(["RT", "R2", "ZR"]),
        (LeftStick, _) => by_maker(["LS", "L3", "LS"]),
        (RightStick, _) => by_maker(["RS", "R3", "RS"]),
        (Left, _) => on_cross(Direction::Left),
        (Up, _) => on_cross(Direction::Up),
        (Right, _) => on_cross(Direction::Right),
        (Down, _) => on_cross(Direction::Down),
    }
}

fn chord_name(Chord { key, ctrl, shift }: &Chord, is_mac: bool, arrow: ArrowName) -> Phrase {
    let key = match key {
        Key::Symbol(symbol) => verbatim(symbol.to_uppercase().to_string()),
        Key::At(code) => key_name(code, arrow),
    };
    let key = if *shift { tr!("key-with-shift", key = key) } else { key };
    match (ctrl, is_mac) {
        (true, true) => tr!("key-with-command", key = key),
        (true, false) => tr!("key-with-ctrl", key = key),
        (false, _) => key,
    }
}

/// A key that has no message goes by the name of its position, such as F11.
fn key_name(code: &str, arrow: ArrowName) -> Phrase {
    match code {
        "ArrowLeft" => arrow(Direction::Left),
        "ArrowUp" => arrow(Direction::Up),
        "ArrowRight" => arrow(Direction::Right),
        "ArrowDown" => arrow(Direction::Down),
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
            tr!("key-on-keypad", key = key_name(key, arrow))
        }
        _ => verbatim(code.trim_start_matches("Key").trim_start_matches("Digit")),
    }
}
