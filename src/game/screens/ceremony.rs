//! The time in a scene that plays by itself.

use bevy::prelude::*;

use crate::game::menus::Menu;
use crate::game::platform::Clock;

/// There is one at a time.
#[derive(Resource, Default)]
pub(super) struct Ceremony {
    pub seconds: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ceremony>();
}

impl Ceremony {
    /// How far it has come, from 0 to 1, through the part that starts then and lasts that long.
    pub(super) fn through(&self, start: f32, length: f32) -> f32 {
        ((self.seconds - start) / length).clamp(0.0, 1.0)
    }

    /// A system for the end of a frame. It waits for the pictures that the scene has asked for.
    pub(super) fn play(
        menu: Menu,
        length: f32,
    ) -> impl FnMut(ResMut<Self>, Res<State<Menu>>, ResMut<Clock>) {
        move |mut ceremony, shown, mut clock| {
            if *shown == menu && ceremony.seconds < length {
                ceremony.seconds += if clock.is_unfinished() { 0.0 } else { clock.delta() };
                clock.stay_awake();
            }
        }
    }
}
