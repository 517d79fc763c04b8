//! Going from one level to another.

use bevy::prelude::*;

use super::{Grid, LevelRef, Role, replace_grid};
use crate::game::Screen;
use crate::game::saving::{Progress, save_attempt};
use crate::game::schedule::{Step, Turn};
use crate::game::ui::{MenuCommands, Notice};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LevelRequested>().add_systems(Turn, change_level.in_set(Step::Rules));
}

/// Always within the pack, wrapping round, and passing over what cannot be played.
#[derive(Message, Clone, Copy, Debug)]
pub enum LevelRequested {
    Previous,
    Next,
    NextUnsolved,
}

fn change_level(
    mut requests: MessageReader<LevelRequested>,
    grid: Res<Grid>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let found = match request {
            LevelRequested::Previous => grid.at.backwards().next(),
            LevelRequested::Next => grid.at.onwards().next(),
            LevelRequested::NextUnsolved => {
                grid.at.onwards().find(|at| !progress.is_solved(&at.level))
            }
        };
        match found {
            Some(at) => commands.queue(play_level(at)),
            None => commands.trigger(Notice::info("Every level of this pack is solved")),
        }
    }
}

/// Closes the menus and opens the level as the player left it.
pub fn play_level(at: LevelRef) -> impl FnOnce(&mut World) + Clone + Send + Sync + 'static {
    move |world| {
        // It may be the level that is open now.
        world.run_system_cached(save_attempt).ok();
        let mut progress = world.resource_mut::<Progress>();
        progress.set_place(&at);
        let saved = progress
            .of(&at.level)
            .and_then(|known| known.attempt.as_ref()?.resume(at.level.clone()));
        let par = progress.par(&at.pack, at.index);
        let mut grid = Grid { par, ..Grid::new(at, Role::Player) };
        grid.attempt = saved.unwrap_or(grid.attempt);
        replace_grid(world, grid);
        world.resource_mut::<NextState<Screen>>().as_mut().set_if_neq(Screen::Play);
        world.close_menus();
    }
}
