//! What a button or a menu can ask of the easel.

use bevy::prelude::*;

use super::drafts::{Editor, OpenEditor, take_words};
use crate::drawing::{Brush, Flip, Pasted, Sketch, Symmetry, Tool};
use crate::formats::{limits::MAX_SIDE, plain_text};
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::platform::CopyText;
use crate::game::states::{Turn, TurnSystems};
use crate::store::packs::own::Slot;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit).add_systems(
        Turn,
        tell_of_limit.run_if(resource_exists::<Editor>).in_set(TurnSystems::React),
    );
}

#[derive(Event, Clone)]
pub(crate) enum Edit {
    Brush(Brush),
    Tool(Tool),
    Symmetry(Symmetry),
    Undo,
    Redo,
    Cancel,
    NextRow,
    Backspace,
    WallIn,
    Flip(Flip),
    SelectAll,
    Copy,
    Cut,
    Paste(String),
    Replace(Sketch),
    Title(String),
    Author(String),
    /// With ` | ` between its lines.
    Notes(String),
}

fn edit(
    request: On<Edit>,
    mut editor: ResMut<Editor>,
    mut copied_part: Local<Option<String>>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    let Editor { easel, draft, .. } = &mut *editor;
    match request.event() {
        Edit::Brush(brush) => {
            easel.cancel();
            (easel.brush, easel.tool) =
                (*brush, if easel.tool == Tool::Select { Tool::Pen } else { easel.tool });
        }
        Edit::Tool(tool) => {
            easel.cancel();
            easel.tool = *tool;
        }
        Edit::Symmetry(symmetry) => easel.set_symmetry(*symmetry),
        Edit::Undo => easel.undo(),
        Edit::Redo => easel.redo(),
        Edit::Cancel => _ = easel.cancel(),
        Edit::NextRow => easel.next_row(),
        Edit::Backspace => easel.backspace(),
        Edit::WallIn => {
            let before = easel.sketch().clone();
            easel.wall_in();
            if before == *easel.sketch() {
                commands.trigger(Notice::info("There is no open floor to wall in"));
            }
        }
        Edit::Flip(flip) => easel.flip(*flip),
        Edit::SelectAll => easel.select_all(),
        Edit::Copy | Edit::Cut => {
            let (text, is_part) = (easel.copy(), easel.selected().is_some());
            if text.is_empty() {
                return commands.trigger(Notice::info("There is nothing to copy"));
            }
            if is_part && matches!(request.event(), Edit::Cut) {
                easel.erase();
            }
            *copied_part = is_part.then(|| text.clone());
            commands.trigger(CopyText { what: if is_part { "selection" } else { "board" }, text });
        }
        Edit::Paste(text) => {
            // A part that has the man in it would pass for a level.
            let is_own_part =
                copied_part.as_ref().is_some_and(|part| part.lines().eq(text.lines()));
            let own = Sketch::from_rows(text.lines()).filter(|_| is_own_part).map(Pasted::Part);
            let is_in_pack = draft.slot.as_ref().and_then(Slot::index).is_some();
            let is_unused = easel.sketch().is_blank() && !is_in_pack;
            match own.map_or_else(|| Pasted::read(text), Ok) {
                Ok(Pasted::Part(part)) => easel.paste(part),
                Ok(Pasted::Level(entry)) if is_unused => {
                    take_words(&entry, draft);
                    easel.replace(entry.draft().map(Sketch::of).unwrap_or_default());
                }
                Ok(Pasted::Level(entry)) => {
                    commands.trigger(OpenEditor::Pasted(entry));
                    commands.trigger(Notice::info(
                        "Pasted as a new draft. The last board is under My levels",
                    ));
                }
                Err(cause) => {
                    commands.trigger(Notice::warning(format!("Nothing was pasted: {cause}")))
                }
            }
            stack.open(Menu::Editor);
        }
        Edit::Replace(sketch) => easel.replace(sketch.clone()),
        Edit::Title(title) => draft.title = plain_text(title),
        Edit::Author(author) => {
            draft.author = plain_text(author);
            draft.usual_author.clone_from(&draft.author);
        }
        Edit::Notes(notes) => {
            draft.notes = Vec::from_iter(notes.split(" | ").map(plain_text)).join("\n")
        }
    }
}

fn tell_of_limit(mut editor: ResMut<Editor>, mut commands: Commands) {
    if editor.easel.has_hit_limit {
        editor.easel.has_hit_limit = false;
        commands.trigger(Notice::warning(format!(
            "A board can be at most {MAX_SIDE} x {MAX_SIDE} squares"
        )));
    }
}
