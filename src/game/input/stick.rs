//! Makes an analogue stick into four directions, one at a time.

use bevy::prelude::*;

use crate::puzzle::Direction;

/// The stick lets go at this share of the tilt that engaged it.
const RELEASE: f32 = 0.7;
/// How far the other axis must lead to take over. Without a lead, a diagonal would zigzag.
const LEAD: f32 = 1.5;

#[derive(Clone, Copy)]
pub(super) enum Axis {
    X,
    Y,
}

/// The two axes of one report arrive apart, so they are judged together, by [`Stick::settle`].
#[derive(Default)]
pub(super) struct Stick {
    tilt: Vec2,
    unsettled: [bool; 2],
    engaged: Option<Direction>,
}

impl Stick {
    pub(crate) fn set(&mut self, axis: Axis, value: f32) {
        self.tilt[axis as usize] = value;
        self.unsettled[axis as usize] = true;
    }

    pub(crate) fn has_unsettled(&self, axis: Axis) -> bool {
        self.unsettled[axis as usize]
    }

    /// What the stick now points at, if that has changed.
    pub(crate) fn settle(&mut self, dead_zone: f32) -> Option<Option<Direction>> {
        self.unsettled = [false; 2];
        let along = |direction| match direction {
            Direction::Left => -self.tilt.x,
            Direction::Up => self.tilt.y,
            Direction::Right => self.tilt.x,
            Direction::Down => -self.tilt.y,
        };
        let strongest =
            Direction::ALL.into_iter().max_by(|&one, &other| along(one).total_cmp(&along(other)));
        let strongest = strongest.filter(|&direction| along(direction) >= dead_zone);
        let holds = |&held: &Direction| {
            along(held) > dead_zone * RELEASE
                && strongest.is_none_or(|other| along(other) < along(held) * LEAD)
        };
        let engaged = self.engaged.filter(holds).or(strongest);
        (std::mem::replace(&mut self.engaged, engaged) != engaged).then_some(engaged)
    }
}
