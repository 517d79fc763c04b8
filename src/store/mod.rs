//! What the player keeps: progress, settings and packs. `docs/saves.md` describes the files.
//!
//! Nothing here starts a thread, and only `disk` touches the system.

pub(crate) mod backup;
#[cfg(feature = "gui")]
mod copies;
mod disk;
mod document;
#[cfg(feature = "gui")]
mod drafts;
mod error;
mod fields;
mod folders;
pub(crate) mod packs;
mod place;
mod progress;
mod queue;
pub(crate) mod settings;
#[cfg(feature = "gui")]
pub(crate) mod skins;
mod solution_index;
pub(crate) mod testing;
mod tidy;

pub(crate) use error::StoreError;
pub use folders::Folders;
#[cfg(not(target_family = "wasm"))]
pub(crate) use progress::Bests;
pub(crate) use progress::Owner;
pub use progress::{LevelProgress, ProgressStore};
pub(crate) use tidy::tidy;
#[cfg(feature = "gui")]
pub(crate) use {
    copies::merge_copies,
    disk::Stamp,
    drafts::StoredDraft,
    place::Place,
    progress::{
        KeptLine, MOST_UNPINNED, Rating, SavedAttempt, Tally, has_own_titles, par, saved_games,
    },
    queue::{Save, SaveQueue, Written},
    solution_index::SolutionIndex,
};
