use bevy::prelude::*;

use super::{Grid, GridChanged};
use crate::game::schedule::{Step, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HistoryRequested>().add_systems(Turn, travel.in_set(Step::Rules));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum HistoryRequested {
    Undo,
    Redo,
    UndoPush,
    RedoPush,
    Restart,
    /// Undo until this many moves are left.
    RewindTo(usize),
}

fn travel(
    mut requests: MessageReader<HistoryRequested>,
    mut grid: ResMut<Grid>,
    mut changes: MessageWriter<GridChanged>,
) {
    for request in requests.read() {
        let attempt = &mut grid.attempt;
        let made = match request {
            HistoryRequested::Undo => attempt.undo(),
            HistoryRequested::Redo => attempt.redo(),
            HistoryRequested::UndoPush => attempt.undo_push(),
            HistoryRequested::RedoPush => attempt.redo_push(),
            HistoryRequested::RewindTo(moves) => attempt.rewind_to(*moves),
            HistoryRequested::Restart => Vec::from_iter(attempt.restart()),
        };
        changes.write_batch(made.into_iter().map(GridChanged::By));
    }
}
