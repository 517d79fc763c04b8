//! The man who works away beside the menus of the title screen and of the ending.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::assets::{BundledPacks, LevelPack};
use crate::game::clock::Clock;
use crate::game::play::{Grid, HistoryRequested, LevelRef, MoveRequested, Role, replace_grid};
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;
use crate::game::ui::Menu;
use crate::store::packs::PackId;
use crate::store::par;

const STEP: Duration = Duration::from_millis(240);
const PAUSE: Duration = Duration::from_millis(2200);

pub(super) fn plugin(app: &mut App) {
    let shows = in_state(Menu::Title).or_else(in_state(Menu::Ending));
    app.add_systems(
        Update,
        play.in_set(Frame::Gather).run_if(shows.and_then(resource_exists::<Grid>)),
    );
}

/// The levels of `interface/scenes.sok`, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scene {
    Title,
    Ending,
}

pub(super) fn set_scene(scene: Scene, world: &mut World) {
    let pack = world.resource::<Assets<LevelPack>>().get(&world.resource::<BundledPacks>().scenes);
    let Some(at) = pack.and_then(|pack| LevelRef::new(&PackId::Piped, pack, scene as usize)) else {
        return;
    };
    // The ending spells a word, which must be there to read even if nothing may move.
    let is_still = scene == Scene::Ending && world.resource::<Preferences>().reduced_motion;
    let script = par(at.entry()).filter(|_| is_still).map(|solution| solution.directions());
    replace_grid(world, Grid::new(at, Role::Scene).after(script.into_iter().flatten()));
}

/// Plays the scene's solution. On the title screen it then rewinds, and plays it again.
fn play(
    mut due: Local<Duration>,
    grid: Res<Grid>,
    menu: Res<State<Menu>>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut moves: MessageWriter<MoveRequested>,
    mut history: MessageWriter<HistoryRequested>,
) {
    let is_over = *menu == Menu::Ending && grid.position().is_solved();
    if !clock.allows_ambience() || preferences.reduced_motion || grid.role != Role::Scene || is_over
    {
        return;
    }
    if clock.now() >= *due {
        let script = par(grid.at.entry()).map(|solution| solution.directions()).unwrap_or_default();
        let done = grid.position().moves();
        match script.get(done) {
            Some(&direction) => _ = moves.write(direction.into()),
            None => _ = history.write_batch(std::iter::repeat_n(HistoryRequested::Undo, done)),
        }
        *due = clock.now() + if done + 1 >= script.len() { PAUSE } else { STEP };
    }
    clock.wake_at(*due);
}
