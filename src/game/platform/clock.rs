//! Time, for a game that sleeps whenever nothing moves.

use std::time::Duration;

use bevy::prelude::*;

const USUAL_FRAME: Duration = Duration::from_millis(16);
const LONGEST_FRAME: Duration = Duration::from_millis(250);
/// Ambient motion, such as blinking, stops this long after the last input.
const AMBIENCE: Duration = Duration::from_secs(8);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(PreUpdate, tick);
}

/// No frame follows this one unless a system asks for it here.
#[derive(Resource, Default)]
pub(crate) struct Clock {
    now: Duration,
    delta: Duration,
    last_input: Duration,
    stays_awake: bool,
    is_unfinished: bool,
    alarm: Option<Duration>,
}

impl Clock {
    pub(crate) fn now(&self) -> Duration {
        self.now
    }

    /// Seconds to advance an animation by. Time spent asleep does not count.
    pub(crate) fn delta(&self) -> f32 {
        self.delta.as_secs_f32()
    }

    pub(crate) fn stay_awake(&mut self) {
        self.stays_awake = true;
    }

    /// Asks for another frame, because what Bevy measured in this one changes what is shown.
    pub(crate) fn lay_out_again(&mut self) {
        self.is_unfinished = true;
    }

    /// Asks for another frame, because the asset server does not wake a sleeping game.
    pub(crate) fn wait_for_loading(&mut self) {
        self.is_unfinished = true;
    }

    /// Whether the picture would go on changing even if no time passed.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.is_unfinished
    }

    /// Asks for a frame at that time. It holds for this frame only.
    pub(crate) fn wake_at(&mut self, time: Duration) {
        self.alarm = Some(self.alarm.map_or(time, |earlier| earlier.min(time)));
    }

    pub(crate) fn note_input(&mut self) {
        self.last_input = self.now;
        self.stay_awake();
    }

    pub(crate) fn since_input(&self) -> Duration {
        self.now.saturating_sub(self.last_input)
    }

    pub(crate) fn allows_ambience(&self) -> bool {
        self.since_input() < AMBIENCE
    }

    pub(crate) fn wake_when_ambience_ends(&mut self) {
        self.wake_at(self.last_input + AMBIENCE);
    }

    /// How long the game may sleep after this frame. `None` is until the next input.
    pub(crate) fn sleep(&self) -> Option<Duration> {
        if self.stays_awake || self.is_unfinished() {
            Some(Duration::ZERO)
        } else {
            self.alarm.map(|time| time.saturating_sub(self.now))
        }
    }
}

fn tick(time: Res<Time<Real>>, mut clock: ResMut<Clock>) {
    let longest = if clock.stays_awake { LONGEST_FRAME } else { USUAL_FRAME };
    *clock = Clock {
        now: time.elapsed(),
        delta: time.delta().min(longest),
        stays_awake: false,
        is_unfinished: false,
        alarm: None,
        ..*clock
    };
}
