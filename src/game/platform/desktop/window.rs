//! The window on a desktop: its first size, its monitor, and filling the screen.

use bevy::prelude::*;
use bevy::window::{
    Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, WindowMode, WindowResizeConstraints,
};

use crate::game::platform::{FillScreen, window};

/// The most of a screen that the first window takes. The rest is for its frame and for panels.
const SHARE_OF_SCREEN: f32 = 0.86;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(outlive_monitor)
        .add_observer(fill_screen)
        .add_systems(PreUpdate, fit_screen.run_if(any_with_component::<Monitor>));
}

pub(crate) fn settings() -> WindowPlugin {
    window::settings(Window {
        title: "Sokoban".into(),
        name: Some("sokoban".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 300.0,
            ..default()
        },
        ..default()
    })
}

fn fill_screen(fill: On<FillScreen>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let mode = match fill.0 {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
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
