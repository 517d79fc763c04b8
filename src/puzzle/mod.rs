//! The rules of Sokoban. This module knows nothing of files or of the engine.
//!
//! A [`Draft`] becomes a [`Level`] through one checked constructor. A [`Position`] on that level
//! applies the rules, and an [`Attempt`] adds undo and redo.

mod attempt;
mod direction;
mod draft;
mod enclosure;
mod fingerprint;
mod level;
mod loops;
mod paths;
mod position;
mod replay;
mod square;

pub use attempt::{Attempt, Change};
pub(crate) use attempt::{Origin, Record};
pub use direction::Direction;
pub use draft::{Cell, Draft, MAX_SIDE};
pub use fingerprint::Fingerprint;
pub use level::{Level, LevelError, Tile};
pub(crate) use paths::{CrateRoutes, walk_to};
pub use position::{Blocked, CrateId, Move, Position};
pub use replay::{IllegalMove, Replay, Score, Solution};
pub use square::Square;
pub(crate) use square::SquareMap;
