//! What fingers can do.

use bevy::prelude::*;

/// Points are in logical pixels. Each touch is a `Began`, perhaps more, and then a `Lifted` or a
/// `Cancelled`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    Began(Vec2),
    /// The finger has stayed where it began.
    Held(Vec2),
    Dragged {
        from: Vec2,
        to: Vec2,
    },
    /// A tap, unless it has been dragged.
    Lifted {
        at: Vec2,
        is_tap: bool,
    },
    /// By the system, or by a second finger.
    Cancelled,
    /// Two fingers: the point between them went `from`, `to`, and they parted by that factor.
    Pinched {
        from: Vec2,
        to: Vec2,
        spread: f32,
    },
}
