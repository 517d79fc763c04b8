//! Plays a line on a grid of its own, by the same requests that a player makes.

use bevy::prelude::*;

use super::{CurrentLevel, Grid, GridRequested, Helped, HistoryRequested, OppositeAttempt};
use crate::game::platform::Clock;
use crate::game::states::{Mode, Turn, TurnSystems, first_turn};
use crate::puzzle::{Attempt, History, Line, Solution, Start};

const MOVES_A_SECOND: [u16; 8] = [2, 4, 7, 12, 25, 60, 250, 2000];
const FIRST_SPEED: usize = 2;
/// Lets the level assemble before the first move.
const LEAD_IN_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(control).add_observer(stop).add_systems(
        Turn,
        advance.run_if(first_turn).run_if(in_state(Mode::Replay)).in_set(TurnSystems::Request),
    );
}

/// Sets aside what is on the board, and plays a line from where it stands.
#[derive(Event, Clone)]
pub(crate) struct StartReplay {
    pub level: CurrentLevel,
    pub line: Line,
    /// It is the attempt's own line, so it begins paused, and play goes on from where it is left.
    pub is_timeline: bool,
}

impl StartReplay {
    pub(crate) fn of_line(level: &CurrentLevel, line: Line) -> Self {
        Self { level: level.clone(), line: Line { at: 0, ..line }, is_timeline: false }
    }

    /// `helped` says what its moves count as, should the player go on from one of them.
    pub(crate) fn of_solution(level: &CurrentLevel, solution: &Solution, helped: bool) -> Self {
        Self::of_line(level, Line::new(Start::Forward, solution.moves().iter().copied(), helped))
    }
}

/// Like [`StartReplay`], but the player is asked first if watching would count as help.
#[derive(Event, Clone)]
pub(crate) struct ReplayRequested(pub StartReplay);

/// Brings back what was set aside.
#[derive(Event)]
pub(crate) struct StopReplay;

#[derive(Event, Clone, Copy)]
pub(crate) enum PlaybackRequested {
    PlayOrPause,
    Faster,
    Slower,
    /// Faster, and after the fastest the slowest.
    NextSpeed,
    /// Goes to where this many moves are made, and pauses.
    StopAt(usize),
}

#[derive(Resource)]
pub(crate) struct Playback {
    pub request: StartReplay,
    /// As [`Line::crate_changes`] gives them.
    pub crate_changes: Vec<usize>,
    is_playing: bool,
    speed: usize,
    /// Moves that are due, with the fraction of the next.
    owed: f32,
    set_aside: GridRequested,
}

impl Playback {
    pub(crate) fn length(&self) -> usize {
        self.request.line.steps.len()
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
    grid: Option<Res<Grid>>,
    opposite_attempt: Res<OppositeAttempt>,
    current: Option<Res<CurrentLevel>>,
    helped: Res<Helped>,
    mode: Res<State<Mode>>,
    mut grids: MessageWriter<GridRequested>,
    mut commands: Commands,
) {
    let StartReplay { level, line, is_timeline } = request.event();
    let one_by_one = Line { at: line.at, ..Line::new(line.start, line.moves(), false) };
    let attempt = Attempt::restore(&level.level, &History::of(&one_by_one));
    grids.write(GridRequested {
        mode: Mode::Replay,
        attempt: attempt.or_else(|| Some(Attempt::new(level.level.clone()))),
        opposite_attempt: if *is_timeline { opposite_attempt.0.clone() } else { None },
        level: Some(level.clone()),
        helped: Helped(false),
    });
    commands.insert_resource(Playback {
        request: request.clone(),
        crate_changes: line.crate_changes(),
        is_playing: !is_timeline,
        speed: FIRST_SPEED,
        owed: 1.0 - LEAD_IN_SECONDS * f32::from(MOVES_A_SECOND[FIRST_SPEED]),
        set_aside: GridRequested {
            mode: **mode,
            attempt: grid.map(|grid| grid.0.clone()),
            opposite_attempt: opposite_attempt.0.clone(),
            level: current.as_deref().cloned(),
            helped: *helped,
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
    mut history: MessageWriter<HistoryRequested>,
) {
    match *request {
        PlaybackRequested::PlayOrPause => {
            playback.is_playing = !playback.is_playing;
            if grid.position().moves() == playback.length() {
                history.write(HistoryRequested::Seek(0));
            }
        }
        PlaybackRequested::Faster => {
            playback.speed = (playback.speed + 1).min(MOVES_A_SECOND.len() - 1);
        }
        PlaybackRequested::Slower => playback.speed = playback.speed.saturating_sub(1),
        PlaybackRequested::NextSpeed => {
            playback.speed = (playback.speed + 1) % MOVES_A_SECOND.len()
        }
        PlaybackRequested::StopAt(moves) => {
            playback.is_playing = false;
            history.write(HistoryRequested::Seek(moves));
        }
    }
}

fn advance(
    mut playback: ResMut<Playback>,
    grid: Res<Grid>,
    mut clock: ResMut<Clock>,
    mut history: MessageWriter<HistoryRequested>,
) {
    playback.is_playing &= grid.position().moves() < playback.length();
    if playback.is_playing {
        playback.owed += clock.delta() * f32::from(playback.moves_a_second());
        let due = playback.owed.max(0.0).floor();
        playback.owed -= due;
        history.write_batch(std::iter::repeat_n(HistoryRequested::Redo, due as usize));
        clock.stay_awake();
    }
}
