//! The replay viewer. A replay lasts for as long as this menu is open.

use std::sync::Arc;

use bevy::prelude::*;

use super::hud::Hud;
use crate::game::input::LastDevice;
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::packs::Packs;
use crate::game::platform::{HoldsInput, Job};
use crate::game::play::{
    CurrentLevel, Grid, GridRequested, LevelAddress, Playback, PlaybackRequested, StartReplay,
    StopReplay,
};
use crate::game::saving::Progress;
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::game::ui::{Block, Icon, Layout, Notches, Page, PagesApp};
use crate::puzzle::{Shortcut, Solution};
use crate::store::par;
use crate::store::settings::Action;
use crate::wording::saving;

/// The bar has no room to tell more apart.
const MOST_MARKS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Replay, page)
        .init_resource::<Shortcuts>()
        .add_observer(watch)
        .add_observer(watch_shortcuts)
        .add_observer(|found: On<Compared>, mut shown: ResMut<Shortcuts>| {
            shown.0.clone_from(&found.0)
        })
        .add_observer(open)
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

/// Replays the shorter solution, and marks where it gains on the longer.
#[derive(Event, Clone)]
pub(super) struct WatchShortcuts {
    pub level: CurrentLevel,
    pub longer: Arc<Solution>,
    pub shorter: Arc<Solution>,
}

/// Those of the replay in view.
#[derive(Resource, Default)]
struct Shortcuts(Vec<Shortcut>);

#[derive(Event)]
struct Compared(Vec<Shortcut>);

fn watch_shortcuts(request: On<WatchShortcuts>, mut commands: Commands) {
    let WatchShortcuts { level, longer, shorter } = request.clone();
    commands.trigger(StartReplay { level: level.clone(), solution: shorter.clone(), from: 0 });
    let work = move || Compared(Shortcut::all(&level.level, &longer, &shorter));
    commands.spawn((Name::new("Comparing the solutions"), HoldsInput, Job::new(work)));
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

fn open(_: On<StartReplay>, mut stack: ResMut<MenuStack>, mut shortcuts: ResMut<Shortcuts>) {
    shortcuts.0.clear();
    stack.open(Menu::Replay);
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
    shortcuts: Res<Shortcuts>,
    last: Res<LastDevice>,
) -> Page {
    use PlaybackRequested::{Faster, PlayOrPause, Slower, StopAt};
    let (done, length) = (grid.position().moves(), playback.length());
    // A finger drags the bar to either end.
    let [start, end] = if last.is_touch { [""; 2] } else { ["Start", "End"] };
    let mut page = hud.page(Layout::Board, &progress);
    page.header.caption = format!("Replay · move {done} of {length}");
    let here = shortcuts.0.iter().find(|shortcut| shortcut.moves.contains(&done));
    page.status =
        here.map(|here| (Icon::Tick, format!("This part {}", saving(here.before, here.after))));
    page.block(Block::Playback {
        marks: shortcuts.0.iter().take(MOST_MARKS).map(|shortcut| shortcut.moves.clone()).collect(),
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
