//! Repeats whatever is held down.

use std::time::Duration;

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use super::queue::{Input, InputSource};
use crate::game::menus::Menu;
use crate::game::platform::Clock;
use crate::game::play::GridReplaced;
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;
use crate::store::settings::{Action, Context, Settings};

/// Each repeat of an undo, or in a menu, comes this much sooner than the last.
const QUICKENING: f32 = 0.88;
const FASTEST_UNDO: Duration = Duration::from_millis(50);
const FASTEST_IN_MENUS: Duration = Duration::from_millis(30);
/// Menus wait longer, because there a second step is rarely wanted.
const EXTRA_MENU_DELAY: Duration = Duration::from_millis(100);
const FINGER_DELAY: Duration = Duration::from_millis(350);
/// A frame this late may have kept a release waiting, so the release gets as long to arrive.
const STALL: Duration = Duration::from_millis(40);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>()
        .add_observer(release_on_new_level)
        .add_systems(
            StateTransition,
            release_on_new_menu.after(StateTransitionSystems::EnterSchedules),
        )
        .add_systems(Update, wake_for_repeat.in_set(FrameSystems::Follow));
}

#[derive(Resource, Default)]
pub(crate) struct Held {
    /// The newest is last, and wins.
    holds: Vec<(InputSource, Action, Context)>,
    due: Duration,
    repeats: i32,
    has_stalled: bool,
}

impl Held {
    pub(super) fn press(
        &mut self,
        source: InputSource,
        action: Action,
        context: Context,
        now: Duration,
        settings: &Settings,
    ) {
        self.holds.retain(|&(held, ..)| held != source);
        if action.repeats() {
            self.holds.push((source, action, context));
        }
        self.wait(now, settings);
        self.wait_for_finger(now);
    }

    /// A swipe is one step, however long and slow. It repeats only once the finger has come to rest.
    pub(crate) fn wait_for_finger(&mut self, now: Duration) {
        if self.repeats == 0 && matches!(self.holds.last(), Some((InputSource::Finger, ..))) {
            self.due = self.due.max(now + FINGER_DELAY);
        }
    }

    pub(super) fn release(&mut self, source: InputSource, now: Duration, settings: &Settings) {
        let was_newest = self.holds.last().is_some_and(|&(held, ..)| held == source);
        self.holds.retain(|&(held, ..)| held != source);
        if was_newest {
            self.wait(now, settings);
        }
    }

    pub(super) fn release_all(&mut self) {
        self.holds.clear();
    }

    fn wait(&mut self, now: Duration, settings: &Settings) {
        let in_menu = matches!(self.holds.last(), Some((.., Context::Menu)));
        let extra = if in_menu { EXTRA_MENU_DELAY } else { Duration::ZERO };
        self.due = now + Duration::from_millis(settings.repeat_delay_ms.into()) + extra;
        self.repeats = 0;
        self.has_stalled = false;
    }

    /// How many times the present hold has repeated.
    pub(crate) fn repeats(&self) -> i32 {
        if self.holds.is_empty() { 0 } else { self.repeats }
    }

    /// The time between repeats, while they are coming.
    pub(crate) fn pace(&self, settings: &Settings) -> Option<Duration> {
        if self.repeats == 0 {
            return None;
        }
        let &(_, action, context) = self.holds.last()?;
        let walking = Duration::from_millis(settings.repeat_interval_ms.into());
        let fastest = match (context, action) {
            (Context::Menu, _) => FASTEST_IN_MENUS,
            (_, Action::Undo | Action::Redo) => FASTEST_UNDO,
            _ => walking,
        };
        Some(walking.mul_f32(QUICKENING.powi(self.repeats - 1)).max(fastest.min(walking)))
    }
}

/// At most one repeat a frame, so none is ever waiting when the button is let go.
pub(super) fn take_repeat(
    mut held: ResMut<Held>,
    clock: Res<Clock>,
    preferences: Res<Preferences>,
) -> Option<Input> {
    if clock.now() < held.due {
        return None;
    }
    let &(_, action, _) = held.holds.last()?;
    if held.repeats == 0 && !held.has_stalled && clock.now() > held.due + STALL {
        held.has_stalled = true;
        held.due = clock.now() + STALL;
        return None;
    }
    held.repeats += 1;
    let pace = held.pace(&preferences)?;
    // Counting from when it was due keeps the rhythm even, whatever the frame rate.
    held.due = (held.due + pace).max(clock.now() + Duration::from_millis(1));
    Some(Input::Repeated(action))
}

/// What was held for one level or menu must not leak into the next.
fn release_on_new_level(_: On<GridReplaced>, mut held: ResMut<Held>) {
    held.release_all();
}

fn release_on_new_menu(menu: Res<State<Menu>>, mut held: ResMut<Held>) {
    if menu.is_changed() {
        held.release_all();
    }
}

fn wake_for_repeat(held: Res<Held>, mut clock: ResMut<Clock>) {
    if !held.holds.is_empty() {
        clock.wake_at(held.due);
    }
}
