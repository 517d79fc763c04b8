//! Pictures of keys and pad buttons.

use bevy::prelude::*;

use super::nodes::{centred, icon, rounded};
use super::parts::{Parts, Style};
use super::text::{TextStyle, text};
use crate::game::ui::Icon;
use crate::store::settings::{Action, Control, Device, PadButton, PadLayout};
use crate::text::printed_control;

const SIDE: f32 = 31.0;
const GREEN: Color = Color::srgb(0.44, 0.83, 0.55);
const RED: Color = Color::srgb(0.98, 0.5, 0.45);
const BLUE: Color = Color::srgb(0.45, 0.7, 1.0);
const YELLOW: Color = Color::srgb(1.0, 0.8, 0.25);
const PINK: Color = Color::srgb(0.96, 0.6, 0.85);

enum Face {
    /// A letter on a round button.
    Letter(Option<Color>),
    Shape(Icon, Option<Color>),
    /// A word on a key or a shoulder button.
    Word,
    Bare(Icon),
}

/// The controls that perform an action, the one to show first.
pub(super) fn controls(style: &Style, action: Action, device: Device) -> Vec<Control> {
    style.keyboard.controls(&style.preferences, action, device)
}

pub(super) fn keycap(parts: &mut Parts, control: &Control) {
    let (style, colours) = (parts.style, parts.colours);
    let plain = colours.text.mix(&colours.muted, 0.35);
    let layout = style.preferences.pad_layout.unwrap_or(style.device.layout);
    let name = parts.say(&printed_control(control, layout, style.abilities.has_mac_keyboard));
    let face = match control {
        Control::Pad(button) => pad_face(*button, layout),
        Control::Key(_) | Control::Mouse(_) => Face::Word,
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
        Face::Letter(colour) => {
            let colour = colour.unwrap_or(plain);
            parts.node(frame(SIDE, 0.0, 2.0, colour), |parts| {
                parts.widget(text(name, TextStyle::Caption, colour));
            });
        }
        Face::Shape(shape, colour) => {
            let colour = colour.unwrap_or(plain);
            parts.node(frame(SIDE, 0.0, 2.0, colour), |parts| {
                parts.leaf(icon(parts, shape, 17.0, colour));
            });
        }
        Face::Word => {
            let bottom = if control.device() == Device::Keyboard { 4.0 } else { 2.0 };
            parts.node(frame(8.0, 7.0, bottom, colours.muted), |parts| {
                parts.widget(text(name, TextStyle::Caption, plain));
            });
        }
        Face::Bare(shape) => parts.leaf(icon(parts, shape, SIDE, plain)),
    }
}

fn pad_face(button: PadButton, layout: PadLayout) -> Face {
    use PadButton::*;
    use PadLayout::{Nintendo, PlayStation, Xbox};
    match (button, layout) {
        (South, Xbox) => Face::Letter(Some(GREEN)),
        (East, Xbox) => Face::Letter(Some(RED)),
        (West, Xbox) => Face::Letter(Some(BLUE)),
        (North, Xbox) => Face::Letter(Some(YELLOW)),
        (South, PlayStation) => Face::Shape(Icon::Cross, Some(BLUE)),
        (East, PlayStation) => Face::Shape(Icon::Circle, Some(RED)),
        (West, PlayStation) => Face::Shape(Icon::Square, Some(PINK)),
        (North, PlayStation) => Face::Shape(Icon::Triangle, Some(GREEN)),
        (South | East | West | North, Nintendo) => Face::Letter(None),
        (Start, Nintendo) => Face::Shape(Icon::Plus, None),
        (Select, Nintendo) => Face::Shape(Icon::Minus, None),
        (Start, _) => Face::Shape(Icon::Menu, None),
        (Select, _) => Face::Shape(Icon::View, None),
        (LeftBumper | RightBumper | LeftTrigger | RightTrigger | LeftStick | RightStick, _) => {
            Face::Word
        }
        (Left, _) => Face::Bare(Icon::DpadLeft),
        (Up, _) => Face::Bare(Icon::DpadUp),
        (Right, _) => Face::Bare(Icon::DpadRight),
        (Down, _) => Face::Bare(Icon::DpadDown),
    }
}
