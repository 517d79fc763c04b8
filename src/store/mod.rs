//! What the player keeps: progress, settings and packs. `docs/saves.md` describes the files.

mod document;
mod folders;
pub mod packs;
mod place;
mod progress;
mod saver;
pub mod settings;

pub use document::StoreError;
pub use folders::Folders;
pub use place::Place;
pub use progress::{LevelProgress, ProgressStore, Rating, SavedAttempt, own_solutions, par};
pub use saver::{Report, Save, Saver};
