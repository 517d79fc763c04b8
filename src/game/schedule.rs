//! The order of a frame.
//!
//! Several presses can arrive in one frame, and each may change what the next one means. So the
//! [`Turn`] schedule runs once for each, with state changes applied in between. The picture then
//! catches up once.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

use super::Screen;
use super::background::Background;
use super::input::{self, InputQueue};
use super::packs::{Opening, is_loading_endless};

/// The stages of `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Devices are read, and finished background work comes in.
    Gather,
    Turns,
    /// Sprites, sounds and saves follow what the turns did.
    Follow,
    Draw,
}

/// Deals with one input, from press to verdict.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn;

/// The stages of a [`Turn`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// A press becomes an action.
    Interpret,
    /// An action becomes a request, or works a menu.
    Request,
    /// Requests change the grid.
    Rules,
    /// A win is noticed.
    Judge,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Frame::Gather, Frame::Turns, Frame::Follow, Frame::Draw).chain())
        .configure_sets(Turn, (Step::Interpret, Step::Request, Step::Rules, Step::Judge).chain())
        .add_systems(Update, take_turns.in_set(Frame::Turns));
}

/// The systems here are so small that handing them between threads costs more than running them.
pub(super) fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

fn take_turns(world: &mut World) {
    // The first turn has no input. It serves requests that came from timers, as in a replay.
    take_turn(world);
    while is_ready(world) {
        let next = world.resource_mut::<InputQueue>().pop_front();
        let Some(input) = next.or_else(|| input::due_repeat(world)) else {
            break;
        };
        world.write_message(input);
        take_turn(world);
    }
}

fn take_turn(world: &mut World) {
    world.run_schedule(Turn);
    world.run_schedule(StateTransition);
}

/// While something that the player asked for is loading, presses wait for it.
pub fn is_ready(world: &World) -> bool {
    *world.resource::<State<Screen>>() != Screen::Loading
        && !world.contains_resource::<Opening>()
        && !is_loading_endless(world)
        && !world.resource::<Background>().holds_input()
}
