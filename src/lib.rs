//! A Sokoban game, and the engine-free parts that it stands on.
//!
//! [`puzzle`], [`formats`] and [`solver`] are the supported library:
//!
//! ```
//! use sokoban::formats::read_pack;
//! use sokoban::puzzle::{Attempt, Direction};
//!
//! let pack = read_pack("tiny", b"#####\n#.o@#\n#####\n")?;
//! let (_, level) = pack.playable().next().expect("one level");
//! let mut attempt = Attempt::new(level.clone());
//! attempt.step(Direction::Left)?;
//! assert!(attempt.position().is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, unreachable_pub)]
// The build with the game finds what is really unused.
#![cfg_attr(not(feature = "gui"), expect(dead_code, unused_imports, reason = "much is the game's"))]

#[cfg(not(target_family = "wasm"))]
pub mod cli;
mod drawing;
pub mod formats;
#[cfg(feature = "gui")]
mod game;
mod generator;
#[cfg(any(feature = "gui", not(target_family = "wasm")))]
mod letslogic;
#[cfg(any(feature = "gui", not(target_family = "wasm")))]
mod locale;
pub mod puzzle;
mod search;
#[cfg(feature = "gui")]
mod skin;
pub mod solver;
#[cfg(any(feature = "gui", not(target_family = "wasm")))]
mod store;
#[cfg(feature = "gui")]
mod text;
mod wording;
#[cfg(all(target_family = "wasm", not(feature = "gui")))]
mod worker;

/// What the program does in a browser. Not a supported interface.
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub fn start_in_browser() {
    #[cfg(feature = "gui")]
    game::run();
}

/// Answers a search that the game has put as text. Not a supported interface.
#[cfg(target_family = "wasm")]
#[doc(hidden)]
pub fn answer_search(question: &str, control: solver::Control) -> Result<String, String> {
    search::answer(question, control).map_err(|error| error.to_string())
}

/// For this package's own tests and benchmarks. Not a supported interface.
#[cfg(any(feature = "gui", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod testing {
    #[cfg(all(feature = "gui", feature = "testing"))]
    pub use crate::game::headless::{Area, Headless, Setup};
    #[cfg(feature = "testing")]
    pub use crate::store::testing::{RunningCopy, read_saves, solution_in_any_pack};
    pub use crate::store::{Folders, LevelProgress, ProgressStore};

    /// Whether a backward game is complete, as `verify` would say.
    #[cfg(feature = "testing")]
    pub fn replay_backward(level: &crate::puzzle::Level, game: &crate::formats::Recording) -> bool {
        crate::formats::BackwardReplay::new(level, game.text()).is_complete
    }
}
