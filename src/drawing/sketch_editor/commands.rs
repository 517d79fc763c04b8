//! What is done to the selection, or to the whole board.

use super::SketchEditor;
use crate::drawing::area::Area;
use crate::drawing::brush::Tool;
use crate::drawing::gesture::Selection;
use crate::drawing::sketch::{Flip, Sketch};

impl SketchEditor {
    pub(crate) fn wall_in(&mut self) {
        self.release();
        let mut sketch = (*self.settled).clone();
        sketch.wall_in();
        self.change(sketch);
    }

    /// The selection, or else everything.
    pub(crate) fn flip(&mut self, flip: Flip) {
        self.release();
        let flipped = |Selection { area, lifted, beneath }| Selection {
            area: Area::between(flip.of(area.min, area), flip.of(area.max, area)),
            lifted: lifted.moved(|square| flip.of(square, area)),
            beneath,
        };
        if let Some(selection) = self.selection.take() {
            self.lay_down(flipped(selection));
        } else if let Some(area) = self.settled.bounds() {
            self.replace(flipped(Selection::of(area, &self.settled)).lifted);
        }
    }

    pub(crate) fn select_all(&mut self) {
        self.release();
        self.tool = Tool::Select;
        self.selection = self.settled.bounds().map(|area| Selection::of(area, &self.settled));
    }

    /// The selection with its floor marked, or else the board as a file has it. It is cropped.
    pub(crate) fn copy(&mut self) -> String {
        self.release();
        let rows = match &self.selection {
            Some(selection) => selection.lifted.to_rows(),
            None => self.settled.draft().map(|draft| draft.rows()).unwrap_or_default(),
        };
        rows.into_iter().map(|row| row + "\n").collect()
    }

    /// At the cursor. It stays selected, so that it can be moved off whatever it covers.
    pub(crate) fn paste(&mut self, part: Sketch) {
        self.release();
        let Some(area) = part.bounds() else { return };
        let selection = Selection { area, lifted: part, beneath: (*self.settled).clone() };
        self.tool = Tool::Select;
        self.lay_down(selection.moved_by(self.cursor.seen_from(area.min)));
    }

    /// As one step, which can be undone.
    pub(crate) fn replace(&mut self, sketch: Sketch) {
        self.release();
        self.change(sketch);
        self.fit_sheet();
    }
}
