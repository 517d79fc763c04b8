//! The one system that goes back and forth through the history.

use bevy::prelude::*;

use super::rules::apply_moves;
use super::{Grid, GridChanged, LineLeft};
use crate::game::states::{Turn, TurnSystems};
use crate::puzzle::{Change, Square};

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
    /// Go along the line, either way, until this many moves are made or it ends.
    Seek(usize),
    /// Begin backward play with the man on this square.
    Jump(Square),
}

fn queue_request(request: On<HistoryRequested>, mut requests: MessageWriter<HistoryRequested>) {
    requests.write(*request);
}

pub(super) fn apply_history(
    mut requests: MessageReader<HistoryRequested>,
    mut grid: ResMut<Grid>,
    mut changes: MessageWriter<GridChanged>,
    mut left: MessageWriter<LineLeft>,
) {
    for request in requests.read() {
        let attempt = &mut grid.0;
        let is_undo = matches!(request, HistoryRequested::Undo | HistoryRequested::UndoPush);
        if is_undo && attempt.is_after_restart() {
            left.write(LineLeft(attempt.line_to_its_end()));
        }
        let made = match request {
            HistoryRequested::Undo => attempt.undo(),
            HistoryRequested::Redo => attempt.redo(),
            HistoryRequested::UndoPush => attempt.undo_push(),
            HistoryRequested::RedoPush => attempt.redo_push(),
            HistoryRequested::RewindTo(moves) => attempt.rewind_to(*moves),
            HistoryRequested::Seek(moves) => attempt.seek(*moves),
            HistoryRequested::Restart => {
                let lines = attempt.lines_from_here();
                let Some(change) = attempt.restart() else { continue };
                left.write_batch(lines.into_iter().map(LineLeft));
                vec![change]
            }
            HistoryRequested::Jump(square) => {
                let Some(lines) = attempt.jump(*square) else { continue };
                left.write_batch(lines.into_iter().map(LineLeft));
                vec![Change::Jumped]
            }
        };
        changes.write_batch(made.into_iter().map(|change| GridChanged::of(change, &grid)));
    }
}
