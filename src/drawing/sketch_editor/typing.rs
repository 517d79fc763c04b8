//! Typing a board, as in a text editor.

use super::SketchEditor;
use crate::puzzle::{Cell, Direction};

impl SketchEditor {
    /// Writes at the cursor, and moves it right. Spaces that only indent a row stay blank.
    pub(crate) fn write(&mut self, cell: Cell) {
        self.release();
        let mut sketch = (*self.settled).clone();
        let indents =
            cell == Cell::Empty && sketch.get(self.cursor.step(Direction::Left)).is_none();
        if cell.has_man() {
            sketch.remove_men();
            sketch.set(self.cursor, Some(cell));
        } else {
            for at in self.images(self.cursor) {
                sketch.set(at, if indents { None } else { Some(cell) });
            }
        }
        self.change(sketch);
        self.margin.get_or_insert(self.cursor.column);
        self.type_towards(Direction::Right);
    }

    pub(crate) fn next_row(&mut self) {
        self.release();
        self.cursor.column = self.margin.unwrap_or(self.cursor.column);
        self.step(Direction::Down);
    }

    /// Moves the cursor left, and rubs out what is there.
    pub(crate) fn backspace(&mut self) {
        self.release();
        if self.selection.is_none() {
            self.type_towards(Direction::Left);
        }
        self.erase();
        self.release();
    }

    fn type_towards(&mut self, direction: Direction) {
        let margin = self.margin;
        self.step(direction);
        self.margin = margin;
    }
}
