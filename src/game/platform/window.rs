//! The window: its first size, its monitor, its focus and its close button.

use bevy::prelude::*;
use bevy::window::{
    Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, WindowCloseRequested, WindowFocused,
    WindowOccluded, WindowResizeConstraints,
};

use crate::game::states::FrameSystems;

/// The most of a screen that the first window takes. The rest is for its frame and for panels.
const SHARE_OF_SCREEN: f32 = 0.86;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WindowInUse>()
        .add_observer(outlive_monitor)
        .add_systems(PreUpdate, (fit_screen.run_if(any_with_component::<Monitor>), follow_focus))
        .add_systems(Update, ask_to_quit.after(FrameSystems::Turns).before(FrameSystems::Follow));
}

pub(super) fn settings() -> WindowPlugin {
    let window = Window {
        title: "Sokoban".into(),
        name: Some("sokoban".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 400.0,
            min_height: 300.0,
            ..default()
        },
        ..default()
    };
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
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
) {
    if let Some(change) = focus.read().last() {
        in_use.has_lost_focus = !change.focused;
    }
    if let Some(change) = occlusion.read().last() {
        in_use.is_hidden = change.occluded;
    }
}

fn ask_to_quit(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    for _ in requests.read() {
        commands.trigger(QuitRequested);
    }
}

/// Bevy despawns a window along with the monitor that it is on (its issue 24867).
fn outlive_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

/// Monitors are known only once the window is open, so it shrinks in its first frame.
fn fit_screen(
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut is_done: Local<bool>,
) {
    if std::mem::replace(&mut *is_done, true) {
        return;
    }
    // Wayland names no monitor as the primary one, so there the window must fit them all.
    let has_primary = monitors.iter().any(|(_, is_primary)| is_primary);
    let mut size = window.size();
    for (monitor, is_primary) in &monitors {
        if (is_primary || !has_primary) && monitor.physical_size().min_element() > 0 {
            let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
            size = size.min((screen * SHARE_OF_SCREEN).floor());
        }
    }
    if size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}
