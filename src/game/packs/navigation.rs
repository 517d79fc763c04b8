//! Going from one level to another.

use std::sync::Arc;

use bevy::prelude::*;

use super::Packs;
use super::awaited::AwaitedLevel;
use crate::formats::Pack;
use crate::game::menus::MenuStack;
use crate::game::notice::Notice;
use crate::game::play::{CurrentLevel, GridRequested, HintSeen, LevelAddress, LevelRequested};
use crate::game::saving::{CaughtUp, Progress, ProgressEditor};
use crate::game::states::{Mode, Screen};
use crate::puzzle::{Attempt, Level, Line};
use crate::store::SavedAttempt;
use crate::store::packs::PackId;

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

/// The playable levels after that one, wrapping round and ending with it.
pub(super) fn onwards(
    pack: &Pack,
    index: usize,
) -> impl DoubleEndedIterator<Item = (usize, &Arc<Level>)> {
    let count = pack.entries.len();
    let playable = move |ahead: usize| {
        let at = (index + ahead) % count;
        Some((at, pack.entries[at].level.as_ref().ok()?))
    };
    (1..=count).filter_map(playable)
}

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
        hint_seen: HintSeen(known.is_some_and(|known| known.hint_seen)),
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
        commands.trigger(Notice::info("This level was played on in another window"));
    }
}

/// A pack wraps round, unless it can grow.
fn change_level(
    request: On<LevelRequested>,
    current: If<Res<CurrentLevel>>,
    packs: Packs,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    use LevelRequested::{First, Next, NextUnsolved, Previous};
    let LevelAddress { pack: id, index } = current.address.clone();
    if id == PackId::Daily {
        return;
    }
    let Some(pack) = packs.get(&id) else { return };
    let found = match *request {
        First => pack.playable().next(),
        Previous => {
            onwards(pack, index).rfind(|&(other, _)| other != index).or(pack.playable().next())
        }
        Next => onwards(pack, index).next(),
        NextUnsolved => onwards(pack, index).find(|(_, level)| !progress.is_solved(level)),
    };
    let is_ahead = found.is_some_and(|(found, _)| found > index);
    match (id.endless(), *request, found) {
        (Some(_), Previous, _) if is_ahead => {
            commands.trigger(Notice::info("This is the first level"))
        }
        (Some(difficulty), Next | NextUnsolved, _) if !is_ahead => {
            commands.trigger(AwaitedLevel { difficulty, index: pack.entries.len() });
        }
        (.., Some((index, _))) => commands.trigger(OpenLevel(LevelAddress { pack: id, index })),
        (.., None) => commands.trigger(Notice::info("Every level of this pack is solved")),
    }
}
