//! The timeline, on which any line is watched. A replay lasts for as long as this menu is open.

use std::sync::Arc;

use bevy::prelude::*;

use super::hud::Hud;
use crate::formats::write_line;
use crate::game::input::{Acted, Held, LastDevice};
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::packs::{Packs, PlayLine};
use crate::game::platform::{Copied, CopyText, HoldsInput, Job, JobName};
use crate::game::play::{
    CurrentLevel, Grid, GridRequested, LevelAddress, Playback, PlaybackRequested, ReplayRequested,
    StartReplay, StopReplay,
};
use crate::game::saving::Progress;
use crate::game::states::{Mode, Screen, Turn, TurnSystems};
use crate::game::ui::{AnyEvent, Block, Icon, Layout, Metrics, Notches, Page, PagesApp};
use crate::puzzle::{Line, Shortcut, Solution};
use crate::store::par;
use crate::store::settings::{Action, Context};
use crate::text::{Phrase, saving, tr};

/// The bar has no room to tell more apart.
const MOST_MARKS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Replay, page)
        .init_resource::<Shortcuts>()
        .add_observer(watch)
        .add_observer(watch_best)
        .add_observer(open_timeline)
        .add_observer(copy_line)
        .add_systems(Turn, read_action.in_set(TurnSystems::Request))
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

/// The attempt's own.
#[derive(Event, Clone, Copy)]
pub(super) struct OpenTimeline;

/// Like [`StartReplay`], but cheap enough for a page to make in every frame.
#[derive(Event, Clone)]
pub(super) struct Watch {
    pub level: CurrentLevel,
    pub solution: Arc<Solution>,
    pub helped: bool,
}

/// Replays the player's best solution to any level, or else its par.
#[derive(Event, Clone)]
pub(super) struct WatchBest(pub LevelAddress);

#[derive(Event, Clone, Copy)]
struct CopyLine;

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
    commands.trigger(StartReplay::of_solution(&level, &shorter, true));
    let work = move || Compared(Shortcut::all(&level.level, &longer, &shorter));
    commands.spawn((JobName(tr!("job-comparing-the-solutions")), HoldsInput, Job::new(work)));
}

fn watch(request: On<Watch>, mut commands: Commands) {
    commands.trigger(ReplayRequested(StartReplay::of_solution(
        &request.level,
        &request.solution,
        request.helped,
    )));
}

fn watch_best(
    request: On<WatchBest>,
    packs: Packs,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let Some(level) = packs.level(&request.0) else { return };
    let known = progress.of(&level.level);
    let own = known.and_then(|known| known.own.by_pushes.clone());
    let best_par = || {
        let pars = par(&level.entry)
            .map(Arc::new)
            .into_iter()
            .chain(known.and_then(|known| known.best_par().cloned()));
        pars.min_by_key(|solution| solution.score().pushes)
    };
    let helped = own.is_none();
    if let Some(solution) = own.or_else(|| known?.helped.by_pushes.clone()).or_else(best_par) {
        commands.trigger(Watch { level, solution, helped });
    }
}

fn read_action(mut acted: MessageReader<Acted>, mode: Res<State<Mode>>, mut commands: Commands) {
    for acted in acted.read() {
        if acted.action == Action::Timeline && acted.context == Context::Play && *mode == Mode::Play
        {
            commands.trigger(OpenTimeline);
        }
    }
}

fn open_timeline(
    _: On<OpenTimeline>,
    grid: Res<Grid>,
    current: If<Res<CurrentLevel>>,
    mut commands: Commands,
) {
    let line = grid.line();
    if line.steps.is_empty() {
        return commands.trigger(Notice::info(tr!("replay-there-are-no-moves-yet")));
    }
    commands.trigger(StartReplay { level: current.clone(), line, is_timeline: true });
}

