//! `cargo bench --no-default-features --bench core`

#[path = "../tests/support/mod.rs"]
#[expect(dead_code, reason = "the core tests use the rest")]
mod support;

use std::process::Stdio;
use std::sync::Arc;

use divan::Bencher;
use sokoban::formats::read_pack;
use sokoban::puzzle::{CrateRoutes, Direction, Position, Solution};
use sokoban::solver::{Explanation, KnownSolution, Options, Verdict, explain, solve};
use sokoban::testing::{Folders, LevelProgress, ProgressStore, solution_in_any_pack};
use support::{Home, bundled_packs, empty_room, many_levels};

fn main() {
    divan::main();
}

/// The built binary, from start to exit.
#[divan::bench(args = [5_000, 50_000], sample_count = 5)]
fn check_levels(bencher: Bencher, levels: usize) {
    let home = Home::new();
    home.write("pack.sok", many_levels(levels).join("\n"));
    bencher.bench_local(|| {
        let status =
            home.sokoban().args(["check", "pack.sok", "--json"]).stdout(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()));
    });
}

/// Indexes the solutions of the campaign, and of Debian's `cavepacker-data` if it is installed.
#[cfg(unix)]
#[divan::bench(sample_count = 5)]
fn index_solutions(bencher: Bencher) {
    let home = Home::new();
    let shared = std::env::var_os("XDG_DATA_DIRS").unwrap_or_else(|| "/usr/share".into());
    std::os::unix::fs::symlink(
        std::env::split_paths(&shared).last().unwrap(),
        home.path().join("share"),
    )
    .unwrap();
    let level = support::ROOM.parse().unwrap();
    bencher.bench_local(|| solution_in_any_pack(&level, &Folders::under(home.path())));
}

/// One durable save, with this many levels saved before it.
#[divan::bench(args = [1_000, 10_000], sample_count = 200)]
fn save_among_levels(bencher: Bencher, levels: usize) {
    let home = Home::new();
    let store = ProgressStore::new(&Folders::under(home.path()));
    let pack = read_pack("pack", many_levels(levels).join("\n").as_bytes()).unwrap();
    let save = |index: usize| {
        let mut progress = LevelProgress::new(&pack, index).unwrap();
        let level = pack.entries[index].level.as_ref().unwrap();
        progress
            .add_solution(&Arc::new(Solution::verify(level, &[Direction::Right]).unwrap()), false);
        store.save(&progress, &mut Vec::new()).unwrap();
    };
    (0..levels).for_each(save);
    let mut next = (0..levels).cycle();
    bencher.bench_local(|| next.next().map(save));
}

/// One crate from corner to corner. Each side has four times the area of the one before.
#[divan::bench(args = [125, 250, 500], sample_count = 10)]
fn solve_empty_room(bencher: Bencher, side: usize) {
    let level = empty_room(side);
    let start = Position::start(&level);
    bencher.bench_local(|| {
        assert!(matches!(solve(&level, &start, &Options::default()), Verdict::Solved(_)));
    });
}

/// Everywhere that the crate of that room can be pushed.
#[divan::bench(args = [125, 250, 500], sample_count = 10)]
fn pick_up_crate(bencher: Bencher, side: usize) {
    let level = empty_room(side);
    let start = Position::start(&level);
    bencher.bench_local(|| CrateRoutes::new(&level, &start, start.crates()[0]));
}

/// One sample for each level of the first six worlds, from its start and with its par, as the command has it.
#[divan::bench(sample_count = 205, sample_size = 1)]
fn explain_the_small_levels(bencher: Bencher) {
    let mut entries = bundled_packs().into_iter().take(6).flat_map(|pack| pack.entries).cycle();
    let prepare = || {
        let entry = entries.next().unwrap();
        let level = entry.level.clone().unwrap();
        let (start, par) = (Position::start(&level), entry.solutions().next().unwrap().1);
        ([KnownSolution::new(&level, &start, &par.directions())], start, level)
    };
    bencher.with_inputs(prepare).bench_local_values(|(known, start, level)| {
        assert!(matches!(
            explain(&level, &start, &known, &Options::default()),
            Explanation::Winnable(_)
        ));
    });
}
