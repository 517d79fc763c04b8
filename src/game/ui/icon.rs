use bevy::prelude::*;

const COLUMNS: u32 = 8;
const CELL: f32 = 128.0;

/// The cells of `interface/icons.png`, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub(crate) enum Icon {
    Star, HollowStar, Tick, Cross, Circle, Square, Triangle, Menu,
    View, Plus, Minus, DpadUp, DpadRight, DpadDown, DpadLeft, Left,
    Right, Play, Pause, Folder, File, Warning, Helped, Begun,
    Eraser, Pen, Line, Select, Medal, Flame, Swipe, Dpad,
    Map, Calendar, Endless, More, Face, Hair, Pad,
}

impl Icon {
    pub(crate) fn pixels(self) -> Rect {
        let corner = UVec2::new(self as u32 % COLUMNS, self as u32 / COLUMNS).as_vec2() * CELL;
        Rect::from_corners(corner, corner + CELL)
    }
}
