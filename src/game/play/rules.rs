//! The one system that makes moves, whoever asks for them.

use bevy::prelude::*;

use super::{Grid, GridChanged, Helped, LineLeft};
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::puzzle::{Direction, Move, Origin, Square};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveRequested>().add_systems(Turn, apply_moves.in_set(TurnSystems::Rules));
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MoveRequested {
    pub direction: Direction,
    pub origin: Origin,
    /// It comes from a held direction, so walking into a wall just stops.
    pub is_repeat: bool,
    /// In backward play, a crate behind the man comes along.
    pub may_pull: bool,
}

impl MoveRequested {
    /// Moves that are undone as one step.
    pub(crate) fn path(moves: &[Move], helped: bool) -> impl Iterator<Item = Self> + '_ {
        moves.iter().enumerate().map(move |(at, made)| Self {
            origin: Origin { joined: at > 0, helped },
            may_pull: made.is_push,
            ..made.direction.into()
        })
    }
}

impl From<Direction> for MoveRequested {
    fn from(direction: Direction) -> Self {
        Self { direction, origin: Origin::default(), is_repeat: false, may_pull: false }
    }
}

pub(super) fn apply_moves(
    mut requests: MessageReader<MoveRequested>,
    mut grid: ResMut<Grid>,
    helped: Res<Helped>,
    mode: Res<State<Mode>>,
    mut changes: MessageWriter<GridChanged>,
    mut left: MessageWriter<LineLeft>,
) {
    for &MoveRequested { direction, mut origin, is_repeat, may_pull } in requests.read() {
        if mode.is_played() && grid.is_solved() {
            continue;
        }
        origin.helped |= helped.0;
        match grid.0.branch_or_follow(direction, may_pull, origin) {
            Ok((change, lines)) => {
                left.write_batch(lines.into_iter().map(LineLeft));

                changes.write(GridChanged::of(change, &grid));
            }
            Err(_) if is_repeat => {}
            Err(_) => match landing(&grid, direction).and_then(|square| grid.0.jump(square)) {
                Some(lines) => {
                    left.write_batch(lines.into_iter().map(LineLeft));
                    changes.write(GridChanged::Jumped);
                }
                None => _ = changes.write(GridChanged::Blocked(direction)),
            },
        }
    }
}

/// Before his first pull, the man hops over whatever is in his way, to the next free floor.
fn landing(grid: &Grid, direction: Direction) -> Option<Square> {
    let (level, position) = (grid.level(), grid.position());
    let first = position.may_jump().then(|| position.man().step(direction));
    let beyond = std::iter::successors(first, |square| Some(square.step(direction)));
    beyond
        .take(level.width().max(level.height()).into())
        .find(|&square| position.is_free(level, square))
}
