//! Plays a solution on a grid of its own, by the same requests that a player makes.

use std::sync::Arc;

use bevy::prelude::*;

use super::{CurrentLevel, Grid, GridRequested, HintSeen, HistoryRequested, MoveRequested};
use crate::game::platform::Clock;
use crate::game::states::{Mode, Turn, TurnSystems, first_turn};
use crate::puzzle::{Attempt, Solution};

const MOVES_A_SECOND: [u16; 8] = [2, 4, 7, 12, 25, 60, 250, 2000];
const FIRST_SPEED: usize = 2;
/// Lets the level assemble before the first move.
const LEAD_IN_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(control)
        .add_observer(seek)
        .add_observer(stop)
        .add_systems(
            Turn,
            advance.run_if(first_turn).run_if(in_state(Mode::Replay)).in_set(TurnSystems::Request),
        );
}

/// Sets aside what is on the board, and plays a solution.
#[derive(Event, Clone)]
pub(crate) struct StartReplay {
    pub level: CurrentLevel,
    pub solution: Arc<Solution>,
    /// This many of its moves are made already.
    pub from: usize,
}

/// Brings back what was set aside.
#[derive(Event)]
pub(crate) struct StopReplay;

#[derive(Event, Clone, Copy)]
pub(crate) enum PlaybackRequested {
    PlayOrPause,
    Faster,
    Slower,
    /// Goes to where this many moves are made, and pauses.
    StopAt(usize),
}

#[derive(Event)]
struct Seek(usize);

#[derive(Resource)]
pub(crate) struct Playback {
    solution: Arc<Solution>,
    is_playing: bool,
    speed: usize,
    /// Moves that are due, with the fraction of the next.
    owed: f32,
    set_aside: GridRequested,
}

impl Playback {
    pub(crate) fn length(&self) -> usize {
        self.solution.moves().len()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub(crate) fn moves_a_second(&self) -> u16 {
        MOVES_A_SECOND[self.speed]
    }
}

fn start(
    request: On<StartReplay>,
    grid: Res<Grid>,
    current: Option<Res<CurrentLevel>>,
    hint_seen: Res<HintSeen>,
    mode: Res<State<Mode>>,
    mut grids: MessageWriter<GridRequested>,
    mut commands: Commands,
) {
    let StartReplay { level, solution, from } = request.clone();
    let mut attempt = Attempt::new(level.level.clone());
    for made in solution.moves().iter().take(from) {
        attempt.step(made.direction).ok();
    }
    let level = Some(level);
    grids.write(GridRequested { mode: Mode::Replay, attempt, level, hint_seen: HintSeen(false) });
    commands.insert_resource(Playback {
        solution,
        is_playing: true,
        speed: FIRST_SPEED,
        owed: 1.0 - LEAD_IN_SECONDS * f32::from(MOVES_A_SECOND[FIRST_SPEED]),
        set_aside: GridRequested {
            mode: **mode,
            attempt: grid.0.clone(),
            level: current.as_deref().cloned(),
            hint_seen: *hint_seen,
        },
    });
}

fn stop(_: On<StopReplay>, playback: Res<Playback>, mut grids: MessageWriter<GridRequested>) {
    grids.write(playback.set_aside.clone());
}

fn control(
    request: On<PlaybackRequested>,
    mut playback: ResMut<Playback>,
    grid: Res<Grid>,
    mut commands: Commands,
) {
    match *request {
        PlaybackRequested::PlayOrPause => {
            playback.is_playing = !playback.is_playing;
            if grid.position().moves() == playback.length() {
                commands.trigger(Seek(0));
            }
        }
        PlaybackRequested::Faster => {
            playback.speed = (playback.speed + 1).min(MOVES_A_SECOND.len() - 1);
        }
        PlaybackRequested::Slower => playback.speed = playback.speed.saturating_sub(1),
        PlaybackRequested::StopAt(moves) => {
            playback.is_playing = false;
            commands.trigger(Seek(moves));
        }
    }
}

/// Asks for the moves, or the undos, that lead to that point of the solution.
fn seek(
    seek: On<Seek>,
    playback: Res<Playback>,
    grid: Res<Grid>,
    mut moves: MessageWriter<MoveRequested>,
    mut history: MessageWriter<HistoryRequested>,
) {
    let (target, done) = (seek.0, grid.position().moves());
    if target >= done {
        let ahead = playback.solution.moves().iter().take(target).skip(done);
        moves.write_batch(ahead.map(|made| MoveRequested::from(made.direction)));
    } else if target == 0 && done > 1 {
        history.write(HistoryRequested::Restart);
    } else {
        history.write(HistoryRequested::RewindTo(target));
    }
}

fn advance(
    mut playback: ResMut<Playback>,
    grid: Res<Grid>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let done = grid.position().moves();
    playback.is_playing &= done < playback.length();
    if playback.is_playing {
        playback.owed += clock.delta() * f32::from(playback.moves_a_second());
        let due = playback.owed.max(0.0).floor();
        playback.owed -= due;
        commands.trigger(Seek(done + due as usize));
        clock.stay_awake();
    }
}
