//! Keeps the store in step with the game, and tells the player when it cannot.

mod autosave;
mod preferences;
mod progress;

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

pub use autosave::save_attempt;
pub use preferences::Preferences;
pub use progress::{Progress, Tally};

use super::UserFolders;
use super::background::Background;
use super::ui::{Notice, Notices};
use crate::store::{Report, Save, Saver, StoreError};
use crate::wording::capitalised;

pub(super) fn plugin(app: &mut App) {
    let folders = app.world().resource::<UserFolders>().0.clone();
    let mailbox = app.world().resource::<Background>().mailbox();
    let saver = Saver::start(folders, move |report| mailbox.post(move |world| show(report, world)));
    app.insert_resource(Disk(Arc::new(Mutex::new(saver))))
        .add_plugins((preferences::plugin, progress::plugin, autosave::plugin))
        .add_systems(
            Last,
            (save_attempt, finish)
                .chain()
                .after(bevy::window::ExitSystems)
                .run_if(on_message::<AppExit>),
        );
}

/// The way to the thread that writes.
#[derive(Resource, Clone)]
struct Disk(Arc<Mutex<Saver>>);

impl Disk {
    fn save(&self, save: Save) {
        if let Ok(saver) = self.0.lock() {
            saver.save(save);
        }
    }
}

fn finish(disk: Res<Disk>) {
    if let Ok(mut saver) = disk.0.lock() {
        saver.finish();
    }
}

fn show(report: Report, world: &mut World) {
    match report {
        Report::Warning(warning) => warn_of(&[warning], world),
        Report::Failing(error) => {
            world.resource_mut::<Notices>().standing =
                Some(format!("Progress is not being saved: {error}"));
        }
        Report::Recovered => {
            world.resource_mut::<Notices>().standing = None;
            world.trigger(Notice::info("Progress is being saved again"));
        }
    }
}

pub fn warn_of(warnings: &[StoreError], world: &mut World) {
    for warning in warnings {
        warn!("{warning}");
    }
    if let [first, rest @ ..] = warnings {
        let more =
            if rest.is_empty() { String::new() } else { format!(" (and {} more)", rest.len()) };
        world.trigger(Notice::warning(capitalised(&format!("{first}{more}"))));
    }
}
