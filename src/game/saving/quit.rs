//! The last save.

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::Saves;
use crate::game::platform::{QuitRequested, UserFolders};
use crate::store::StoreError;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(quit_if_saved)
        .add_observer(quit_anyway)
        .add_systems(Last, save_at_exit.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// Quitting would lose something, for this cause, so the game has stayed open.
#[derive(Event)]
pub(crate) struct SavingFailedAtQuit(pub StoreError);

#[derive(Event, Clone, Copy)]
pub(crate) struct QuitWithoutSaving;

fn quit_if_saved(
    _: On<QuitRequested>,
    saves: Res<Saves>,
    folders: Res<UserFolders>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    match saves.writer()(&folders).failure {
        Some(error) => commands.trigger(SavingFailedAtQuit(error)),
        None => _ = exit.write(AppExit::Success),
    }
}

fn quit_anyway(_: On<QuitWithoutSaving>, mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

/// For every way of ending, a signal among them.
fn save_at_exit(saves: Res<Saves>, folders: Res<UserFolders>) {
    if let Some(error) = saves.writer()(&folders).failure {
        error!("the latest progress was not saved: {error}");
    }
}
