//! Pointing at the board, by mouse or by cursor: walk there, or push a crate there.

use bevy::prelude::*;

use super::{Grid, GridChanged, MoveRequested};
use crate::game::input::{Input, Pointing};
use crate::game::schedule::{Step, Turn};
use crate::game::sound::Sound;
use crate::game::ui::Menu;
use crate::puzzle::{CrateRoutes, Square, walk_to};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .add_systems(Turn, follow_mouse.in_set(Step::Request).run_if(resource_exists::<Grid>))
        .add_systems(Turn, drop_when_stale.in_set(Step::Judge));
}

#[derive(Resource, Default)]
pub struct Aim {
    /// The square pointed at.
    pub square: Option<Square>,
    /// The crate picked up, and where it can go.
    pub picked: Option<CrateRoutes>,
}

impl Aim {
    /// Acts on the square pointed at: picks a crate, lets go of it, sends it there, or walks there.
    pub fn choose(&mut self, grid: &Grid, commands: &mut Commands) {
        let Some(square) = self.square.filter(|_| !grid.is_won()) else { return };
        let (level, position) = (grid.level(), grid.position());
        let picked = self.picked.take();
        let path = match picked {
            Some(routes) if routes.start() == square => return,
            _ if position.crate_at(square).is_some() => {
                self.picked = Some(CrateRoutes::new(level, position, square));
                return commands.trigger(Sound::MenuMove);
            }
            Some(routes) => routes.moves_to(level, position, square),
            None => walk_to(level, position, square),
        };
        match path {
            Some(path) => commands.queue(move |world: &mut World| {
                world.write_message_batch(MoveRequested::path(&path, false));
            }),
            None if level.tile(square).is_walkable() => commands.trigger(Sound::Bump),
            None => {}
        }
    }
}

fn follow_mouse(
    mut inputs: MessageReader<Input>,
    mut aim: ResMut<Aim>,
    grid: Res<Grid>,
    menu: Res<State<Menu>>,
    mut commands: Commands,
) {
    for input in inputs.read() {
        if *menu == Menu::None
            && aim.square.is_some()
            && matches!(input, Input::Pressed { .. } | Input::Tilted { .. })
        {
            *aim = Aim::default();
        }
        let &Input::Board(pointing, square) = input else { continue };
        aim.square = Some(square);
        let ends_drag = aim.picked.as_ref().is_some_and(|routes| routes.reaches(square));
        if pointing == Pointing::Down || (pointing == Pointing::Up && ends_drag) {
            aim.choose(&grid, &mut commands);
        }
    }
}

/// The routes hold for one position only.
fn drop_when_stale(mut changes: MessageReader<GridChanged>, mut aim: ResMut<Aim>) {
    if changes.read().count() > 0 && aim.picked.is_some() {
        aim.picked = None;
    }
}
