//! Input methods and dead keys. They are on only in a text field, since they would swallow moves.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::platform::{FieldSystems, OpenField};

pub(crate) fn plugin(app: &mut App) {
    // Bevy tells the system of a window's changes in `Last`.
    app.add_systems(
        PostUpdate,
        follow_field.run_if(resource_changed::<OpenField>).after(FieldSystems),
    );
}

fn follow_field(field: Res<OpenField>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.ime_enabled = field.0.is_some();
    if let Some(field) = &field.0 {
        window.ime_position = field.caret;
    }
}
