//! The replay viewer. A replay lasts for as long as this menu is open.

use std::sync::Arc;

use bevy::prelude::*;

use super::hud::Hud;
use crate::game::input::LastDevice;
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::packs::Packs;
use crate::game::play::{
    Grid, GridRequested, LevelAddress, Playback, PlaybackRequested, StartReplay, StopReplay,
};
use crate::game::saving::Progress;
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::game::ui::{Block, Layout, Notches, Page, PagesApp};
use crate::puzzle::Solution;
use crate::store::par;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Replay, page)
        .add_observer(watch)
        .add_observer(|_: On<StartReplay>, mut stack: ResMut<MenuStack>| stack.open(Menu::Replay))
        .add_systems(
            Turn,
            stop_when_left.run_if(in_state(Mode::Replay)).in_set(TurnSystems::React),
        );
}

/// Replays a solution to any level.
#[derive(Event, Clone)]
pub(super) struct Watch {
    pub address: LevelAddress,
    /// `None` is the par, which is worked out only when it is asked for.
    pub solution: Option<Arc<Solution>>,
}

fn watch(request: On<Watch>, packs: Packs, progress: Res<Progress>, mut commands: Commands) {
    let Some(level) = packs.level(&request.address) else { return };
    let best_par = || {
        let found = progress.of(&level.level).and_then(|known| known.best_par().cloned());
        let pars = par(&level.entry).map(Arc::new).into_iter().chain(found);
        pars.min_by_key(|solution| solution.score().pushes)
    };
    if let Some(solution) = request.solution.clone().or_else(best_par) {
        commands.trigger(StartReplay { level, solution, from: 0 });
    }
}

/// A pack dropped on the window ends the replay with a level of its own.
fn stop_when_left(
    stack: Res<MenuStack>,
    requests: Res<Messages<GridRequested>>,
    mut commands: Commands,
) {
    if !stack.contains(Menu::Replay) && requests.is_empty() {
        commands.trigger(StopReplay);
    }
}

fn page(
    hud: Hud,
    progress: Res<Progress>,
    grid: Res<Grid>,
    playback: Res<Playback>,
    last: Res<LastDevice>,
) -> Page {
    use PlaybackRequested::{Faster, PlayOrPause, Slower, StopAt};
    let (done, length) = (grid.position().moves(), playback.length());
    // A finger drags the bar to either end.
    let [start, end] = if last.is_touch { [""; 2] } else { ["Start", "End"] };
    let mut page = hud.page(Layout::Board, &progress);
    page.header.caption = format!("Replay · move {done} of {length}");
    page.block(Block::Playback {
        is_playing: playback.is_playing(),
        moves: Notches { at: done, last: length },
        text: format!("{} moves a second", playback.moves_a_second()),
    })
    .on_slide(StopAt)
    .on(Action::Confirm, if playback.is_playing() { "Pause" } else { "Play" }, PlayOrPause)
    .on(Action::Back, "Leave", GoBack)
    .on(Action::Left, "Step back", StopAt(done.saturating_sub(1)))
    .on(Action::Right, "Step", StopAt(done + 1))
    .on(Action::Down, "Slower", Slower)
    .on(Action::Up, "Faster", Faster)
    .on(Action::Previous, start, StopAt(0))
    .on(Action::Next, end, StopAt(length))
    .on(Action::First, "", StopAt(0))
    .on(Action::Last, "", StopAt(length))
}
