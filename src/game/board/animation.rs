//! Plays the grid's changes one stride after another, faster the further it has fallen behind.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::entities::Tween;
use crate::game::input::{Held, Orientation};
use crate::game::platform::Clock;
use crate::game::play::{Grid, GridChanged, GridReplaced, LevelSolved, Stride};
use crate::game::preferences::Preferences;
use crate::game::states::{FrameSystems, Mode, Turn, TurnSystems};
use crate::puzzle::{CrateId, Direction, Fingerprint, Square, Tile};

const STEP_SECONDS: f32 = 0.11;
const BUMP_SECONDS: f32 = 0.14;
const STRAIN_SECONDS: f32 = 0.55;
const WINCE_SECONDS: f32 = 1.1;
/// With more strides than this waiting, the picture jumps to the end.
const LONGEST_BACKLOG: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Animation>()
        .add_message::<Cue>()
        .add_observer(start_afresh)
        .add_observer(|_: On<Wince>, mut animation: ResMut<Animation>| {
            animation.wince = WINCE_SECONDS
        })
        .add_systems(Turn, queue_strides.in_set(TurnSystems::React))
        .add_systems(Update, advance.in_set(FrameSystems::Follow).run_if(resource_exists::<Grid>));
}

/// A moment in the animation, for sound, rumble and particles to keep time with.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) enum Cue {
    /// Another grid is shown.
    NewBoard,
    /// The picture was set straight to the grid, as after a restart.
    Jumped,
    Began(Stride),
    Stored(Square),
    Bumped,
    /// Against a crate that will not move that way.
    Strained(Direction),
    /// The winning push has landed.
    Cheered,
}

/// Makes the man wince, once he stands still.
#[derive(Event)]
pub(crate) struct Wince;

/// How far the picture is behind the grid. With no stride waiting, it shows just what the grid says.
#[derive(Resource)]
pub(crate) struct Animation {
    strides: VecDeque<Stride>,
    progress: f32,
    /// Only a stride that ends at rest slows down. Those in a run keep an even pace.
    is_eased: bool,
    /// The strides that are waiting end in a win.
    will_cheer: bool,
    pub(super) is_cheering: bool,
    pub(super) facing: Direction,
    /// How far a bump has got, from 0 to 1.
    pub(super) bump: Option<f32>,
    /// The bump is against a crate.
    pub(super) is_straining: bool,
    /// The seconds of it that are left.
    pub(super) wince: f32,
    pub(super) last: Option<Stride>,
    pub(super) strides_taken: usize,
    pub(super) seconds_at_rest: f32,
}

impl Default for Animation {
    fn default() -> Self {
        Self {
            strides: VecDeque::new(),
            progress: 0.0,
            is_eased: true,
            will_cheer: false,
            is_cheering: false,
            facing: Direction::Down,
            bump: None,
            is_straining: false,
            wince: 0.0,
            last: None,
            strides_taken: 0,
            seconds_at_rest: 0.0,
        }
    }
}

impl Animation {
    pub(crate) fn is_moving(&self) -> bool {
        !self.strides.is_empty() || self.bump.is_some()
    }

    /// How far the stride under way has got, or 1 if there is none.
    pub(super) fn progress(&self) -> f32 {
        match self.strides.front() {
            None => 1.0,
            Some(_) if self.is_eased => EaseFunction::SineOut.sample_clamped(self.progress),
            Some(_) => self.progress,
        }
    }

    /// The square that the man is shown on or walking to, and how far he has come.
    pub(super) fn man(&self, grid: &Grid) -> (Square, Tween) {
        match self.strides.front().map(|stride| stride.man_from_to()) {
            Some([from, to]) => (to, Tween { from, progress: self.progress() }),
            None => (grid.position().man(), Tween::at_rest(grid.position().man())),
        }
    }

    pub(super) fn man_place(&self, grid: &Grid, orientation: Orientation) -> Vec2 {
        let (square, tween) = self.man(grid);
        tween.place(square, orientation)
    }

    /// Likewise for each push that is still to be shown, the latest first.
    pub(super) fn pushes(&self) -> impl Iterator<Item = (CrateId, (Square, Tween))> {
        self.strides.iter().enumerate().rev().filter_map(|(place_in_line, stride)| {
            let [from, to] = stride.crate_from_to();
            let shown = match place_in_line {
                0 => (to, Tween { from, progress: self.progress() }),
                _ => (from, Tween::at_rest(from)),
            };
            Some((stride.pushed?, shown))
        })
    }
}

