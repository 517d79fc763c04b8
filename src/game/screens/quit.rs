//! The question before quitting with progress unsaved.

use bevy::prelude::*;

use super::question::Question;
use crate::game::menus::MenuStack;
use crate::game::saving::{QuitWithoutSaving, SavingFailedAtQuit};

/// The place of Cancel, where a second press of the button that chose Quit does no harm.
const CANCEL: usize = 1;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

fn ask(failure: On<SavingFailedAtQuit>, mut commands: Commands) {
    commands.trigger(Question {
        heading: "Quit without saving?",
        text: format!("Your latest progress would be lost: {}", failure.0),
        answer: "Quit anyway",
        event: QuitWithoutSaving.into(),
    });
    commands.run_system_cached(|mut stack: ResMut<MenuStack>| stack.focus(CANCEL));
}
