//! What the player keeps: progress, settings and packs. `docs/saves.md` describes the files.
//!
//! Nothing here starts a thread, and only `disk` touches the system.

pub(crate) mod backup;
mod copies;
mod disk;
mod document;
mod drafts;
mod error;
mod fields;
mod folders;
pub(crate) mod packs;
mod place;
mod progress;
mod queue;
pub(crate) mod settings;
pub(crate) mod site_key;
pub(crate) mod skins;
mod solution_index;
#[cfg(feature = "testing")]
pub(crate) mod testing;
mod tidy;

pub(crate) use copies::merge_copies;
pub(crate) use disk::Stamp;
pub(crate) use drafts::StoredDraft;
pub(crate) use error::{Damage, StoreError};
pub use folders::Folders;
pub(crate) use place::Place;
#[cfg(not(target_family = "wasm"))]
pub(crate) use progress::Bests;
pub(crate) use progress::{
    Challenge, KeptLine, MOST_UNPINNED, Owner, Rating, SavedAttempt, Tally, has_own_titles, par,
    saved_games,
};
pub use progress::{LevelProgress, ProgressStore};
pub(crate) use queue::{Save, SaveQueue, Written};
pub(crate) use solution_index::SolutionIndex;
pub(crate) use tidy::tidy;
