//! One small fact about the way on.

use serde::{Deserialize, Serialize};

use crate::puzzle::Square;

/// From the most surprising to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NudgeKind {
    /// The crate on this goal moves.
    LeaveGoal,
    /// A crate stands on this square, which is no goal, and one is pushed onto it again.
    ComeBack,
    /// A crate goes onto this square, which lies on no shortest route to a free goal.
    Visit,
    /// A crate is pushed onto this square, which is no goal, and the next push moves another.
    Park,
    /// With a wall in this doorway, the position would be lost.
    KeepOpen,
    /// The last push is onto this goal.
    FillLast,
    /// The first of these goals is filled for good before the others.
    FillBefore,
    /// The goals are filled for good in this order. It is never proved.
    FillOrder,
}

/// A claim about the solutions from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nudge {
    /// What it claims.
    pub kind: NudgeKind,
    /// It is about the first of them. There is at least one.
    pub squares: Vec<Square>,
    /// It holds of every solution. Otherwise it is known to hold of one.
    pub is_proved: bool,
}
