//! Boards of the largest size. Work is counted here; `benches/core.rs` times it.

use std::thread;

use sokoban::puzzle::{CrateRoutes, Level, MAX_SIDE, Position, Replay, Square};
use sokoban::solver::solve;

use crate::solver::{patient, pushes};
use crate::support::{Home, empty_room, walled_room};

/// The pushes of the solution, if there is one, and the positions that the search looked at.
fn solved(level: &Level, fewest_pushes: bool) -> (Option<usize>, u64) {
    let (start, mut options) = (Position::start(level), patient());
    options.fewest_pushes = fewest_pushes;
    (pushes(level, &start, solve(level, &start, &options)), options.control.positions())
}

#[test]
fn one_crate_crosses_an_empty_room_with_hardly_a_wrong_push() {
    for side in [60, MAX_SIDE] {
        for fewest_pushes in [false, true] {
            let (pushes, positions) = solved(&empty_room(side), fewest_pushes);
            assert_eq!(pushes, Some(2 * (side - 4)));
            assert!(positions <= 4 * side as u64, "{positions} positions at {side}");
        }
    }
}

#[test]
fn several_crates_cross_a_room_of_pillars() {
    let level = walled_room(200, |column, row| match (column, row) {
        (1, 1) => '@',
        (3 | 7 | 11, 3) => '$',
        (187 | 191 | 195, 195) => '.',
        _ if column % 4 == 1 && row % 4 == 1 => '#',
        _ => ' ',
    });
    assert_eq!(solved(&level, true).0, Some(3 * (184 + 192)));
    assert!(solved(&level, false).0.is_some());
}

#[test]
fn a_large_level_is_proved_unsolvable() {
    // The crate can enter the corridor, but the man can never get behind it at the bend.
    let level = walled_room(80, |column, row| match (column, row) {
        (1, 1) => '@',
        (2, 2) => '$',
        (74, 42) => '.',
        (70..=74, 40) | (74, 39 | 41) => ' ',
        (70.., _) => '#',
        _ => ' ',
    });
    assert_eq!([solved(&level, false).0, solved(&level, true).0], [None; 2]);
}

#[test]
fn the_command_solves_the_largest_room_unless_the_memory_limit_cannot_hold_it() {
    let home = Home::new();
    home.write("room.sok", empty_room(MAX_SIDE).draft().rows().join("\n"));
    let row = |limit| {
        let run =
            home.run(&format!("solve room.sok --json --time-limit 600 --memory-limit {limit}"));
        run.rows().remove(0)
    };
    assert_eq!(row(64)["pushes"], 2 * (MAX_SIDE - 4));
    assert_eq!(row(32)["status"], "gave_up");
    assert!(home.run("solve --help").out.contains("a large pack takes"));
}

#[test]
fn the_routes_of_a_crate_are_found_on_one_thread_and_read_on_another() {
    let level = empty_room(MAX_SIDE);
    let (start, goal) = (Position::start(&level), Square::new(498, 498));
    let find = || CrateRoutes::new(&level, &start, start.crates()[0]);
    let routes = thread::scope(|scope| scope.spawn(find).join().unwrap());
    let read = || routes.moves_to(&level, &start, goal).unwrap();
    let moves = thread::scope(|scope| scope.spawn(read).join().unwrap());
    // One step to get behind the crate, and two to go round it at the only turn.
    assert_eq!(moves.len(), 2 * (MAX_SIDE - 4) + 3);
    let directions: Vec<_> = moves.iter().map(|made| made.direction).collect();
    assert!(Replay::new(&level, &directions).solves());
}
