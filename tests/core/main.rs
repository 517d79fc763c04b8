//! Everything that needs no engine: `cargo test --no-default-features` runs it in seconds.

mod archives;
mod backups;
mod boards;
mod bundled;
mod command_line;
mod explain;
mod fuzz_findings;
mod generator;
mod hints;
mod large_boards;
mod layers;
mod letslogic;
mod limits;
mod messages;
mod misread;
mod optimizer;
mod other_programs;
mod round_trips;
mod routes;
mod rules;
mod saved_games;
#[cfg(target_os = "linux")]
mod saves;
mod solver;
mod strategies;
#[path = "../support/mod.rs"]
#[expect(dead_code, reason = "the game's tests use the rest")]
mod support;
mod titles;
mod ways_of_saving;

use sokoban::formats::{Pack, read_pack};
use sokoban::puzzle::{Level, Square, Tile};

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

/// The pairs of boards that differ only by a turn, a flip, or where the man starts.
fn twins(boards: &[String]) -> Vec<(usize, usize)> {
    let views = |board: &String| {
        let level: Level = board.parse().unwrap();
        let crates: Vec<_> = level.crates().collect();
        let view = |turn: usize| {
            let place = |(at, tile): (Square, Tile)| {
                let (x, y) = if turn & 1 == 0 { (at.column, at.row) } else { (at.row, at.column) };
                let (x, y) =
                    (if turn & 2 == 0 { x } else { -x }, if turn & 4 == 0 { y } else { -y });
                tile.is_walkable().then(|| (x, y, tile == Tile::Goal, crates.contains(&at)))
            };
            let mut floor: Vec<_> = level.tiles().filter_map(place).collect();
            floor.sort();
            floor.iter().map(|at| (at.0 - floor[0].0, at.1 - floor[0].1, at.2, at.3)).collect()
        };
        (0..8).map(view).collect::<Vec<Vec<_>>>()
    };
    let all: Vec<_> = boards.iter().map(views).collect();
    let pairs = (0..all.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    pairs.filter(|&(earlier, later)| all[earlier].contains(&all[later][0])).collect()
}
