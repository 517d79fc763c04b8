//! The one system that makes moves, whoever asks for them.

use bevy::prelude::*;

use super::{Grid, GridChanged, HintSeen};
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::puzzle::{Change, Direction, Origin};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveRequested>().add_systems(Turn, apply_moves.in_set(TurnSystems::Rules));
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MoveRequested {
    pub direction: Direction,
    pub origin: Origin,
    /// It comes from a held direction, so walking into a wall just stops.
    pub is_repeat: bool,
}

impl MoveRequested {
    /// Moves that are undone as one step.
    pub(crate) fn path(directions: &[Direction], helped: bool) -> impl Iterator<Item = Self> + '_ {
        let request = move |(at, &direction): (usize, &Direction)| Self {
            origin: Origin { joined: at > 0, helped },
            ..direction.into()
        };
        directions.iter().enumerate().map(request)
    }
}

impl From<Direction> for MoveRequested {
    fn from(direction: Direction) -> Self {
        Self { direction, origin: Origin::default(), is_repeat: false }
    }
}

pub(super) fn apply_moves(
    mut requests: MessageReader<MoveRequested>,
    mut grid: ResMut<Grid>,
    mut hint_seen: ResMut<HintSeen>,
    mode: Res<State<Mode>>,
    mut changes: MessageWriter<GridChanged>,
) {
    for &MoveRequested { direction, mut origin, is_repeat } in requests.read() {
        if *mode == Mode::Play && grid.is_solved() {
            continue;
        }
        origin.helped |= hint_seen.0;
        match grid.0.step_as(direction, origin) {
            Ok(change) => {
                if matches!(change, Change::Moved { pushed: Some(_), .. }) {
                    hint_seen.set_if_neq(HintSeen(false));
                }
                changes.write(GridChanged::By(change));
            }
            Err(_) if is_repeat => {}
            Err(_) => {
                changes.write(GridChanged::Blocked(direction));
            }
        }
    }
}
