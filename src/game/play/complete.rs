//! Notices a win, records it, and hands over to the celebration.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::{Grid, GridChanged};
use crate::game::clock::Clock;
use crate::game::saving::{Preferences, Progress};
use crate::game::schedule::{Frame, Step, Turn};
use crate::game::ui::{Menu, MenuCommands};
use crate::puzzle::{Score, Solution};

const CELEBRATION: Duration = Duration::from_millis(900);
const QUIET_CELEBRATION: Duration = Duration::from_millis(350);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, notice_win.in_set(Step::Judge)).add_systems(
        Update,
        end_celebration.in_set(Frame::Gather).run_if(resource_exists::<Outcome>),
    );
}

/// The latest win.
#[derive(Resource)]
pub struct Outcome {
    pub solution: Arc<Solution>,
    pub helped: bool,
    /// The bests by moves and by pushes, as they stood before.
    pub earlier: Option<(Score, Score)>,
    /// When the panel is due. `None` once it shows.
    pub celebrating_until: Option<Duration>,
}

fn notice_win(
    mut changes: MessageReader<GridChanged>,
    grid: Res<Grid>,
    mut progress: ResMut<Progress>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let has_moved = matches!(changes.read().last(), Some(GridChanged::By(_)));
    let Some(solution) =
        (has_moved && grid.is_won()).then(|| grid.solution()).flatten().map(Arc::new)
    else {
        return;
    };
    let earlier = progress.of(&grid.at.level).and_then(|known| {
        Some((known.best_moves.as_ref()?.score(), known.best_pushes.as_ref()?.score()))
    });
    let helped = grid.is_helped();
    progress.add_solution(&grid.at, &solution, helped);

    let pause = if preferences.reduced_motion { QUIET_CELEBRATION } else { CELEBRATION };
    commands.insert_resource(Outcome {
        solution,
        helped,
        earlier,
        celebrating_until: Some(clock.now() + pause),
    });
    commands.close_menus();
    commands.open_menu(Menu::Complete);
}

fn end_celebration(mut outcome: ResMut<Outcome>, mut clock: ResMut<Clock>) {
    match outcome.celebrating_until {
        Some(end) if clock.now() >= end => outcome.celebrating_until = None,
        Some(end) => clock.wake_at(end),
        None => {}
    }
}
