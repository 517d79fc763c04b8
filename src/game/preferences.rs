//! The player's settings, as a resource.

use bevy::prelude::*;

use super::notice::warn_of;
use super::platform::{FillScreen, ScreenFilled, UserFolders};
use super::states::FrameSystems;
use crate::store::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    // It loads at once, because the window's first frame depends on the settings.
    let mut warnings = Vec::new();
    let settings = Settings::load(app.world().resource::<UserFolders>(), &mut warnings);
    app.insert_resource(Preferences(settings))
        .add_observer(follow_screen)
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

fn fill_screen(preferences: Res<Preferences>, mut commands: Commands) {
    commands.trigger(FillScreen(preferences.full_screen));
}

fn follow_screen(filled: On<ScreenFilled>, mut preferences: ResMut<Preferences>) {
    preferences.full_screen = filled.0;
}
