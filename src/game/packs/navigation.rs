//! Going from one level to another.

use bevy::prelude::*;

use super::Packs;
use super::sequence::{Onward, OpenDay, Sequence};
use crate::game::menus::MenuStack;
use crate::game::notice::Notice;
use crate::game::platform::Today;
use crate::game::play::{CurrentLevel, GridRequested, Helped, LevelAddress, LevelRequested};
use crate::game::saving::{CaughtUp, Progress, ProgressEditor};
use crate::game::states::{Mode, Screen};
use crate::puzzle::{Attempt, Line};
use crate::store::SavedAttempt;
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_level)
        .add_observer(play_as_left)
        .add_observer(play_line)
        .add_observer(change_level)
        .add_observer(follow_other_copy);
}

/// Closes the menus, and opens the level as the player left it.
#[derive(Event, Clone)]
pub(crate) struct OpenLevel(pub LevelAddress);

/// Likewise, for a level that is in hand.
#[derive(Event)]
pub(crate) struct PlayAsLeft(pub CurrentLevel);

/// Closes the menus, and lets the player go on from where a line stands. The attempt that was on
/// the board is kept as another line.
#[derive(Event, Clone)]
pub(crate) struct PlayLine(pub CurrentLevel, pub Line);

/// The level with its saved attempt.
pub(super) fn as_left(current: CurrentLevel, progress: &Progress) -> GridRequested {
    let known = progress.of(&current.level);
    let resume = |saved: &Option<SavedAttempt>| saved.as_ref()?.resume(&current.level);
    let forward = known.and_then(|known| resume(&known.attempt));
    let forward = forward.unwrap_or_else(|| Attempt::new(current.level.clone()));
    let (attempt, opposite_attempt) = match known.and_then(|known| resume(&known.backward)) {
        Some(backward) if known.is_some_and(|known| known.is_turned) => (backward, Some(forward)),
        backward => (forward, backward),
    };
    GridRequested {
        mode: Mode::Play,
        attempt: Some(attempt),
        opposite_attempt,
        helped: Helped(known.is_some_and(|known| known.hint_seen)),
        level: Some(current),
    }
}

fn open_level(request: On<OpenLevel>, packs: Packs, mut commands: Commands) {
    if let Some(level) = packs.level(&request.0) {
        commands.trigger(PlayAsLeft(level));
    }
}

fn play_as_left(
    request: On<PlayAsLeft>,
    mut progress: ResMut<Progress>,
    mut grids: MessageWriter<GridRequested>,
    mut screen: ResMut<NextState<Screen>>,
    mut stack: ResMut<MenuStack>,
) {
    progress.read_now(&request.0.level);
    grids.write(as_left(request.0.clone(), &progress));
    screen.as_mut().set_if_neq(Screen::Level);
    stack.close_all();
}

fn play_line(request: On<PlayLine>, mut editor: ProgressEditor, mut commands: Commands) {
    let PlayLine(level, line) = request.event();
    editor.edit(level, |known| known.switch_to(line));
    commands.trigger(PlayAsLeft(level.clone()));
}

fn follow_other_copy(
    caught_up: On<CaughtUp>,
    current: If<Res<CurrentLevel>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    if caught_up.has_moved_on && *screen == Screen::Level {
        commands.trigger(PlayAsLeft(current.clone()));
        commands.trigger(Notice::info(tr!("played-elsewhere")));
    }
}

fn change_level(
    request: On<LevelRequested>,
    current: If<Res<CurrentLevel>>,
    packs: Packs,
    progress: Res<Progress>,
    today: Res<Today>,
    mut commands: Commands,
) {
    let id = current.address.pack.clone();
    let Some(pack) = packs.get(&id) else { return };
    match Sequence::onward(*request, &current, pack, &progress, today.0()) {
        Onward::Level(index) => commands.trigger(OpenLevel(LevelAddress { pack: id, index })),
        Onward::Awaited(level) => commands.trigger(level),
        Onward::Day(day) => commands.trigger(OpenDay(day)),
        Onward::Nowhere(why) => commands.trigger(Notice::info(why)),
    }
}
