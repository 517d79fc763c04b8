//! A sketch that is being worked on.

mod commands;
mod typing;

use std::sync::Arc;

use super::area::Area;
use super::brush::{Brush, Tool};
use super::gesture::{Gesture, Kind, Selection};
use super::history::History;
use super::sketch::Sketch;
use super::symmetry::Symmetry;
use crate::puzzle::{Cell, Direction, Square};

/// The least side of the sheet.
const LEAST_SHEET: i16 = 9;
/// The cursor goes no further from the origin, so that no sum of squares overflows.
const FURTHEST: i16 = 4000;

#[derive(Clone)]
pub(crate) struct SketchEditor {
    pub brush: Brush,
    pub tool: Tool,
    /// Set whenever a change is refused for its size.
    pub has_hit_limit: bool,
    /// With the gesture that is under way. It is replaced whenever it changes.
    shown: Arc<Sketch>,
    /// Without that gesture.
    settled: Arc<Sketch>,
    history: History,
    gesture: Option<Gesture>,
    selection: Option<Selection>,
    cursor: Square,
    /// The column that Enter returns to: where typing began, until the cursor is taken to another row.
    margin: Option<i16>,
    symmetry: Symmetry,
    /// Symmetry is about its middle.
    frame: Area,
    sheet: Area,
}

impl SketchEditor {
    pub(crate) fn new(sketch: Sketch) -> Self {
        let cursor = sketch.bounds().map_or(Square::new(0, 0), |area| area.min);
        let (sheet, sketch) = (sheet_for(&sketch), Arc::new(sketch));
        Self {
            brush: Brush::Wall,
            tool: Tool::Pen,
            has_hit_limit: false,
            shown: sketch.clone(),
            settled: sketch,
            history: History::default(),
            gesture: None,
            selection: None,
            cursor,
            margin: None,
            symmetry: Symmetry::Off,
            frame: sheet,
            sheet,
        }
    }

    pub(crate) fn sketch(&self) -> &Arc<Sketch> {
        &self.shown
    }

    pub(crate) fn cursor(&self) -> Square {
        self.cursor
    }

    /// What should be in view. It grows only between gestures, and so never slides under a pointer.
    pub(crate) fn sheet(&self) -> Area {
        self.sheet
    }

    pub(crate) fn symmetry(&self) -> (Symmetry, Area) {
        (self.symmetry, self.frame)
    }

    /// About the middle of what is drawn now.
    pub(crate) fn set_symmetry(&mut self, symmetry: Symmetry) {
        (self.symmetry, self.frame) = (symmetry, self.settled.bounds().unwrap_or(self.sheet));
    }

    pub(crate) fn selected(&self) -> Option<Area> {
        match &self.gesture {
            Some(gesture @ Gesture { kind: Kind::Selecting, .. }) => Some(gesture.area()),
            Some(gesture @ Gesture { kind: Kind::Carrying(selection), .. }) => {
                Some(selection.area.moved_by(gesture.offset()))
            }
            _ => self.selection.as_ref().map(|selection| selection.area),
        }
    }

    /// False while a gesture has changed the sketch, and may change it further.
    pub(crate) fn is_settled(&self) -> bool {
        Arc::ptr_eq(&self.shown, &self.settled)
    }

    pub(crate) fn is_pressed(&self) -> bool {
        self.gesture.is_some()
    }

    /// Whether the gesture has a second end, which has not been chosen yet.
    pub(crate) fn is_anchored(&self) -> bool {
        self.gesture.as_ref().is_some_and(|gesture| {
            !gesture.has_moved
                && !matches!(gesture.kind, Kind::Stroke(..) | Kind::Piece { removes: true, .. })
        })
    }

    /// Takes the gesture under way along.
    pub(crate) fn point_at(&mut self, Square { column, row }: Square) {
        let to = Square::new(column.clamp(-FURTHEST, FURTHEST), row.clamp(-FURTHEST, FURTHEST));
        if let Some(mut gesture) = self.gesture.clone() {
            gesture.drag(to);
            if gesture.area().is_too_large()
                || !self.show(gesture.applied(&self.settled, |at| self.images(at)))
            {
                self.has_hit_limit = true;
                return;
            }
            self.gesture = Some(gesture);
        }
        self.margin = match self.margin {
            Some(margin) if to.row == self.cursor.row => Some(margin.min(to.column)),
            _ => None,
        };
        self.cursor = to;
    }

    pub(crate) fn step(&mut self, direction: Direction) {
        self.point_at(self.cursor.step(direction));
        self.grow_sheet();
    }

