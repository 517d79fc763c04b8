//! The replay viewer. It borrows the grid, and gives it back as it was.

use std::cmp::Ordering;
use std::sync::Arc;

use bevy::prelude::*;

use super::hud::over;
use crate::game::clock::Clock;
use crate::game::play::{Grid, HistoryRequested, LevelRef, MoveRequested, Role, replace_grid};
use crate::game::schedule::Frame;
use crate::game::ui::{Block, Effect, Layout, Menu, MenuCommands, Page, PagesApp, View};
use crate::puzzle::{Direction, Solution};
use crate::store::settings::Action;

const MOVES_A_SECOND: [u16; 8] = [2, 4, 7, 12, 25, 60, 250, 2000];
const FIRST_SPEED: usize = 2;
/// Lets the level assemble before the first move.
const LEAD_IN_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Replay, page)
        .add_systems(
            Update,
            run.in_set(Frame::Gather)
                .run_if(in_state(Menu::Replay).and_then(resource_exists::<Playback>)),
        )
        .add_systems(OnExit(Menu::Replay), give_back);
}

#[derive(Resource)]
struct Playback {
    solution: Arc<Solution>,
    is_playing: bool,
    speed: usize,
    /// Moves that are due, with the fraction of the next.
    owed: f32,
    borrowed: Option<Grid>,
}

pub(super) fn watch(at: LevelRef, solution: Arc<Solution>) -> Effect {
    Effect::new(move |world| begin(Grid::new(at, Role::Replay), solution, world))
}

/// Shows how `rest` finishes the level from where the player stands.
pub fn watch_rest(rest: &[Direction], world: &mut World) {
    let grid = world.resource::<Grid>();
    let played = || grid.moves().map(|made| made.direction);
    let whole: Vec<_> = played().chain(rest.iter().copied()).collect();
    if let Some(solution) = Solution::verify(grid.level(), &whole) {
        begin(Grid::new(grid.at.clone(), Role::Replay).after(played()), Arc::new(solution), world);
    }
}

fn begin(grid: Grid, solution: Arc<Solution>, world: &mut World) {
    let borrowed = world.get_resource::<Grid>().cloned();
    replace_grid(world, grid);
    let owed = 1.0 - LEAD_IN_SECONDS * f32::from(MOVES_A_SECOND[FIRST_SPEED]);
    world.insert_resource(Playback {
        solution,
        is_playing: true,
        speed: FIRST_SPEED,
        owed,
        borrowed,
    });
    world.open_menu(Menu::Replay);
}

fn give_back(world: &mut World) {
    let borrowed = world.remove_resource::<Playback>().and_then(|playback| playback.borrowed);
    // A pack dropped on the window may have ended the replay with a level of its own.
    if let Some(grid) = borrowed.filter(|_| world.resource::<Grid>().role == Role::Replay) {
        replace_grid(world, grid);
    }
}

fn page(_: In<View>, grid: Res<Grid>, playback: Res<Playback>) -> Page {
    let (done, length) = (grid.position().moves(), playback.solution.moves().len());
    let text = format!("{} moves a second", MOVES_A_SECOND[playback.speed]);
    let toggle = Effect::new(move |world| {
        let was_playing = world.resource::<Playback>().is_playing;
        if done == length {
            seek(0, world);
        }
        world.resource_mut::<Playback>().is_playing = !was_playing;
    });
    let stop_at = |target| {
        Effect::new(move |world| {
            world.resource_mut::<Playback>().is_playing = false;
            seek(target, world);
        })
    };
    let shift = |by: isize| {
        Effect::new(move |world| {
            let mut playback = world.resource_mut::<Playback>();
            playback.speed = playback.speed.saturating_add_signed(by).min(MOVES_A_SECOND.len() - 1);
        })
    };
    let mut page = over(&grid, Layout::Transport);
    page.header.kicker = format!("Replay · move {done} of {length}");
    page.block(Block::Playback {
        is_playing: playback.is_playing,
        fraction: done as f32 / length.max(1) as f32,
        text,
    })
    .on(Action::Confirm, if playback.is_playing { "Pause" } else { "Play" }, toggle)
    .on(Action::Back, "Leave", Effect::back())
    .on(Action::Left, "Step back", stop_at(done.saturating_sub(1)))
    .on(Action::Right, "Step", stop_at(done + 1))
    .on(Action::Down, "Slower", shift(-1))
    .on(Action::Up, "Faster", shift(1))
    .on(Action::Previous, "Start", stop_at(0))
    .on(Action::Next, "End", stop_at(length))
    .on(Action::First, "", stop_at(0))
    .on(Action::Last, "", stop_at(length))
}

/// Asks for the moves, or the undos, that lead to that point of the solution.
fn seek(target: usize, world: &mut World) {
    let (done, solution) = (
        world.resource::<Grid>().position().moves(),
        world.resource::<Playback>().solution.clone(),
    );
    match target.cmp(&done) {
        Ordering::Greater => {
            let ahead = solution.moves().iter().take(target).skip(done);
            world.write_message_batch(ahead.map(|made| MoveRequested::from(made.direction)));
        }
        Ordering::Less if target == 0 && done > 1 => {
            _ = world.write_message(HistoryRequested::Restart)
        }
        Ordering::Less => {
            _ = world
                .write_message_batch(std::iter::repeat_n(HistoryRequested::Undo, done - target))
        }
        Ordering::Equal => {}
    }
}

fn run(
    mut playback: ResMut<Playback>,
    grid: Res<Grid>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let done = grid.position().moves();
    playback.is_playing &= done < playback.solution.moves().len();
    if playback.is_playing {
        playback.owed += clock.delta() * f32::from(MOVES_A_SECOND[playback.speed]);
        let due = playback.owed.max(0.0).floor();
        playback.owed -= due;
        commands.queue(move |world: &mut World| seek(done + due as usize, world));
        clock.stay_awake();
    }
}
