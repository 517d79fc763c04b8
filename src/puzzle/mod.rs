//! The rules of Sokoban. This module knows nothing of files or of the engine.
//!
//! A [`Draft`] becomes a [`Level`] through one checked constructor. A [`Position`] on that level
//! applies the rules, and an [`Attempt`] adds undo and redo.

mod attempt;
mod components;
mod crate_routes;
mod direction;
mod draft;
mod enclosure;
mod error;
mod fingerprint;
mod level;
mod line;
mod meeting;
pub(crate) mod numbering;
mod position;
mod replay;
mod shortcuts;
mod square;
mod walk;

pub use attempt::{Attempt, Change};
pub(crate) use attempt::{History, Record};
pub(crate) use components::Components;
pub use direction::Direction;
pub use draft::{Cell, Draft};
pub use error::{LevelError, MAX_SIDE};
pub use fingerprint::Fingerprint;
pub use level::{Level, Tile};
pub(crate) use line::{Line, LineId, Origin, Start, Step};
pub(crate) use meeting::Meeting;
pub use position::{Blocked, CrateId, Move, Position};
pub use replay::{IllegalMove, Replay, Score, Solution};
pub(crate) use shortcuts::Shortcut;
pub use square::Square;
pub(crate) use square::SquareMap;
pub(crate) use walk::{Push, Reach, play_pushes, shift_crates};

// For the game, and public only so that tests reach them without the engine. Not supported.
#[doc(hidden)]
pub use {crate_routes::CrateRoutes, walk::walk_to};
