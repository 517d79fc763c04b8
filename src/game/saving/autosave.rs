//! Saves the attempt soon after every move, and before anything could lose it.

use std::time::Duration;

use bevy::prelude::*;

use super::Progress;
use crate::game::clock::Clock;
use crate::game::play::{Grid, GridChanged, Role};
use crate::game::schedule::{Frame, Step, Turn};
use crate::game::ui::Menu;
use crate::store::SavedAttempt;

/// The least time between two saves, so that a run of moves is not a run of writes.
const INTERVAL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_systems(Turn, note_changes.in_set(Step::Judge))
        .add_systems(OnExit(Menu::None), save_attempt)
        .add_systems(Update, save_attempt.run_if(is_due).in_set(Frame::Follow))
        .add_systems(Update, wake_when_due.in_set(Frame::Draw));
}

#[derive(Resource, Default)]
pub struct Autosave {
    is_needed: bool,
    not_before: Duration,
}

fn note_changes(
    mut changes: MessageReader<GridChanged>,
    grid: Res<Grid>,
    mut autosave: ResMut<Autosave>,
) {
    if changes.read().filter(|change| matches!(change, GridChanged::By(_))).count() > 0
        && grid.role == Role::Player
    {
        // A win has been saved already.
        autosave.is_needed = !grid.is_won();
    }
}

fn is_due(autosave: Res<Autosave>, clock: Res<Clock>) -> bool {
    clock.now() >= autosave.not_before
}

pub fn save_attempt(
    mut autosave: ResMut<Autosave>,
    grid: Option<Res<Grid>>,
    mut progress: ResMut<Progress>,
    clock: Res<Clock>,
) {
    if let Some(grid) = grid.filter(|_| autosave.is_needed) {
        progress.set_attempt(&grid.at, SavedAttempt::of(&grid));
        *autosave = Autosave { is_needed: false, not_before: clock.now() + INTERVAL };
    }
}

fn wake_when_due(autosave: Res<Autosave>, mut clock: ResMut<Clock>) {
    if autosave.is_needed {
        clock.wake_at(autosave.not_before);
    }
}
