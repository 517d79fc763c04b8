//! The generator's judgement, for a level of any size that the player has drawn.
//!
//! The rooms of endless mode fit in one machine word. These do not, and so have searches of their own.

mod floor;
mod harder;
mod survey;
mod tree;
mod trim;

pub(crate) use harder::{HarderStart, harder_starts};
pub(crate) use survey::{Survey, survey};
pub(crate) use trim::trimmed;
