use bevy::prelude::*;

use super::{Disk, warn_of};
use crate::game::UserFolders;
use crate::game::input::Acted;
use crate::game::schedule::{Frame, Step, Turn};
use crate::game::ui::Notice;
use crate::store::Save;
use crate::store::settings::{Action, Settings};

/// The settings. Change them, and they apply and are saved.
#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

impl Preferences {
    /// What to multiply the speed of an animation by.
    pub fn animation_speed(&self) -> f32 {
        f32::from(self.animation_speed_percent) / 100.0
    }
}

/// Loads at once, because the window's first frame depends on the settings.
pub(super) fn plugin(app: &mut App) {
    let loaded = Settings::load(app.world().resource::<UserFolders>());
    if let Err(error) = &loaded {
        warn_of(std::slice::from_ref(error), app.world_mut());
    }
    let settings = loaded.unwrap_or_default();
    let mut saved = settings.clone();
    let save_changes = move |preferences: Res<Preferences>, disk: Res<Disk>| {
        if preferences.is_changed() && preferences.0 != saved {
            saved.clone_from(&preferences);
            disk.save(Save::Settings(saved.clone()));
        }
    };
    app.insert_resource(Preferences(settings))
        .add_systems(Turn, use_shortcuts.in_set(Step::Request))
        .add_systems(Update, save_changes.in_set(Frame::Follow));
}

fn use_shortcuts(
    mut acted: MessageReader<Acted>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    for acted in acted.read() {
        match acted.action {
            Action::FullScreen => preferences.full_screen ^= true,
            Action::Mute => {
                preferences.muted ^= true;
                commands.trigger(Notice::info(if preferences.muted {
                    "Sound off"
                } else {
                    "Sound on"
                }));
            }
            _ => {}
        }
    }
}
