//! Small things that the game asks of the system.

use bevy::prelude::*;

use crate::generator::Seed;

/// Puts text on the clipboard, and tells the player.
#[derive(Event, Clone)]
pub(crate) struct CopyText {
    /// For the notice: "Copied the board".
    pub what: &'static str,
    pub text: String,
}

/// Asks for the clipboard's text. [`Pasted`] is the answer.
#[derive(Event, Clone, Copy)]
pub(crate) struct PasteRequested;

/// The clipboard's text, which is empty if it holds none.
#[derive(Event)]
pub(crate) struct Pasted(pub String);

/// The player is there. Desktops do not count a pad's buttons as a sign of that.
#[derive(Event)]
pub(crate) struct KeepScreenOn;

/// Where systems differ.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Abilities {
    pub rumble: bool,
    /// Files can be dropped on the window.
    pub file_drop: bool,
    /// Command stands for Ctrl, and Option types symbols.
    pub has_mac_keyboard: bool,
}

/// Seeds for new levels. Each follows from the one before, so the platform picks only the first.
#[derive(Resource)]
pub(crate) struct Seeds(pub Seed);

impl Seeds {
    pub(crate) fn take(&mut self) -> Seed {
        let next = self.0.next();
        std::mem::replace(&mut self.0, next)
    }
}

/// What some keys type on the player's layout, each named by its position, such as `KeyW`.
#[derive(Event)]
pub(crate) struct KeysType(pub Vec<(String, char)>);
