//! What each action asks for.

use bevy::prelude::*;

use super::{Acted, Orientation};
use crate::game::menus::{Menu, OpenMenu};
use crate::game::notice::Notice;
use crate::game::play::{
    Grid, HistoryRequested, LevelRequested, MoveRequested, PullingDisabled, TurnRound,
};
use crate::game::preferences::Preferences;
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::store::settings::{Action, Context};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    let in_play = request_in_play.run_if(resource_exists::<Grid>);
    app.add_systems(Turn, (in_play, switch_settings).in_set(TurnSystems::Request));
}

/// `help/` answers it.
#[derive(Event)]
pub(crate) struct HintAsked;

fn request_in_play(
    mut acted: MessageReader<Acted>,
    mut moves: MessageWriter<MoveRequested>,
    orientation: Res<Orientation>,

    mode: Res<State<Mode>>,
    mut pulling_disabled: ResMut<PullingDisabled>,
    mut history: MessageWriter<HistoryRequested>,
    mut commands: Commands,
) {
    for &Acted { action, context, is_repeat } in acted.read() {
        if context != Context::Play {
            continue;
        }
        if let Some(direction) = action.direction() {
            let may_pull = !pulling_disabled.0;
            moves.write(MoveRequested {
                is_repeat,
                may_pull,
                ..orientation.on_board(direction).into()
            });
        }
        match action {
            Action::Undo => _ = history.write(HistoryRequested::Undo),
            Action::Redo => _ = history.write(HistoryRequested::Redo),
            Action::UndoPush => _ = history.write(HistoryRequested::UndoPush),
            Action::RedoPush => _ = history.write(HistoryRequested::RedoPush),
            Action::LineStart => _ = history.write(HistoryRequested::Seek(0)),
            Action::LineEnd => _ = history.write(HistoryRequested::Seek(usize::MAX)),
            Action::Menu | Action::Lines | Action::Timeline if *mode == Mode::Test => {
                commands.trigger(OpenMenu(Menu::Editor))
            }
            Action::TurnRound
            | Action::PreviousLevel
            | Action::NextLevel
            | Action::NextUnsolved
                if *mode == Mode::Test => {}
            Action::TurnRound => commands.trigger(TurnRound),
            Action::LetGo => pulling_disabled.0 ^= true,
            Action::Hint => commands.trigger(HintAsked),
            Action::Lines => commands.trigger(OpenMenu(Menu::Lines)),
            Action::Restart => _ = history.write(HistoryRequested::Restart),
            Action::PreviousLevel => commands.trigger(LevelRequested::Previous),
            Action::NextLevel => commands.trigger(LevelRequested::Next),
            Action::NextUnsolved => commands.trigger(LevelRequested::NextUnsolved),
            Action::Menu => commands.trigger(OpenMenu(Menu::Pause)),
            Action::Cursor => commands.trigger(OpenMenu(Menu::Cursor)),
            _ => {}
        }
    }
}

/// These work on every screen.
fn switch_settings(
    mut acted: MessageReader<Acted>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    for acted in acted.read() {
        match acted.action {
            Action::FullScreen => preferences.full_screen ^= true,
            Action::Mute => {
                preferences.muted ^= true;
                let news =
                    if preferences.muted { tr!("play-sound-off") } else { tr!("play-sound-on") };
                commands.trigger(Notice::info(news));
            }
            _ => {}
        }
    }
}
