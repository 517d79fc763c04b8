//! The window's title, and whether it fills the screen.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::shorten;
use crate::game::play::{Grid, Role};
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, follow_preferences).add_systems(
        Update,
        (
            follow_preferences.run_if(resource_changed::<Preferences>),
            name_level.run_if(resource_exists_and_changed::<Grid>),
        )
            .in_set(Frame::Follow),
    );
}

fn follow_preferences(
    preferences: Res<Preferences>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = if preferences.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn name_level(grid: Res<Grid>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    const EMS: f32 = 60.0;
    let at = &grid.at;
    let title = match grid.role {
        Role::Scene => "Sokoban".to_owned(),
        _ => {
            let (pack, level) = (shorten(at.pack.label(), EMS), shorten(&at.title(), EMS));
            let number = at.index + 1;
            match at.total() {
                Some(total) => format!("{pack} {number}/{total}: {level} - Sokoban"),
                None => format!("{pack}, level {number}: {level} - Sokoban"),
            }
        }
    };
    if window.title != title {
        window.title = title;
    }
}
