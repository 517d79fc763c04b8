//! From devices to requests. Nothing here touches the grid.
//!
//! Device systems queue every [`Input`] in the order it came. One turn later it is an [`Acted`],
//! which `requests` makes into a move or an undo, or which works a menu.

mod gamepad;
mod held;
mod interpret;
mod keyboard;
mod mouse;
mod requests;
mod stick;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

pub use gamepad::RightStick;
pub use held::{Held, due_repeat};
pub use interpret::{Acted, Captured, LastDevice};

use crate::puzzle::{Direction, Square};
use crate::store::settings::{Action, Control, PadButton};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>().add_message::<Input>().add_plugins((
        keyboard::plugin,
        gamepad::plugin,
        mouse::plugin,
        held::plugin,
        interpret::plugin,
        requests::plugin,
    ));
}

/// Inputs that have not had their turn yet.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct InputQueue(VecDeque<Input>);

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Input {
    /// `controls` are the readings of one press, the most exact first.
    Pressed {
        holder: Holder,
        controls: Vec<Control>,
        at: Duration,
    },
    Tilted {
        pad: Entity,
        direction: Direction,
    },
    Released(Holder),
    /// The window lost the focus, or a pad was lost.
    ReleasedAll,
    Repeated(Action),
    /// The mouse clicked a prompt, or turned its wheel.
    Performed(Action),
    /// The mouse points at an item of a menu, and perhaps does something to it.
    Item {
        index: usize,
        action: Option<Action>,
    },
    Board(Pointing, Square),
}

/// What is being held down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    Key(KeyCode),
    Button(Entity, PadButton),
    Stick(Entity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    Over,
    Down,
    Up,
}
