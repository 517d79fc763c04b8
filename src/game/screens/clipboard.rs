//! Copying boards and moves, and pasting moves, levels or a link.

use bevy::prelude::*;

use crate::formats::{Link, Lurd, LurdError, Pack, Source, write_sok};
use crate::game::input::{Acted, TextEdit};
use crate::game::menus::{InputTarget, MenuStack};
use crate::game::notice::Notice;
use crate::game::packs::ImportPack;
use crate::game::platform::{CopyText, LinkOpened, PasteRequested, Pasted};
use crate::game::play::{CurrentLevel, Grid, MoveRequested};
use crate::game::states::{Mode, Turn, TurnSystems};
use crate::puzzle::Replay;
use crate::store::settings::Action;
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_board)
        .add_observer(copy_level)
        .add_observer(paste)
        .add_systems(Turn, use_shortcuts.in_set(TurnSystems::Request));
}

/// As it stands.
#[derive(Event, Clone, Copy)]
pub(super) struct CopyBoard;

/// As it starts, with its title and notes, but no solution to spoil it.
#[derive(Event, Clone, Copy)]
pub(super) struct CopyLevel;

fn use_shortcuts(mut acted: MessageReader<Acted>, mut commands: Commands) {
    for acted in acted.read() {
        match acted.action {
            Action::Copy => commands.trigger(CopyBoard),
            Action::Paste => commands.trigger(PasteRequested),
            _ => {}
        }
    }
}

fn copy_board(_: On<CopyBoard>, grid: Res<Grid>, mode: Res<State<Mode>>, mut commands: Commands) {
    if *mode != Mode::Scene {
        let text = grid.position().draft(grid.level()).rows().join("\n") + "\n";
        commands.trigger(CopyText { what: "board", text });
    }
}

fn copy_level(_: On<CopyLevel>, current: Res<CurrentLevel>, mut commands: Commands) {
    let (mut entry, mut text) = ((*current.entry).clone(), Vec::new());
    entry.recordings.clear();
    if write_sok(&Pack { entries: vec![entry], ..default() }, &mut text).is_ok() {
        let text = String::from_utf8_lossy(&text).trim_start_matches('\n').to_owned();
        commands.trigger(CopyText { what: "level", text });
    }
}

fn paste(
    pasted: On<Pasted>,
    grid: Res<Grid>,
    mode: Res<State<Mode>>,
    target: Res<State<InputTarget>>,
    mut moves: MessageWriter<MoveRequested>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    let text = &pasted.0;
    if text.trim().is_empty() {
        return commands.trigger(Notice::warning("There is no text on the clipboard"));
    }
    if *target == InputTarget::TextField {
        return commands.trigger(TextEdit::Insert(text.clone()));
    }
    if let Some(fragment) = Link::fragment_of(text) {
        return commands.trigger(LinkOpened(fragment.to_owned()));
    }
    let Some(lurd) = as_moves(text) else {
        let source = Source::Memory { name: "Pasted levels".into(), bytes: text.as_bytes().into() };
        return commands.trigger(ImportPack(source));
    };
    if *mode != Mode::Play || grid.is_solved() {
        return commands.trigger(Notice::warning(
            "Moves can be pasted only into a level that is being played",
        ));
    }
    let checked = lurd.map_err(|error| error.to_string()).and_then(|lurd| {
        let replay =
            Replay::from_position(grid.level(), grid.position().clone(), lurd.directions());
        replay.illegal.map_or(Ok(lurd), |illegal| Err(illegal.to_string()))
    });
    match checked {
        Ok(lurd) => {
            moves.write_batch(MoveRequested::path(lurd.directions(), true));
            stack.close_all();
            commands.trigger(Notice::info(format!(
                "Pasted {}",
                count(lurd.directions().len(), "move")
            )));
        }
        Err(cause) => commands.trigger(Notice::warning(format!("Nothing was pasted: {cause}"))),
    }
}

/// `None` if the text is not meant as moves. A line above them, such as "Solution 9/4", is let by.
fn as_moves(text: &str) -> Option<Result<Lurd, LurdError>> {
    if text.contains(['#', '@', '<']) {
        return None;
    }
    let is_label = |label: &str| label.to_lowercase().contains("solution");
    let moves = text
        .trim_start()
        .split_once([':', '\n'])
        .filter(|(label, _)| is_label(label))
        .map_or(text, |(_, moves)| moves);
    let letters = moves.chars().filter(|symbol| symbol.is_alphabetic());
    let (lurd, other): (Vec<_>, Vec<_>) = letters.partition(|letter| "lurdLURD".contains(*letter));
    (lurd.len() > other.len()).then(|| moves.parse())
}