fn start_afresh(
    replaced: On<GridReplaced>,
    grid: Option<Res<Grid>>,
    mut animation: ResMut<Animation>,
    mut last: Local<Option<(Option<Fingerprint>, Mode)>>,
    mut cues: MessageWriter<Cue>,
) {
    // Coming back to a solved board is no new win.
    let is_cheering = grid.as_ref().is_some_and(|grid| grid.is_solved());
    *animation = Animation { is_cheering, ..default() };
    // Into a replay and out of it, the board and its zoom stay.
    let (board, mode) = (grid.map(|grid| grid.level().fingerprint()), replaced.0);
    let stays = last.replace((board, mode)).is_some_and(|last| last.0 == board && last.1 != mode);
    cues.write(if stays { Cue::Jumped } else { Cue::NewBoard });
}

fn queue_strides(
    mut changes: MessageReader<GridChanged>,
    mut wins: MessageReader<LevelSolved>,
    grid: Option<Res<Grid>>,
    mut animation: ResMut<Animation>,
    mut cues: MessageWriter<Cue>,
) {
    let mut must_jump = false;
    for &change in changes.read() {
        let stride = match change {
            GridChanged::Stepped(stride) => stride,
            GridChanged::Jumped => {
                must_jump = true;
                continue;
            }
            GridChanged::Blocked(direction) => {
                let is_crate = grid.as_ref().map(|grid| grid.position()).is_some_and(|position| {
                    position.crate_at(position.man().step(direction)).is_some()
                });
                if animation.strides.is_empty() {
                    (animation.facing, animation.bump) = (direction, Some(0.0));
                    animation.is_straining = is_crate;
                }
                cues.write(if is_crate { Cue::Strained(direction) } else { Cue::Bumped });
                continue;
            }
        };
        must_jump |= animation.strides.len() >= LONGEST_BACKLOG;
        if !must_jump {
            animation.strides.push_back(stride);
            (animation.bump, animation.will_cheer, animation.wince) = (None, false, 0.0);
        }
    }
    if must_jump {
        *animation = Animation::default();
        cues.write(Cue::Jumped);
    }
    if wins.read().count() > 0 {
        animation.will_cheer = true;
    }
}

fn advance(
    mut animation: ResMut<Animation>,
    grid: Res<Grid>,
    held: Res<Held>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut cues: MessageWriter<Cue>,
) {
    let animation = &mut *animation;
    let seconds = clock.delta() * preferences.animation_speed();
    let length = if animation.is_straining { STRAIN_SECONDS } else { BUMP_SECONDS };
    animation.bump = animation.bump.map(|bump| bump + seconds / length).filter(|&bump| bump < 1.0);
    animation.seconds_at_rest =
        if animation.is_moving() { 0.0 } else { animation.seconds_at_rest + clock.delta() };

    // A held direction is walked a little slower than it repeats, so the next stride is always ready.
    let pace = held.pace(&preferences);
    let strides =
        pace.map_or(seconds / STEP_SECONDS, |pace| clock.delta() / pace.as_secs_f32() / 1.15);
    let backlog = animation.strides.len() as f32 - animation.progress;
    let mut budget = strides * backlog.clamp(1.0, 2.5).max(backlog / 2.0);
    while budget > 0.0
        && let Some(&stride) = animation.strides.front()
    {
        if animation.progress == 0.0 {
            animation.facing = stride.facing;
            animation.last = Some(stride);
            animation.is_cheering = false;
            animation.is_eased = animation.strides.len() == 1 && pace.is_none();
            animation.strides_taken += 1;
            cues.write(Cue::Began(stride));
        }
        let needed = 1.0 - animation.progress;
        if budget < needed {
            animation.progress += budget;
            break;
        }
        (budget, animation.progress) = (budget - needed, 0.0);
        animation.strides.pop_front();
        let [_, landing] = stride.crate_from_to();
        if stride.pushed.is_some() && !stride.is_undo && grid.level().tile(landing) == Tile::Goal {
            cues.write(Cue::Stored(landing));
        }
    }

    if animation.is_moving() {
        clock.stay_awake();
    } else if animation.will_cheer {
        (animation.will_cheer, animation.is_cheering) = (false, true);
        cues.write(Cue::Cheered);
    } else if animation.wince > 0.0 {
        animation.wince -= clock.delta();
        clock.stay_awake();
    }
}
