//! Keys and buttons, named without the engine so that they can be stored.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// What a control is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Pad,
    Mouse,
}

/// Something that the player can press.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Control {
    Key(Chord),
    Pad(PadButton),
    Mouse(Click),
}

impl Control {
    /// What it is on.
    pub(crate) fn device(&self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
            Self::Mouse(_) => Device::Mouse,
        }
    }

    /// The key at a position, by its W3C code, such as `ArrowUp` or `KeyW`.
    pub(crate) const fn at(code: &'static str) -> Self {
        Self::Key(Chord { key: Key::At(Cow::Borrowed(code)), ctrl: false, shift: false })
    }

    /// Whichever key types this symbol.
    pub(crate) const fn symbol(symbol: char) -> Self {
        Self::Key(Chord { key: Key::Symbol(symbol), ctrl: false, shift: false })
    }

    pub(super) const fn ctrl(symbol: char) -> Self {
        Self::Key(Chord { key: Key::Symbol(symbol), ctrl: true, shift: false })
    }

    pub(super) const fn ctrl_shift(symbol: char) -> Self {
        Self::Key(Chord { key: Key::Symbol(symbol), ctrl: true, shift: true })
    }

    pub(super) const fn shift(symbol: char) -> Self {
        Self::Key(Chord { key: Key::Symbol(symbol), ctrl: false, shift: true })
    }
}

/// A key, with the modifiers that are held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chord {
    /// The key itself.
    pub(crate) key: Key,
    /// Control, or Command on a Mac.
    pub(crate) ctrl: bool,
    /// Either Shift key.
    pub(crate) shift: bool,
}

/// A key, named by what it types or by where it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Key {
    /// Whichever key types this, in lower case, on the player's layout.
    Symbol(char),
    /// The key at this position, whatever it types.
    At(Cow<'static, str>),
}

/// Named by position, because makers disagree about the letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStick,
    RightStick,
    Left,
    Up,
    Right,
    Down,
}

/// A button of the mouse. The left one always points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Click {
    Right,
    Middle,
    Back,
    Forward,
    Other(u16),
}
