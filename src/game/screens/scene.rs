//! The man who works away beside the menu of the title screen.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::assets::{Interface, LevelPack};
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::Clock;
use crate::game::play::{Grid, GridRequested, HistoryRequested, MoveRequested};
use crate::game::preferences::Preferences;
use crate::game::states::{Mode, Screen, Turn, TurnSystems, first_turn};
use crate::puzzle::{Attempt, Direction};
use crate::store::par;

const STEP: Duration = Duration::from_millis(240);
const PAUSE: Duration = Duration::from_millis(2200);

pub(super) fn plugin(app: &mut App) {
    let is_in_view = in_state(Menu::Title).or_else(in_state(Menu::More));
    let act = act
        .run_if(first_turn)
        .run_if(resource_exists::<Grid>)
        .run_if(is_in_view.and_then(in_state(Mode::Scene)));
    app.init_resource::<Script>()
        .add_observer(show)
        .add_systems(Turn, act.in_set(TurnSystems::Request));
}

/// Goes to that screen.
#[derive(Event, Clone, Copy, PartialEq, Eq)]
pub(super) enum ShowScene {
    Title,
    Ending,
}

#[derive(Resource, Default)]
struct Script {
    moves: Vec<Direction>,
    next_at: Duration,
}

fn show(
    scene: On<ShowScene>,
    interface: Res<Interface>,
    packs: Res<Assets<LevelPack>>,
    mut script: ResMut<Script>,
    mut grids: MessageWriter<GridRequested>,
    mut screen: ResMut<NextState<Screen>>,
    mut stack: ResMut<MenuStack>,
) {
    let (next, menu) = match *scene {
        ShowScene::Title => (Screen::Title, Menu::Title),
        ShowScene::Ending => (Screen::Ending, Menu::Ending),
    };
    screen.as_mut().set_if_neq(next);
    stack.open_alone(menu);

    if *scene == ShowScene::Ending {
        grids.write(GridRequested::bare(Mode::Scene, None));
        return;
    }
    let Some(pack) = packs.get(&interface.scenes) else { return };
    let Some((index, level)) = pack.playable().next() else { return };
    script.moves =
        par(&pack.entries[index]).map(|solution| solution.directions()).unwrap_or_default();
    grids.write(GridRequested::bare(Mode::Scene, Some(Attempt::new(level.clone()))));
}

/// Plays the script. It then rewinds, and plays it again.
fn act(
    mut script: ResMut<Script>,
    grid: Res<Grid>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut moves: MessageWriter<MoveRequested>,
    mut history: MessageWriter<HistoryRequested>,
) {
    if !clock.allows_ambience() || preferences.reduced_motion {
        return;
    }
    if clock.now() >= script.next_at {
        let done = grid.position().moves();
        match script.moves.get(done) {
            Some(&direction) => _ = moves.write(direction.into()),
            None => _ = history.write(HistoryRequested::RewindTo(0)),
        }
        script.next_at = clock.now() + if done + 1 >= script.moves.len() { PAUSE } else { STEP };
    }
    clock.wake_at(script.next_at);
}
