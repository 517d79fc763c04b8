//! What each action asks for during play.

use bevy::prelude::*;

use super::Acted;
use crate::game::play::{Grid, HistoryRequested, LevelRequested, MoveRequested};
use crate::game::schedule::{Step, Turn};
use crate::game::ui::{Menu, MenuCommands};
use crate::store::settings::{Action, Context};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, request.in_set(Step::Request).run_if(resource_exists::<Grid>));
}

fn request(
    mut acted: MessageReader<Acted>,
    mut moves: MessageWriter<MoveRequested>,
    mut history: MessageWriter<HistoryRequested>,
    mut levels: MessageWriter<LevelRequested>,
    mut commands: Commands,
) {
    for &Acted { action, is_repeat, .. } in
        acted.read().filter(|acted| acted.context == Context::Play)
    {
        moves.write_batch(
            action.direction().map(|direction| MoveRequested { is_repeat, ..direction.into() }),
        );
        history.write_batch(match action {
            Action::Undo => Some(HistoryRequested::Undo),
            Action::Redo => Some(HistoryRequested::Redo),
            Action::UndoPush => Some(HistoryRequested::UndoPush),
            Action::RedoPush => Some(HistoryRequested::RedoPush),
            Action::Restart => Some(HistoryRequested::Restart),
            _ => None,
        });
        levels.write_batch(match action {
            Action::PreviousLevel => Some(LevelRequested::Previous),
            Action::NextLevel => Some(LevelRequested::Next),
            Action::NextUnsolved => Some(LevelRequested::NextUnsolved),
            _ => None,
        });
        match action {
            Action::Menu => commands.open_menu(Menu::Pause),
            Action::Cursor => commands.open_menu(Menu::Cursor),
            _ => {}
        }
    }
}
