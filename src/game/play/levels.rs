//! Going from one level to another.

use bevy::prelude::*;

use super::{Grid, LevelRef, Role, replace_grid};
use crate::game::Screen;
use crate::game::packs::play_endless;
use crate::game::saving::{Progress, save_attempt};
use crate::game::schedule::{Step, Turn};
use crate::game::ui::{MenuCommands, Notice};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<LevelRequested>().add_systems(Turn, change_level.in_set(Step::Rules));
}

/// Always within the pack, passing over what cannot be played. Only an endless pack does not wrap.
#[derive(Message, Clone, Copy, Debug)]
pub enum LevelRequested {
    First,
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
    let at = &grid.at;
    for &request in requests.read() {
        let found = match request {
            LevelRequested::First => at.onwards().min_by_key(|other| other.index),
            LevelRequested::Previous => at.backwards().next(),
            LevelRequested::Next => at.onwards().next(),
            LevelRequested::NextUnsolved => at.onwards().find(|at| !progress.is_solved(&at.level)),
        };
        let is_ahead = found.as_ref().is_some_and(|found| found.index > at.index);
        match (at.id.endless(), request, found) {
            (Some(_), LevelRequested::Previous, _) if is_ahead => {
                commands.trigger(Notice::info("This is the first level"));
            }
            (Some(difficulty), LevelRequested::Next | LevelRequested::NextUnsolved, _)
                if !is_ahead =>
            {
                let index = at.pack.entries.len();
                commands.queue(move |world: &mut World| play_endless(difficulty, index, world));
            }
            (.., Some(found)) => commands.queue(play_level(found)),
            (.., None) => commands.trigger(Notice::info("Every level of this pack is solved")),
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
