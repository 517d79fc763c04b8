//! The one place where a win is noticed.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Grid, GridChanged, Helped, LineLeft, OppositeAttempt};
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::puzzle::Solution;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LevelSolved>().add_systems(Turn, notice_win.in_set(TurnSystems::Judge));
}

/// The last crate is on its goal. Saving, sound, the animation and the strip each listen.
#[derive(Message, Clone)]
pub(crate) struct LevelSolved {
    pub solution: Arc<Solution>,
    pub helped: bool,
    /// The man cheers in a replay and in a scene too, but only [`Mode::Play`] counts.
    pub mode: Mode,
}

fn notice_win(
    mut changes: MessageReader<GridChanged>,
    grid: Res<Grid>,
    mode: Res<State<Mode>>,
    mut has_had_help: ResMut<Helped>,
    mut other: ResMut<OppositeAttempt>,
    mut wins: MessageWriter<LevelSolved>,
    mut left: MessageWriter<LineLeft>,
) {
    let has_moved = changes.read().filter(|change| change.moves_anything()).count() > 0;
    if has_moved
        && grid.is_solved()
        && let Some(solution) = grid.solution()
    {
        let helped = std::mem::take(&mut has_had_help.0) || grid.is_helped();
        let solution = Arc::new(solution);
        wins.write(LevelSolved { solution, helped, mode: **mode });
        // The next attempt starts afresh at both ends.
        for attempt in other.0.take().iter().chain([&grid.0]) {
            left.write_batch(attempt.lines_from_here().into_iter().map(LineLeft));
        }
    }
}
