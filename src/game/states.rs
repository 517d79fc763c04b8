//! The states of the game, and the order of a frame.
//!
//! Several presses can arrive in one frame, and each may change what the next one means. So the
//! [`Turn`] schedule runs once for each, with state changes applied in between. The picture then
//! catches up once.

use bevy::diagnostic::FrameCount;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::{Describe, Draw, Follow, Gather, Open, Turns};
    use TurnSystems::{Interpret, Judge, React, Replace, Request, Rules};
    app.init_state::<Screen>()
        .init_state::<Mode>()
        .configure_sets(Update, (Gather, Open, Turns, Follow, Describe, Draw).chain())
        .configure_sets(Turn, (Interpret, Request, Rules, Judge, React, Replace).chain());
}

/// Which part of the game the player is in.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Screen {
    #[default]
    Loading,
    /// A file of the game's own could not be loaded.
    Broken,
    /// The game's files are loaded, and the first thing to show is on its way.
    Loaded,
    Title,
    Level,
    Editor,
    Ending,
}

/// Whose moves are on the board.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// A script's, beside the menu of the title screen. The ending has no grid.
    #[default]
    Scene,
    /// The player's. Only these are saved.
    Play,
    Replay,
    /// Nobody's. The editor's sketch is shown, and there is no grid.
    Edit,
    /// The player's, on a draft. Nothing is saved.
    Test,
}

impl Mode {
    pub(crate) fn is_played(self) -> bool {
        matches!(self, Self::Play | Self::Test)
    }
}

/// The stages of `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FrameSystems {
    /// Devices are read, and finished jobs come in.
    Gather,
    /// Packs that have loaded are opened.
    Open,
    /// Each input has its [`Turn`].
    Turns,
    /// Tweens, sounds and saves follow what the turns did.
    Follow,
    /// The open screen says what it holds.
    Describe,
    /// Widgets show it.
    Draw,
}

/// Deals with one input, from press to verdict. The first turn of each frame has no input.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Turn;

/// The stages of a [`Turn`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TurnSystems {
    /// A press becomes an action.
    Interpret,
    /// An action becomes a request, or works a menu.
    Request,
    /// Requests change the grid.
    Rules,
    /// A win is noticed.
    Judge,
    /// Features hear what happened to the grid.
    React,
    /// Another grid is put in play. It comes last, so that no request meets the wrong grid.
    Replace,
}

/// A run condition for systems of a [`Turn`] that go by the clock, and not by input.
pub(crate) fn first_turn(frame: Res<FrameCount>, mut last: Local<Option<u32>>) -> bool {
    last.replace(frame.0) != Some(frame.0)
}