fn copy_line(_: On<CopyLine>, playback: Res<Playback>, mut commands: Commands) {
    commands.trigger(CopyText { what: Copied::Moves, text: write_line(&playback.request.line) });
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
    metrics: Res<Metrics>,
    held: Res<Held>,
    screen: Res<State<Screen>>,
) -> Page {
    use PlaybackRequested::{Faster, NextSpeed, PlayOrPause, Slower, StopAt};
    let (done, length) = (grid.position().moves(), playback.length());
    let StartReplay { level, line, is_timeline } = &playback.request;
    let mut page = hud.page(Layout::Board, &progress);
    page.header.caption = if *is_timeline { tr!("timeline") } else { tr!("replay-caption") };
    page.header.place = tr!("replay-place", number = done, total = length);
    let here = shortcuts.0.iter().find(|shortcut| shortcut.moves.contains(&done));
    page.status = here
        .map(|here| (Icon::Tick, tr!("replay-shortcut", saving = saving(here.before, here.after))));

    let changes = &playback.crate_changes;
    let play_on: AnyEvent = match *is_timeline && done == line.at {
        true => GoBack.into(),
        false => PlayLine(level.clone(), Line { at: done, ..line.clone() }).into(),
    };
    let page = page
        .block(Block::Playback {
            marks: shortcuts
                .0
                .iter()
                .take(MOST_MARKS)
                .map(|shortcut| shortcut.moves.clone())
                .collect(),
            ticks: changes
                .iter()
                .copied()
                .step_by(changes.len().div_ceil(MOST_MARKS).max(1))
                .collect(),
            is_playing: playback.is_playing(),
            moves: Notches { at: done, last: length },
            text: tr!("replay-pace", moves = playback.moves_a_second()),
        })
        .on_slide(StopAt)
        .on(
            Action::Confirm,
            if playback.is_playing() { tr!("replay-pause") } else { tr!("replay-play") },
            PlayOrPause,
        );
    let page = match is_timeline {
        true => page
            .on(Action::Back, tr!("replay-play-on"), play_on.clone())
            .shortcut(Action::Menu, play_on.clone())
            .shortcut(Action::Extra, play_on),
        false if *screen == Screen::Editor => page.on(Action::Back, tr!("replay-leave"), GoBack),
        false => page.on(Action::Back, tr!("replay-leave"), GoBack).on(
            Action::Extra,
            tr!("replay-play-on"),
            play_on,
        ),
    };
    // Of each pair of opposites, one prompt is enough.
    let minor = |label| if metrics.is_phone() { Phrase::NONE } else { label };
    let page = page.shortcut(Action::Left, StopAt(done.saturating_sub(1))).on(
        Action::Right,
        tr!("step"),
        StopAt(done + 1),
    );
    // A finger drags the bar for the rest.
    if last.is_touch {
        return page.prompt(Action::Left, tr!("replay-step-back")).on(
            Action::Up,
            tr!("replay-speed"),
            NextSpeed,
        );
    }
    let [back, on] = leaps(changes, done, length, held.repeats());
    page.shortcut(Action::PageUp, StopAt(back))
        .on(Action::PageDown, tr!("next-crate"), StopAt(on))
        .shortcut(Action::Down, Slower)
        .on(Action::Up, tr!("replay-faster"), Faster)
        .on(Action::Previous, minor(tr!("replay-start")), StopAt(0))
        .on(Action::Next, minor(tr!("replay-end")), StopAt(length))
        .on(Action::Cursor, tr!("copy"), CopyLine)
        .shortcut(Action::First, StopAt(0))
        .shortcut(Action::Last, StopAt(length))
}

/// Where the triggers lead: to the next change of crate, and ever further while they are held.
fn leaps(changes: &[usize], done: usize, length: usize, repeats: i32) -> [usize; 2] {
    let least = 1 + length * (repeats as usize).saturating_sub(5).min(25) / 1000;
    let back = changes.iter().rfind(|&&moves| moves + least <= done);
    let on = changes.iter().find(|&&moves| moves >= done + least);
    [back.copied().unwrap_or(0), on.copied().unwrap_or(length)]
}
