//! Drawing a level: all of the editor that needs no engine.
//!
//! A [`Sketch`] is what has been drawn. A [`SketchEditor`] holds one, with a cursor, the tools and undo.

mod area;
mod brush;
mod flaw;
mod gesture;
mod history;
mod sketch;
mod sketch_editor;
mod symmetry;
mod text;

pub(crate) use area::Area;
pub(crate) use brush::{Brush, Tool};
pub(crate) use flaw::{Flaw, FlawKind};
pub(crate) use sketch::{Flip, Sketch};
pub(crate) use sketch_editor::SketchEditor;
pub(crate) use symmetry::Symmetry;
pub(crate) use text::{PasteError, Pasted};
