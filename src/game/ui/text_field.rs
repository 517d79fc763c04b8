//! One line of text being typed, on a keyboard or with a pad.
//!
//! The text is a resource, and not Bevy's `EditableText`, so that edits take their turns among the
//! other presses: "type, then Enter" must work within one frame.

use bevy::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::Block;
use crate::game::input::TextEdit;
use crate::game::notice::Notice;
use crate::text::{Phrase, tr};

/// In bytes. It is the longest path that Linux takes.
const LONGEST: usize = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TextField>().add_observer(edit);
}

#[derive(Resource, Default)]
pub(crate) struct TextField {
    text: String,
    /// In bytes, and always between two letters.
    caret: usize,
    /// What an input method shows at the caret.
    composing: String,
}

impl TextField {
    pub(crate) fn new(text: String) -> Self {
        Self { caret: text.len(), text, composing: String::new() }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// `name` is what a screen reader calls it.
    pub(crate) fn block(&self, name: Phrase) -> Block {
        let (before, after) = self.text.split_at(self.caret);
        Block::TextField {
            name,
            before: before.to_owned(),
            composing: self.composing.clone(),
            after: after.to_owned(),
        }
    }
}

fn edit(edit: On<TextEdit>, mut field: ResMut<TextField>, mut commands: Commands) {
    let TextField { text, caret, composing } = &mut *field;
    let left = *caret - text[..*caret].graphemes(true).next_back().map_or(0, str::len);
    let right = *caret + text[*caret..].graphemes(true).next().map_or(0, str::len);
    let length = match edit.event() {
        TextEdit::Insert(more) => text.len() + more.len(),
        TextEdit::Replace(all) => all.len(),
        _ => 0,
    };
    composing.clear();
    match edit.event() {
        _ if length > LONGEST => {
            commands.trigger(Notice::warning(tr!("text-too-long", limit = LONGEST)));
        }
        TextEdit::Compose(so_far) => composing.clone_from(so_far),
        TextEdit::Replace(all) => {
            *text = all.replace(char::is_control, "");
            *caret = text.len();
        }
        TextEdit::Insert(more) => {
            let more = more.replace(char::is_control, "");
            text.insert_str(*caret, &more);
            *caret += more.len();
        }
        TextEdit::DeleteBefore => {
            text.replace_range(left..*caret, "");
            *caret = left;
        }
        TextEdit::DeleteAfter => text.replace_range(*caret..right, ""),
        TextEdit::Left => *caret = left,
        TextEdit::Right => *caret = right,
        TextEdit::Start => *caret = 0,
        TextEdit::End => *caret = text.len(),
    }
}
