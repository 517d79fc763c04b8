//! Says that something counts as help, before it happens.

use bevy::prelude::*;

use super::question::{Question, Refusal};
use crate::game::play::{CurrentLevel, Helped, ReplayRequested, StartReplay};
use crate::game::saving::{Progress, ProgressEditor};
use crate::game::states::Screen;
use crate::game::ui::AnyEvent;
use crate::puzzle::{Attempt, History, Line};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_before_replay).add_observer(take_help);
}

/// Marks the level as helped until its next win, and then triggers the event.
#[derive(Event, Clone)]
pub(super) struct TakeHelp(pub CurrentLevel, pub AnyEvent);

fn take_help(
    help: On<TakeHelp>,
    current: Option<Res<CurrentLevel>>,
    mut helped: ResMut<Helped>,
    mut editor: ProgressEditor,
    mut commands: Commands,
) {
    let TakeHelp(level, then) = help.event();
    editor.edit(level, |known| known.hint_seen = true);
    helped.0 |=
        current.is_some_and(|current| current.level.fingerprint() == level.level.fingerprint());
    then.trigger(&mut commands);
}

fn ask_before_replay(
    request: On<ReplayRequested>,
    mut progress: ResMut<Progress>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let replay = request.0.clone();
    progress.read_now(&replay.level.level);
    let has_nothing_to_lose =
        progress.of(&replay.level.level).is_some_and(|known| known.is_solved() || known.hint_seen);
    if has_nothing_to_lose || *screen == Screen::Editor || !reaches_the_end(&replay) {
        return commands.trigger(replay);
    }
    commands.trigger(Question {
        heading: tr!("fair-watch"),
        text: tr!("fair-warning"),
        answer: tr!("watch"),
        refusal: Refusal::Cancel,
        event: TakeHelp(replay.level.clone(), replay.into()).into(),
    });
}

/// In either direction.
fn reaches_the_end(StartReplay { level, line, .. }: &StartReplay) -> bool {
    let whole = History::of(&Line { at: line.steps.len(), ..line.clone() });
    Attempt::restore(&level.level, &whole).is_some_and(|end| {
        end.position().stored() == level.level.crate_count() && end.position().pushes() > 0
    })
}
