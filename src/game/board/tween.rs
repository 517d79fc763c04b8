//! Plays the grid's changes one stride after another, faster the further it has fallen behind.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{centre, unit};
use crate::game::clock::Clock;
use crate::game::input::Held;
use crate::game::play::{Grid, GridChanged};
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;
use crate::puzzle::{Change, Direction, Square, Tile};

const STEP_SECONDS: f32 = 0.11;
const BUMP_SECONDS: f32 = 0.14;
/// With more strides than this waiting, the picture jumps to the end.
const LONGEST_BACKLOG: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().add_message::<Cue>().add_systems(
        Update,
        (follow_grid, advance).chain().in_set(Frame::Follow).run_if(resource_exists::<Grid>),
    );
}

/// A moment in the animation, for sound, rumble and particles to keep time with.
#[derive(Message, Clone, Copy, Debug)]
pub enum Cue {
    /// The picture was set straight to the grid.
    Cut {
        is_new_level: bool,
    },
    Began(Stride),
    Stored(Square),
    Bumped,
    Solved,
}

#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// Where the man stands before the move, and after it is undone.
    pub from: Square,
    pub direction: Direction,
    pub pushed: Option<usize>,
    pub is_undo: bool,
}

impl Stride {
    fn man_after(self) -> Square {
        if self.is_undo { self.from } else { self.from.step(self.direction) }
    }

    pub(super) fn crate_after(self) -> Square {
        self.man_after().step(self.direction)
    }
}

/// The position as it is shown.
#[derive(Resource)]
pub struct Stage {
    pub(super) man: Square,
    pub(super) crates: Vec<Square>,
    /// Crates whose sprites are out of date.
    pub(super) touched: Vec<usize>,
    pub(super) facing: Direction,
    /// How far a bump has got, from 0 to 1.
    pub(super) bump: Option<f32>,
    pub(super) last: Option<Stride>,
    pub(super) strides_taken: usize,
    pub(super) seconds_at_rest: f32,
    pub(super) is_cheering: bool,
    strides: VecDeque<Stride>,
    progress: f32,
    /// Only a stride that ends at rest slows down. Those in a run keep an even pace.
    is_eased: bool,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            man: Square::new(0, 0),
            crates: Vec::new(),
            touched: Vec::new(),
            facing: Direction::Down,
            bump: None,
            last: None,
            strides_taken: 0,
            seconds_at_rest: 0.0,
            is_cheering: false,
            strides: VecDeque::new(),
            progress: 0.0,
            is_eased: true,
        }
    }
}

impl Stage {
    pub fn is_moving(&self) -> bool {
        !self.strides.is_empty() || self.bump.is_some()
    }

    /// The stride under way, and how far it has got.
    pub(super) fn stride(&self) -> Option<(Stride, f32)> {
        let eased = if self.is_eased {
            EaseFunction::SineOut.sample_clamped(self.progress)
        } else {
            self.progress
        };
        Some((*self.strides.front()?, eased))
    }

    pub(super) fn man_place(&self) -> Vec2 {
        centre(self.man) + self.travelled()
    }

    pub(super) fn crate_place(&self, index: usize) -> Option<Vec2> {
        let is_pushed = self.strides.front().is_some_and(|stride| stride.pushed == Some(index));
        Some(
            centre(*self.crates.get(index)?)
                + if is_pushed { self.travelled() } else { Vec2::ZERO },
        )
    }

    fn travelled(&self) -> Vec2 {
        self.stride().map_or(Vec2::ZERO, |(stride, along)| {
            unit(stride.direction) * if stride.is_undo { -along } else { along }
        })
    }
}

fn follow_grid(
    mut changes: MessageReader<GridChanged>,
    grid: Res<Grid>,
    mut stage: ResMut<Stage>,
    mut cues: MessageWriter<Cue>,
) {
    let (mut must_cut, mut is_new_level) = (false, false);
    for &change in changes.read() {
        match change {
            GridChanged::By(
                made @ (Change::Moved { from, direction, pushed }
                | Change::Undone { from, direction, pushed }),
            ) => {
                must_cut |= stage.strides.len() >= LONGEST_BACKLOG;
                if !must_cut {
                    let is_undo = matches!(made, Change::Undone { .. });
                    stage.strides.push_back(Stride {
                        from,
                        direction,
                        pushed: pushed.map(|id| id.index()),
                        is_undo,
                    });
                    stage.bump = None;
                }
            }
            GridChanged::By(Change::Jumped) => must_cut = true,
            GridChanged::Replaced => (must_cut, is_new_level) = (true, true),
            GridChanged::Blocked(direction) => {
                if stage.strides.is_empty() {
                    (stage.facing, stage.bump) = (direction, Some(0.0));
                }
                cues.write(Cue::Bumped);
            }
        }
    }
    if must_cut {
        let position = grid.position();
        // Coming back to a solved board is no new win.
        let is_cheering = is_new_level && position.is_solved();
        *stage = Stage {
            man: position.man(),
            crates: position.crates().to_vec(),
            is_cheering,
            ..default()
        };
        cues.write(Cue::Cut { is_new_level });
    }
}

fn advance(
    mut stage: ResMut<Stage>,
    grid: Res<Grid>,
    held: Res<Held>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
    mut cues: MessageWriter<Cue>,
) {
    let stage = &mut *stage;
    let seconds = clock.delta() * preferences.animation_speed();
    stage.bump = stage.bump.map(|bump| bump + seconds / BUMP_SECONDS).filter(|&bump| bump < 1.0);
    stage.seconds_at_rest =
        if stage.is_moving() { 0.0 } else { stage.seconds_at_rest + clock.delta() };

    // A held direction is walked a little slower than it repeats, so the next stride is always ready.
    let pace = held.pace(&preferences);
    let strides =
        pace.map_or(seconds / STEP_SECONDS, |pace| clock.delta() / pace.as_secs_f32() / 1.15);
    let backlog = stage.strides.len() as f32 - stage.progress;
    let mut budget = strides * backlog.clamp(1.0, 2.5).max(backlog / 2.0);
    while let Some(&stride) = stage.strides.front().filter(|_| budget > 0.0) {
        if stage.progress == 0.0 {
            (stage.facing, stage.last, stage.is_cheering) = (stride.direction, Some(stride), false);
            stage.is_eased = stage.strides.len() == 1 && pace.is_none();
            stage.strides_taken += 1;
            cues.write(Cue::Began(stride));
        }
        stage.touched.extend(stride.pushed);
        let needed = 1.0 - stage.progress;
        if budget < needed {
            stage.progress += budget;
            break;
        }
        (budget, stage.progress) = (budget - needed, 0.0);
        stage.strides.pop_front();
        stage.man = stride.man_after();
        if let Some(square) = stride.pushed.and_then(|index| stage.crates.get_mut(index)) {
            *square = stride.crate_after();
            if !stride.is_undo && grid.level().tile(*square) == Tile::Goal {
                cues.write(Cue::Stored(*square));
            }
        }
    }

    if stage.is_moving() {
        clock.stay_awake();
    } else if grid.position().is_solved() && !stage.is_cheering {
        stage.is_cheering = true;
        cues.write(Cue::Solved);
    }
}
