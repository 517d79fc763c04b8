//! What devices report, in the order that it happened.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::gesture::Gesture;
use crate::puzzle::{Cell, Direction, Square};
use crate::store::settings::{Action, Click, Control, PadButton};

/// Inputs that have not had their turn yet.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct InputQueue(VecDeque<Input>);

impl InputQueue {
    /// Gives these the next turns, because they follow from the input that has this one.
    pub(crate) fn next(
        &mut self,
        inputs: impl IntoIterator<Item = Input, IntoIter: DoubleEndedIterator>,
    ) {
        for input in inputs.into_iter().rev() {
            self.push_front(input);
        }
    }

    /// The newest text from a page's own field that is still waiting.
    pub(crate) fn last_text(&self) -> Option<&str> {
        self.iter().rev().find_map(|input| match input {
            Input::Composed(TextEdit::Replace(text)) => Some(text.as_str()),
            _ => None,
        })
    }
}

#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Pressed {
        source: InputSource,
        /// The readings of this one press, the most exact first.
        controls: Vec<Control>,
        /// What it does in a text field.
        edit: Option<TextEdit>,
        at: Duration,
    },
    Tilted {
        pad: Entity,
        direction: Direction,
    },
    Touch(Gesture),
    /// A tap soon after another, in the same place. Its turn makes it a [`Gesture`].
    TappedAgain(Vec2),
    /// A finger does the action, and again for as long as it stays.
    HeldDown(InputSource, Action),
    Released(InputSource),
    /// The window lost the focus, or a pad was lost.
    ReleasedAll,
    /// A button is still held, or the wheel has turned.
    Repeated(Action),
    /// The system repeats a key, which only a text field heeds.
    KeyRepeated(TextEdit),
    /// From an input method, or from a page's own field.
    Composed(TextEdit),
    /// The next input comes from a mouse, and not from a finger.
    MouseUsed,
    /// A prompt was clicked or tapped.
    Performed(Action),
    /// The mouse points at an item of a menu, and perhaps does something to it.
    Item {
        index: usize,
        action: Option<Action>,
    },
    /// The mouse has set a slider: that of an item, or else the page's own.
    Slid {
        item: Option<usize>,
        value: usize,
    },
    /// The mouse has scrolled a list, so that this item is the first in view.
    Scrolled(usize),
    /// The mouse is over a square, or over none.
    Board(Pointing, Option<Square>),
}

impl Input {
    pub(crate) fn typed(&self) -> Option<char> {
        match self {
            Self::Pressed { edit: Some(TextEdit::Insert(text)), .. }
            | Self::KeyRepeated(TextEdit::Insert(text)) => text.chars().next(),
            _ => None,
        }
    }

    /// In the editor, the symbols of a board are typed, unless one of the editor's actions has the key.
    pub(crate) fn typed_cell(&self) -> Option<Cell> {
        Cell::from_symbol(self.typed()?)
    }
}

/// What is being held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InputSource {
    Key(KeyCode),
    Button(Entity, PadButton),
    Stick(Entity),
    Mouse(Click),
    Finger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointing {
    Over,
    Down,
    Up,
    /// A second finger has come down.
    Cancelled,
}

/// A change to the text field that is open.
#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub(crate) enum TextEdit {
    Insert(String),
    /// What an input method has so far. It is shown, and is not yet part of the text.
    Compose(String),
    Replace(String),
    DeleteBefore,
    DeleteAfter,
    Left,
    Right,
    Start,
    End,
}
