//! Putting another board in play.

use bevy::prelude::*;

use super::{CurrentLevel, Grid, Helped, OppositeAttempt, PullingDisabled};
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::puzzle::Attempt;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GridRequested>().add_systems(Turn, replace.in_set(TurnSystems::Replace));
}

/// All that makes up what is on the board.
#[derive(Message, Clone)]
pub(crate) struct GridRequested {
    pub mode: Mode,
    /// With none, there is no [`Grid`].
    pub attempt: Option<Attempt>,
    pub opposite_attempt: Option<Attempt>,
    pub level: Option<CurrentLevel>,
    pub helped: Helped,
}

impl GridRequested {
    /// Of no pack's level.
    pub(crate) fn bare(mode: Mode, attempt: Option<Attempt>) -> Self {
        Self { mode, attempt, opposite_attempt: None, level: None, helped: Helped(false) }
    }
}

/// The [`Grid`] holds another level or another attempt, or is gone. The [`Mode`] state follows after
/// this turn.
#[derive(Event, Clone, Copy)]
pub(crate) struct GridReplaced(pub Mode);

fn replace(
    mut requests: ResMut<Messages<GridRequested>>,
    mut next_mode: ResMut<NextState<Mode>>,
    mut commands: Commands,
) {
    let Some(GridRequested { mode, attempt, opposite_attempt, level, helped }) =
        requests.drain().last()
    else {
        return;
    };
    match attempt {
        Some(attempt) => commands.insert_resource(Grid(attempt)),
        None => commands.remove_resource::<Grid>(),
    }
    commands.insert_resource(OppositeAttempt(opposite_attempt));
    commands.insert_resource(PullingDisabled(false));
    commands.insert_resource(helped);
    match level {
        Some(level) => commands.insert_resource(level),
        None => commands.remove_resource::<CurrentLevel>(),
    }
    next_mode.as_mut().set_if_neq(mode);
    commands.trigger(GridReplaced(mode));
}
