//! A new player meets the prompts one at a time, each when it is first of use.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::game::help::Warnings;
use crate::game::platform::Clock;
use crate::game::play::{CurrentLevel, Grid, GridChanged, GridReplaced};
use crate::game::saving::Progress;
use crate::game::states::{FrameSystems, Mode};
use crate::store::settings::Action;

/// After this many levels of the first world, every prompt is there.
const FIRST_LEVELS: usize = 10;
/// More than any of the first few levels needs.
const MANY_MOVES: usize = 20;

pub(super) fn plugin(app: &mut App) {
    let introduce = introduce.run_if(in_state(Mode::Play));
    app.add_observer(follow_level)
        .add_systems(Update, introduce.after(FrameSystems::Follow).before(FrameSystems::Describe));
}

/// It exists from the first level on, for a player who had solved nothing. It is not stored, so one
/// who comes back has every prompt.
#[derive(Resource, Default)]
pub(super) struct Newcomer {
    pub known: BTreeSet<Action>,
    pub is_on_first_level: bool,
}

fn follow_level(
    _: On<GridReplaced>,
    current: If<Res<CurrentLevel>>,
    newcomer: Option<ResMut<Newcomer>>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let (is_first_world, index) = (current.address.pack.world() == Some(0), current.address.index);
    if !is_first_world || index >= FIRST_LEVELS {
        commands.remove_resource::<Newcomer>();
    } else if let Some(mut newcomer) = newcomer {
        newcomer.is_on_first_level = index == 0;
    } else if index == 0 && !progress.has_solved_any() {
        commands.insert_resource(Newcomer { is_on_first_level: true, ..default() });
    }
}

fn introduce(
    mut changes: MessageReader<GridChanged>,
    mut newcomer: If<ResMut<Newcomer>>,
    grid: If<Res<Grid>>,
    current: If<Res<CurrentLevel>>,
    warnings: Res<Warnings>,
    clock: Res<Clock>,
) {
    let (number, position) = (current.number(), grid.position());
    let has_undone = changes
        .read()
        .any(|change| matches!(change, GridChanged::Stepped(stride) if stride.is_undo));
    let is_stuck = warnings.is_lost || position.moves() >= MANY_MOVES || !clock.allows_ambience();
    let useful = [
        (Action::Menu, number >= 2 || is_stuck),
        (Action::Undo, (number >= 2 && position.pushes() > 0) || number >= 4 || warnings.is_lost),
        (Action::Redo, has_undone),
        (Action::Hint, (number >= 2 && is_stuck) || number >= 6 || warnings.is_lost),
        (Action::Restart, (position.moves() >= MANY_MOVES && position.pushes() > 0) || number >= 8),
    ];
    newcomer
        .known
        .extend(useful.into_iter().filter(|(_, is_useful)| *is_useful).map(|(action, _)| action));
}