    /// Begins a gesture at the cursor, with the tool and the brush.
    pub(crate) fn press(&mut self) {
        let (brush, cell) = (self.brush, self.settled.get(self.cursor).unwrap_or(Cell::Empty));
        let selection =
            self.selection.take().filter(|selection| selection.area.contains(self.cursor));
        let top =
            [Brush::Man, Brush::Crate, Brush::Goal].into_iter().find(|piece| piece.is_on(cell));
        self.begin(match (self.tool, selection, top) {
            (Tool::Select, Some(selection), _) => Kind::Carrying(selection),
            (Tool::Select, None, Some(piece)) => Kind::Piece { piece, removes: false },
            (Tool::Select, None, None) => Kind::Selecting,
            (Tool::Pen, ..) if brush.is_on(cell) => Kind::Piece { piece: brush, removes: true },
            (Tool::Pen, ..) => Kind::Stroke(brush, Vec::new()),
            (Tool::Line, ..) => Kind::Line(brush),
            (Tool::Rectangle, ..) => Kind::Rectangle(brush),
        });
    }

    /// Clears the selection, or else begins to rub out at the cursor.
    pub(crate) fn erase(&mut self) {
        self.release();
        match self.selection.take() {
            Some(selection) => self.change(selection.beneath),
            None => self.begin(Kind::Stroke(Brush::Eraser, Vec::new())),
        }
    }

    /// Begins to select at the cursor, unless something has been begun.
    pub(crate) fn begin_selecting(&mut self) {
        if self.gesture.is_none() {
            self.tool = Tool::Select;
            self.begin(Kind::Selecting);
        }
    }

    pub(crate) fn release(&mut self) {
        let Some(gesture) = self.gesture.take() else { return };
        let (mut sketch, mut selection) = ((*self.shown).clone(), None);
        match &gesture.kind {
            Kind::Selecting if gesture.has_moved => {
                selection = Some(Selection::of(gesture.area(), &sketch))
            }
            Kind::Carrying(carried) => selection = Some(carried.moved_by(gesture.offset())),
            Kind::Piece { piece, removes: true } if !gesture.has_moved => {
                for square in self.images(gesture.from) {
                    let cell = sketch.get(square);
                    sketch.set(
                        square,
                        cell.map(
                            |cell| if piece.is_on(cell) { piece.lifted_off(cell) } else { cell },
                        ),
                    );
                }
            }
            _ => {}
        }
        self.change(sketch);
        self.selection = selection;
    }

    /// Takes back the gesture under way, or else lets go of the selection. False if there is neither.
    pub(crate) fn cancel(&mut self) -> bool {
        self.shown = self.settled.clone();
        self.gesture.take().is_some() || self.selection.take().is_some()
    }

    pub(crate) fn undo(&mut self) {
        if !(self.is_pressed() && self.cancel()) {
            self.travel(History::undo);
        }
    }

    pub(crate) fn redo(&mut self) {
        self.travel(History::redo);
    }

    fn images(&self, square: Square) -> Vec<Square> {
        self.symmetry.images(square, self.frame)
    }

    fn begin(&mut self, kind: Kind) {
        self.selection = None;
        self.gesture = Some(Gesture { kind, from: self.cursor, to: self.cursor, has_moved: false });
        self.point_at(self.cursor);
    }

    fn lay_down(&mut self, selection: Selection) {
        self.change(selection.laid_down());
        self.selection = if self.has_hit_limit { None } else { Some(selection) };
    }

    /// False if it is too large.
    fn show(&mut self, mut sketch: Sketch) -> bool {
        let fits = !sketch.bounds().is_some_and(Area::is_too_large);
        if fits {
            sketch.fill_rooms();
            if sketch != *self.shown {
                self.shown = Arc::new(sketch);
            }
        }
        fits
    }

    fn change(&mut self, sketch: Sketch) {
        self.has_hit_limit |= !self.show(sketch);
        self.history.record(&self.settled, &self.shown);
        (self.settled, self.selection) = (self.shown.clone(), None);
        self.grow_sheet();
    }

    fn travel(&mut self, step: fn(&mut History, &mut Sketch)) {
        self.release();
        let mut sketch = (*self.settled).clone();
        step(&mut self.history, &mut sketch);
        self.shown = Arc::new(sketch);
        (self.settled, self.selection) = (self.shown.clone(), None);
        self.grow_sheet();
        let (snug, sheet) = (sheet_for(&self.settled), self.sheet);
        if sheet.width() > 2 * snug.width() || sheet.height() > 2 * snug.height() {
            self.fit_sheet();
        }
    }

    fn grow_sheet(&mut self) {
        let drawn = self.shown.bounds().map_or(self.sheet, |area| area.grown(1, 1));
        self.sheet = self.sheet.with(drawn).with(Area::of(self.cursor));
    }

    fn fit_sheet(&mut self) {
        self.sheet = sheet_for(&self.settled);
        if !self.sheet.contains(self.cursor) {
            self.point_at(self.sheet.grown(-1, -1).min);
        }
    }
}

/// With a blank square all round, to draw on.
fn sheet_for(sketch: &Sketch) -> Area {
    let blank = Area::between(Square::new(0, 0), Square::new(LEAST_SHEET - 3, LEAST_SHEET - 3));
    let drawn = sketch.bounds().unwrap_or(blank);
    let margin = |side: i16| ((LEAST_SHEET - side) / 2).max(1);
    drawn.grown(margin(drawn.width()), margin(drawn.height()))
}
