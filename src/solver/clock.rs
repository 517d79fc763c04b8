//! The solver's only use of the clock.

use std::time::Duration;

use web_time::Instant;

/// When a search must end. A limit too long for the clock to count never comes.
#[derive(Clone, Copy)]
pub(super) struct Deadline(Option<Instant>);

impl Deadline {
    pub(super) fn after(limit: Duration) -> Self {
        Self(Instant::now().checked_add(limit))
    }

    pub(super) fn time_left(self) -> Duration {
        self.0.map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()))
    }
}
