//! The player's settings, as a resource.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::notice::warn_of;
use super::platform::UserFolders;
use super::states::FrameSystems;
use crate::store::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    // It loads at once, because the window's first frame depends on the settings.
    let mut warnings = Vec::new();
    let settings = Settings::load(app.world().resource::<UserFolders>(), &mut warnings);
    app.insert_resource(Preferences(settings))
        .add_systems(Startup, move |mut commands: Commands| warn_of(&warnings, &mut commands))
        .add_systems(
            Update,
            fill_screen.run_if(resource_changed::<Preferences>).in_set(FrameSystems::Follow),
        );
}

/// Change them, and they apply and are saved.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Preferences(pub Settings);

impl Preferences {
    /// What to multiply the speed of an animation by.
    pub(crate) fn animation_speed(&self) -> f32 {
        f32::from(self.animation_speed_percent) / 100.0
    }
}

fn fill_screen(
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
