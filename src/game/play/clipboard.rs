//! Copying boards and moves, and pasting moves or levels.

use bevy::clipboard::Clipboard;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Grid, MoveRequested, Role};
use crate::formats::{Lurd, LurdError, Pack, Source, write_sok};
use crate::game::input::Acted;
use crate::game::packs::import_pack;
use crate::game::schedule::{Step, Turn};
use crate::game::ui::{MenuCommands, Notice};
use crate::puzzle::Replay;
use crate::store::settings::Action;
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy)
        .add_observer(paste)
        .add_systems(Turn, use_shortcuts.in_set(Step::Request));
}

/// Stands in for the system's clipboard where there is no display.
#[derive(Resource, Default)]
pub struct Pasteboard(pub String);

#[derive(SystemParam)]
struct AnyClipboard<'w> {
    system: ResMut<'w, Clipboard>,
    private: Option<ResMut<'w, Pasteboard>>,
}

#[derive(Event)]
pub struct CopyText {
    pub what: &'static str,
    pub text: String,
}

#[derive(Event)]
pub struct PasteRequested;

fn use_shortcuts(mut acted: MessageReader<Acted>, mut commands: Commands) {
    for acted in acted.read() {
        match acted.action {
            Action::Copy => commands.run_system_cached(copy_board),
            Action::Paste => commands.trigger(PasteRequested),
            _ => {}
        }
    }
}

pub fn copy_board(grid: Option<Res<Grid>>, mut commands: Commands) {
    if let Some(grid) = grid.filter(|grid| grid.role != Role::Scene) {
        let text = grid.position().draft(grid.level()).rows().join("\n") + "\n";
        commands.trigger(CopyText { what: "board", text });
    }
}

/// The level as it starts, with its title and notes, but no solution to spoil it.
pub fn copy_level(grid: Res<Grid>, mut commands: Commands) {
    let (mut entry, mut text) = (grid.at.entry().clone(), Vec::new());
    entry.recordings.clear();
    if write_sok(&Pack { entries: vec![entry], ..default() }, &mut text).is_ok() {
        let text = String::from_utf8_lossy(&text).trim_start_matches('\n').to_owned();
        commands.trigger(CopyText { what: "level", text });
    }
}

fn copy(request: On<CopyText>, mut clipboard: AnyClipboard, mut commands: Commands) {
    let copied = match &mut clipboard.private {
        Some(private) => {
            private.0.clone_from(&request.text);
            Ok(())
        }
        None => clipboard.system.set_text(&request.text),
    };
    commands.trigger(match copied {
        Ok(()) => Notice::info(format!("Copied the {}", request.what)),
        Err(error) => Notice::warning(format!("Cannot copy: {error}")),
    });
}

fn paste(
    _: On<PasteRequested>,
    mut clipboard: AnyClipboard,
    grid: Option<Res<Grid>>,
    mut moves: MessageWriter<MoveRequested>,
    mut commands: Commands,
) {
    let text = match &clipboard.private {
        Some(private) => private.0.clone(),
        None => {
            clipboard.system.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default()
        }
    };
    if text.trim().is_empty() {
        return commands.trigger(Notice::warning("There is no text on the clipboard"));
    }
    let Some(lurd) = as_moves(&text) else {
        return commands.queue(import_pack(Source::Memory {
            name: "Pasted levels".into(),
            bytes: text.into_bytes().into(),
        }));
    };
    let Some(grid) = grid.filter(|grid| grid.role == Role::Player && !grid.is_won()) else {
        return commands.trigger(Notice::warning(
            "Moves can be pasted only into a level that is being played",
        ));
    };
    let checked = lurd.map_err(|error| error.to_string()).and_then(|lurd| {
        let replay =
            Replay::from_position(grid.level(), grid.position().clone(), lurd.directions());
        replay.illegal.map_or(Ok(lurd), |illegal| Err(illegal.to_string()))
    });
    match checked {
        Ok(lurd) => {
            moves.write_batch(MoveRequested::path(lurd.directions(), true));
            commands.close_menus();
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
