//! What a button or a menu can ask of the sketch editor.

use bevy::prelude::*;

use super::drafts::{Editor, OpenEditor, take_words};
use crate::drawing::{Brush, Flip, Pasted, Sketch, Symmetry, Tool};
use crate::formats::{limits::MAX_SIDE, plain_text};
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::platform::{Copied, CopyText};
use crate::game::states::{Turn, TurnSystems};
use crate::store::packs::own::Slot;
use crate::text::tr;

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
    let Editor { sketch_editor, draft, .. } = &mut *editor;
    match request.event() {
        Edit::Brush(brush) => {
            sketch_editor.cancel();
            (sketch_editor.brush, sketch_editor.tool) = (
                *brush,
                if sketch_editor.tool == Tool::Select { Tool::Pen } else { sketch_editor.tool },
            );
        }
        Edit::Tool(tool) => {
            sketch_editor.cancel();
            sketch_editor.tool = *tool;
        }
        Edit::Symmetry(symmetry) => sketch_editor.set_symmetry(*symmetry),
        Edit::Undo => sketch_editor.undo(),
        Edit::Redo => sketch_editor.redo(),
        Edit::Cancel => _ = sketch_editor.cancel(),
        Edit::NextRow => sketch_editor.next_row(),
        Edit::Backspace => sketch_editor.backspace(),
        Edit::WallIn => {
            let before = sketch_editor.sketch().clone();
            sketch_editor.wall_in();
            if before == *sketch_editor.sketch() {
                commands.trigger(Notice::info(tr!("editor-no-open-floor")));
            }
        }
        Edit::Flip(flip) => sketch_editor.flip(*flip),
        Edit::SelectAll => sketch_editor.select_all(),
        Edit::Copy | Edit::Cut => {
            let (text, is_part) = (sketch_editor.copy(), sketch_editor.selected().is_some());
            if text.is_empty() {
                return commands.trigger(Notice::info(tr!("editor-there-is-nothing-to-copy")));
            }
            if is_part && matches!(request.event(), Edit::Cut) {
                sketch_editor.erase();
            }
            *copied_part = is_part.then(|| text.clone());
            commands.trigger(CopyText {
                what: if is_part { Copied::Selection } else { Copied::Board },
                text,
            });
        }
        Edit::Paste(text) => {
            // A part that has the man in it would pass for a level.
            let is_own_part =
                copied_part.as_ref().is_some_and(|part| part.lines().eq(text.lines()));
            let own =
                if is_own_part { Sketch::from_rows(text.lines()).map(Pasted::Part) } else { None };
            let is_in_pack = draft.slot.as_ref().and_then(Slot::index).is_some();
            let is_unused = sketch_editor.sketch().is_blank() && !is_in_pack;
            match own.map_or_else(|| Pasted::read(text), Ok) {
                Ok(Pasted::Part(part)) => sketch_editor.paste(part),
                Ok(Pasted::Level(entry)) if is_unused => {
                    take_words(&entry, draft);
                    sketch_editor.replace(entry.draft().map(Sketch::of).unwrap_or_default());
                }
                Ok(Pasted::Level(entry)) => {
                    commands.trigger(OpenEditor::Pasted(entry));
                    commands.trigger(Notice::info(tr!("editor-pasted-as-draft")));
                }
                Err(cause) => {
                    commands.trigger(Notice::warning(tr!("nothing-pasted", cause = cause)))
                }
            }
            stack.open(Menu::Editor);
        }
        Edit::Replace(sketch) => sketch_editor.replace(sketch.clone()),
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
    if editor.sketch_editor.has_hit_limit {
        editor.sketch_editor.has_hit_limit = false;
        commands.trigger(Notice::warning(tr!("editor-largest-board", side = MAX_SIDE)));
    }
}
