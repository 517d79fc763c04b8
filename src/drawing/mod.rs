//! Drawing a level: all of the editor that needs no engine.
//!
//! A [`Sketch`] is what has been drawn. An [`Easel`] holds one, with a cursor, the tools and undo.

mod area;
mod brush;
mod easel;
mod flaw;
mod gesture;
mod history;
mod sketch;
mod symmetry;
mod text;

pub(crate) use area::Area;
pub(crate) use brush::{Brush, Tool};
pub(crate) use easel::Easel;
pub(crate) use flaw::Flaw;
pub(crate) use sketch::{Flip, Sketch};
pub(crate) use symmetry::Symmetry;
pub(crate) use text::Pasted;
