//! Searches that may run for seconds, each on a thread of its own that can be stopped.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::background::Background;
use crate::solver::{Control, Options};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Searches>();
}

/// Counts the searches whose answers have not come back yet.
#[derive(Resource, Default)]
pub struct Searches(Arc<()>);

impl Searches {
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

/// A running search. Dropping it stops the search, and its answer is then never delivered.
pub struct Running(Control);

impl Running {
    pub fn positions(&self) -> u64 {
        self.0.positions()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// What one kind of search may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    pub mebibytes: usize,
}

#[derive(SystemParam)]
pub struct Searcher<'w> {
    background: Res<'w, Background>,
    searches: Res<'w, Searches>,
}

impl Searcher<'_> {
    /// The thread ends with the search, and its tables go with it.
    pub fn start<T: Send + 'static>(
        &self,
        allowance: Allowance,
        work: impl FnOnce(Options) -> T + Send + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) -> Running {
        let (time_limit, memory_limit) = (allowance.time, allowance.mebibytes << 20);
        let options = move |control| Options { time_limit, memory_limit, control, ..default() };
        self.spawn(move |control| work(options(control)), finish)
    }

    /// For work that sets its own limits.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Control) -> T + Send + 'static,
        finish: impl FnOnce(T, &mut World) + Send + 'static,
    ) -> Running {
        let (control, mailbox, count) =
            (Control::default(), self.background.mailbox(), self.searches.0.clone());
        let running = Running(control.clone());
        std::thread::spawn(move || {
            let answer = work(control.clone());
            mailbox.post(move |world| {
                drop(count);
                if !control.is_stopped() {
                    finish(answer, world);
                }
            });
        });
        running
    }
}
