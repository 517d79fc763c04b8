//! The question before quitting with progress unsaved.

use bevy::prelude::*;

use super::question::{Question, Refusal};
use crate::game::saving::{QuitWithoutSaving, SavingFailedAtQuit};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask);
}

fn ask(failure: On<SavingFailedAtQuit>, mut commands: Commands) {
    commands.trigger(Question {
        heading: tr!("quit-without-saving"),
        text: tr!("quit-without-saving-text", cause = failure.0),
        answer: tr!("quit-anyway"),
        refusal: Refusal::Cancel,
        event: QuitWithoutSaving.into(),
    });
}
