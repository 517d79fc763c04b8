//! Keeps the store in step with the game, and tells the player when it cannot.

mod backup;
mod progress;
mod quit;
mod reading;
mod record;
mod writer;

use bevy::prelude::*;

pub(crate) use backup::{BackupRestored, MakeBackup, RestoreBackup};
pub(crate) use progress::Progress;
pub(crate) use quit::{QuitWithoutSaving, SavingFailedAtQuit};
pub(crate) use reading::CaughtUp;
pub(crate) use record::{ParFound, ParSource, ProgressEditor, RecordSystems, SolutionImproved};
pub(crate) use writer::Saves;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        progress::plugin,
        reading::plugin,
        record::plugin,
        writer::plugin,
        quit::plugin,
        backup::plugin,
    ));
}
