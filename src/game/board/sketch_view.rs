//! What the editor asks the board to show.

use std::sync::Arc;

use bevy::prelude::*;

use crate::drawing::{Area, Sketch};
use crate::puzzle::Square;

/// While it exists, it is shown in place of the grid.
#[derive(Resource, Clone)]
pub(crate) struct SketchView {
    pub sketch: Arc<Sketch>,
    /// What is fitted to the window.
    pub sheet: Area,
    /// What is kept in view when zoomed in.
    pub followed: Square,
}
