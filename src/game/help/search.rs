use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::background::Background;
use crate::solver::{Control, Options};

/// Counts the searches whose answers have not come back yet.
#[derive(Resource, Default)]
pub struct Searches(Arc<()>);

impl Searches {
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

/// A running search. Dropping it stops the search, and its answer is then never delivered.
pub(super) struct Running(Control);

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
pub(super) struct Allowance {
    pub time: Duration,
    pub mebibytes: usize,
}

#[derive(SystemParam)]
pub(super) struct Searcher<'w> {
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
        let options = Options {
            time_limit: allowance.time,
            memory_limit: allowance.mebibytes << 20,
            ..default()
        };
        let (control, mailbox, count) =
            (options.control.clone(), self.background.mailbox(), self.searches.0.clone());
        let running = Running(control.clone());
        std::thread::spawn(move || {
            let answer = work(options);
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
