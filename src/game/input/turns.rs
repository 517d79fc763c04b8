//! Gives each input its turn.

use bevy::prelude::*;

use super::held::take_repeat;
use super::{InputQueue, double_tap};
use crate::game::platform::HoldsInput;
use crate::game::states::{FrameSystems, Turn};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_turns.in_set(FrameSystems::Turns));
}

/// It needs the whole world, because it runs schedules in a loop.
fn take_turns(world: &mut World, holding: &mut QueryState<(), With<HoldsInput>>) {
    // The first turn has no input. It serves requests from timers and from finished jobs.
    loop {
        world.run_schedule(Turn);
        world.run_schedule(StateTransition);
        if holding.iter(world).next().is_some() {
            break;
        }
        let queued = world.resource_mut::<InputQueue>().pop_front();
        let Some(input) = queued.or_else(|| world.run_system_cached(take_repeat).ok()?) else {
            break;
        };
        if let Ok(input) = world.run_system_cached_with(double_tap::judge, input) {
            world.write_message(input);
        }
    }
}
