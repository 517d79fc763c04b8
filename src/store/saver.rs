//! Writes on a thread of its own, so that a slow disk never holds up a frame.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::settings::Settings;
use super::{Folders, LevelProgress, Place, ProgressStore, StoreError};
use crate::puzzle::Fingerprint;

const RETRY_AFTER: Duration = Duration::from_secs(5);

pub enum Save {
    Progress(LevelProgress),
    Place(Place),
    Settings(Settings),
}

/// The file that a save goes to. A later save to the same file replaces an earlier one.
#[derive(PartialEq, Eq, Hash)]
enum Target {
    Progress(Fingerprint),
    Place,
    Settings,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Report {
    /// Something to tell the player once.
    Warning(StoreError),
    /// Saves are failing. They are kept, and tried again.
    Failing(StoreError),
    Recovered,
}

/// Dropping it waits until everything is written.
pub struct Saver {
    queue: Option<Sender<Save>>,
    thread: Option<JoinHandle<()>>,
}

impl Saver {
    pub fn start(folders: Folders, report: impl Fn(Report) + Send + 'static) -> Self {
        let (queue, saves) = mpsc::channel();
        let thread = thread::spawn(move || work(&folders, &saves, &report));
        Self { queue: Some(queue), thread: Some(thread) }
    }

    pub fn save(&self, save: Save) {
        if let Some(queue) = &self.queue {
            queue.send(save).ok();
        }
    }

    /// Writes what is waiting, and takes no more.
    pub fn finish(&mut self) {
        self.queue = None;
        self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.finish();
    }
}

fn work(folders: &Folders, saves: &Receiver<Save>, report: &impl Fn(Report)) {
    let mut waiting = HashMap::new();
    let mut told = Vec::new();
    let mut is_failing = false;
    let mut is_open = true;
    while is_open {
        let first = if waiting.is_empty() {
            saves.recv().map_err(Into::into)
        } else {
            saves.recv_timeout(RETRY_AFTER)
        };
        is_open = !matches!(first, Err(RecvTimeoutError::Disconnected));
        waiting.extend(first.into_iter().chain(saves.try_iter()).map(|save| (save.target(), save)));

        let (mut warnings, mut failure) = (Vec::new(), None);
        waiting.retain(|_, save| match save.write(folders, &mut warnings) {
            Ok(()) => false,
            Err(newer @ StoreError::Newer(_)) => {
                warnings.push(newer);
                false
            }
            Err(error) => {
                failure = Some(error);
                true
            }
        });
        for warning in warnings {
            if !told.contains(&warning) {
                told.push(warning.clone());
                report(Report::Warning(warning));
            }
        }
        if failure.is_some() != is_failing {
            is_failing = failure.is_some();
            report(failure.map_or(Report::Recovered, Report::Failing));
        }
    }
}

impl Save {
    fn target(&self) -> Target {
        match self {
            Self::Progress(progress) => Target::Progress(progress.level.fingerprint()),
            Self::Place(_) => Target::Place,
            Self::Settings(_) => Target::Settings,
        }
    }

    fn write(&self, folders: &Folders, warnings: &mut Vec<StoreError>) -> Result<(), StoreError> {
        match self {
            Self::Progress(progress) => ProgressStore::new(folders).save(progress, warnings),
            Self::Place(place) => place.save(folders, warnings),
            Self::Settings(settings) => settings.save(folders, warnings),
        }
    }
}
