//! What a press does as it is dragged, up to its release.

use super::area::{Area, line};
use super::brush::Brush;
use super::sketch::Sketch;
use crate::puzzle::{Cell, Square};

#[derive(Clone)]
pub(super) struct Gesture {
    pub kind: Kind,
    pub from: Square,
    pub to: Square,
    pub has_moved: bool,
}

#[derive(Clone)]
pub(super) enum Kind {
    /// With the squares so far.
    Stroke(Brush, Vec<Square>),
    Line(Brush),
    Rectangle(Brush),
    Selecting,
    /// If it is let go without having moved, it may be taken off the board.
    Piece {
        piece: Brush,
        removes: bool,
    },
    Carrying(Selection),
}

#[derive(Clone)]
pub(super) struct Selection {
    pub area: Area,
    pub lifted: Sketch,
    /// The rest, with whatever the selection has come to cover.
    pub beneath: Sketch,
}

impl Selection {
    pub(super) fn of(area: Area, sketch: &Sketch) -> Self {
        Self { area, lifted: sketch.part(area), beneath: sketch.without(area) }
    }

    pub(super) fn moved_by(&self, offset: Square) -> Self {
        let lifted = self.lifted.moved(|square| square.moved_by(offset));
        Self { area: self.area.moved_by(offset), lifted, beneath: self.beneath.clone() }
    }

    pub(super) fn laid_down(&self) -> Sketch {
        self.beneath.clone().under(&self.lifted)
    }
}

impl Gesture {
    pub(super) fn drag(&mut self, to: Square) {
        if let Kind::Stroke(_, squares) = &mut self.kind {
            squares.extend(line(self.to, to));
        }
        self.has_moved |= to != self.to;
        self.to = to;
    }

    pub(super) fn area(&self) -> Area {
        Area::between(self.from, self.to)
    }

    pub(super) fn offset(&self) -> Square {
        self.to.seen_from(self.from)
    }

    /// The sketch as it would be if the gesture ended here.
    pub(super) fn applied(
        &self,
        before: &Sketch,
        images: impl Fn(Square) -> Vec<Square>,
    ) -> Sketch {
        let mut sketch = before.clone();
        let (brush, squares) = match &self.kind {
            Kind::Stroke(brush, squares) => (*brush, squares.clone()),
            Kind::Line(brush) => (*brush, line(self.from, self.to)),
            Kind::Rectangle(Brush::Wall) => (Brush::Wall, self.area().outline().collect()),
            Kind::Rectangle(brush) => (*brush, self.area().squares().collect()),
            Kind::Selecting => return sketch,
            Kind::Carrying(selection) => return selection.moved_by(self.offset()).laid_down(),
            &Kind::Piece { piece, .. } => {
                sketch.set(self.from, before.get(self.from).map(|cell| piece.lifted_off(cell)));
                let is_taken = sketch.get(self.to).is_some_and(|cell| {
                    cell == Cell::Wall
                        || piece.is_on(cell)
                        || (piece != Brush::Goal && (cell.has_crate() || cell.has_man()))
                });
                sketch.paint(if is_taken { self.from } else { self.to }, piece);
                return sketch;
            }
        };
        if brush == Brush::Man {
            sketch.remove_men();
            sketch.paint(self.to, brush);
        } else {
            squares.into_iter().flat_map(images).for_each(|square| sketch.paint(square, brush));
        }
        sketch
    }
}
