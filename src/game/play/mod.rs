//! The state of play: the grid, and the only systems that may change it.

mod complete;
mod grid;
mod level;
mod replace;
mod replay;
mod rules;
mod two_ways;
mod undo;

use bevy::prelude::*;

pub(crate) use complete::LevelSolved;
pub(crate) use grid::{
    Grid, GridChanged, Helped, LineLeft, OppositeAttempt, PullingDisabled, Stride,
};
pub(crate) use level::{CurrentLevel, LevelAddress, LevelRequested, level_source, level_title};
pub(crate) use replace::{GridReplaced, GridRequested};
pub(crate) use replay::{Playback, PlaybackRequested, ReplayRequested, StartReplay, StopReplay};
pub(crate) use rules::MoveRequested;
pub(crate) use two_ways::{LinesMet, TurnRound};
pub(crate) use undo::HistoryRequested;

use super::states::{Turn, TurnSystems};

pub(super) fn plugin(app: &mut App) {
    let on_grid = (TurnSystems::Rules, TurnSystems::Judge);
    app.add_message::<GridChanged>()
        .add_message::<LineLeft>()
        .init_resource::<OppositeAttempt>()
        .init_resource::<PullingDisabled>()
        .init_resource::<Helped>()
        .configure_sets(Turn, on_grid.run_if(resource_exists::<Grid>))
        .add_plugins((
            rules::plugin,
            undo::plugin,
            two_ways::plugin,
            complete::plugin,
            replace::plugin,
            replay::plugin,
        ));
}
