//! The question before quitting with progress unsaved.

use bevy::prelude::*;

use super::question::{Question, Refusal};
use crate::game::saving::{QuitWithoutSaving, SavingFailedAtQuit};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

fn ask(failure: On<SavingFailedAtQuit>, mut commands: Commands) {
    commands.trigger(Question {
        heading: "Quit without saving?",
        text: format!("Your latest progress would be lost: {}", failure.0),
        answer: "Quit anyway",
        refusal: Refusal::Cancel,
        event: QuitWithoutSaving.into(),
    });
}
