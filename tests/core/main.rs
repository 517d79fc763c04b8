//! Everything that needs no engine: `cargo test --no-default-features` runs it in seconds.

mod archives;
mod boards;
mod bundled;
mod command_line;
mod limits;
mod round_trips;
mod rules;
#[cfg(target_os = "linux")]
mod saves;
mod solver;
mod strategies;
#[path = "../support/mod.rs"]
mod support;
mod titles;
mod ways_of_saving;

use sokoban::formats::{Pack, read_pack};

fn read(text: impl AsRef<[u8]>) -> Pack {
    read_pack("test", text.as_ref()).unwrap()
}

/// Each board in the standard alphabet, or else what is wrong with it.
fn boards(pack: &Pack) -> Vec<String> {
    let board = |entry: &sokoban::formats::Entry| match &entry.level {
        Ok(level) => level.draft().rows().join("\n") + "\n",
        Err(refusal) => refusal.fault.to_string(),
    };
    pack.entries.iter().map(board).collect()
}

fn titles(pack: &Pack) -> Vec<&str> {
    pack.entries.iter().map(|entry| entry.title.as_str()).collect()
}
