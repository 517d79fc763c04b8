//! Playing a level from both ends: turning it round, and joining the two lines where they meet.

use bevy::prelude::*;

use super::rules::apply_moves;
use super::undo::apply_history;
use super::{CurrentLevel, Grid, GridChanged, LineLeft, OppositeAttempt, PullingDisabled, Stride};
use crate::game::notice::Notice;
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::puzzle::{Attempt, Meeting, Origin};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    let systems = (turn_round.before(apply_history), join.after(apply_moves));
    app.add_message::<TurnRound>()
        .add_message::<LinesMet>()
        .add_observer(|_: On<TurnRound>, mut requests: MessageWriter<TurnRound>| {
            requests.write(TurnRound);
        })
        .add_systems(Turn, systems.run_if(in_state(Mode::Play)).in_set(TurnSystems::Rules));
}

/// Puts the other direction on the board. A button triggers it as an event, which joins the messages.
#[derive(Message, Event, Clone, Copy)]
pub(crate) struct TurnRound;

/// The win of this turn came of joining the two lines.
#[derive(Message)]
pub(crate) struct LinesMet;

fn turn_round(
    mut requests: MessageReader<TurnRound>,
    mut grid: ResMut<Grid>,
    mut other: ResMut<OppositeAttempt>,
    mut pulling_disabled: ResMut<PullingDisabled>,
    current: Option<Res<CurrentLevel>>,
    mut changes: MessageWriter<GridChanged>,
    mut commands: Commands,
) {
    for _ in requests.read() {
        let fresh = || Attempt::backward(&current.as_ref()?.level);
        let Some(next) = other.0.take().or_else(fresh) else {
            commands.trigger(Notice::warning(tr!("backward-spare-goals")));
            continue;
        };
        let last = std::mem::replace(&mut grid.0, next);
        // A win is kept already, and would meet every backward line.
        other.0 = Some(if last.position().is_solved() {
            Attempt::new(last.level().clone())
        } else {
            last
        });
        pulling_disabled.0 = false;
        changes.write(GridChanged::Jumped);
    }
}

/// The backward line is played out forward, through the rules, and so the win is an ordinary one.
fn join(
    mut changes: ParamSet<(MessageReader<GridChanged>, MessageWriter<GridChanged>)>,
    mut grid: ResMut<Grid>,
    mut other: ResMut<OppositeAttempt>,
    mut left: MessageWriter<LineLeft>,
    mut met: MessageWriter<LinesMet>,
) {
    let is_shift = |change: &&GridChanged| {
        matches!(change, GridChanged::Stepped(Stride { pushed: Some(_), is_undo: false, .. }))
    };
    if changes.p0().read().filter(is_shift).count() == 0 || grid.is_solved() {
        return;
    }
    let Some(Meeting { at, rest, is_helped }) =
        other.0.as_ref().and_then(|other| Meeting::find(&grid, other))
    else {
        return;
    };
    let mut changes = changes.p1();
    if grid.is_backward()
        && let Some(forward) = other.0.as_mut()
    {
        std::mem::swap(&mut grid.0, forward);
        grid.0.seek(at);
        changes.write(GridChanged::Jumped);
    }
    for (number, direction) in rest.into_iter().enumerate() {
        let origin = Origin { joined: number > 0, helped: is_helped };
        if let Ok((change, lines)) = grid.0.branch_or_follow(direction, false, origin) {
            left.write_batch(lines.into_iter().map(LineLeft));
            changes.write(GridChanged::of(change, &grid));
        }
        if grid.is_solved() {
            break;
        }
    }
    met.write(LinesMet);
}
