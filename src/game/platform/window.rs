//! The window: its focus and its close button.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowFocused, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};

use super::{Abilities, PlayerReturned};
use crate::game::states::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowInUse>()
        .add_systems(PreUpdate, follow_focus)
        .add_systems(Update, ask_to_quit.after(FrameSystems::Turns).before(FrameSystems::Follow));
}

pub(super) fn settings(window: Window) -> WindowPlugin {
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

/// Device events are left out: they fire for every mouse movement anywhere on the screen.
pub(super) fn sleep_until_woken() -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(600));
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

/// The player wants to leave. Saving answers it, because it may have to ask first.
#[derive(Event, Clone, Copy)]
pub(crate) struct QuitRequested;

/// Whether the player is using this window, and not some other.
#[derive(Resource, Default)]
pub(crate) struct WindowInUse {
    has_lost_focus: bool,
    is_hidden: bool,
}

impl WindowInUse {
    pub(crate) fn get(&self) -> bool {
        !self.has_lost_focus && !self.is_hidden
    }
}

fn follow_focus(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut in_use: ResMut<WindowInUse>,
    abilities: Res<Abilities>,
    mut commands: Commands,
) {
    let mut has_returned = false;
    if let Some(change) = focus.read().last() {
        (in_use.has_lost_focus, has_returned) = (!change.focused, change.focused);
    }
    if let Some(change) = occlusion.read().last() {
        in_use.is_hidden = change.occluded;
        has_returned |= !change.occluded;
    }
    // A page knows whether another tab has written anything, and says so only then.
    if has_returned && !abilities.is_page {
        commands.trigger(PlayerReturned);
    }
}

fn ask_to_quit(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    for _ in requests.read() {
        commands.trigger(QuitRequested);
    }
}
