//! The one system that makes moves, whoever asks for them.

use bevy::prelude::*;

use super::{Grid, GridChanged};
use crate::game::schedule::{Step, Turn};
use crate::puzzle::{Change, Direction, Origin};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveRequested>().add_systems(Turn, apply_moves.in_set(Step::Rules));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct MoveRequested {
    pub direction: Direction,
    pub origin: Origin,
    /// It comes from a held direction, so walking into a wall just stops.
    pub is_repeat: bool,
}

impl MoveRequested {
    /// Moves that are undone as one step.
    pub fn path(directions: &[Direction], helped: bool) -> impl Iterator<Item = Self> + '_ {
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

fn apply_moves(
    mut requests: MessageReader<MoveRequested>,
    mut grid: ResMut<Grid>,
    mut changes: MessageWriter<GridChanged>,
) {
    for &MoveRequested { direction, origin, is_repeat } in requests.read() {
        if grid.is_won() {
            continue;
        }
        let stepped = {
            let origin = Origin { helped: origin.helped || grid.is_advised, ..origin };
            grid.attempt.step_as(direction, origin)
        };
        grid.is_advised &= !matches!(stepped, Ok(Change::Moved { pushed: Some(_), .. }));
        changes.write_batch(match stepped {
            Ok(change) => Some(GridChanged::By(change)),
            Err(_) => (!is_repeat).then_some(GridChanged::Blocked(direction)),
        });
    }
}
