//! The one system that goes back and forth through the history.

use bevy::prelude::*;

use super::rules::apply_moves;
use super::{Grid, GridChanged};
use crate::game::states::{Turn, TurnSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HistoryRequested>()
        .add_observer(queue_request)
        .add_systems(Turn, apply_history.before(apply_moves).in_set(TurnSystems::Rules));
}

/// A button triggers it as an event, which joins the messages.
#[derive(Message, Event, Clone, Copy, Debug)]
pub(crate) enum HistoryRequested {
    Undo,
    Redo,
    UndoPush,
    RedoPush,
    Restart,
    /// Undo until this many moves are left.
    RewindTo(usize),
}

fn queue_request(request: On<HistoryRequested>, mut requests: MessageWriter<HistoryRequested>) {
    requests.write(*request);
}

fn apply_history(
    mut requests: MessageReader<HistoryRequested>,
    mut grid: ResMut<Grid>,
    mut changes: MessageWriter<GridChanged>,
) {
    for request in requests.read() {
        let attempt = &mut grid.0;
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
