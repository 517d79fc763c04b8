use std::collections::HashSet;
use std::sync::Arc;

use proptest::prelude::*;
use sokoban::puzzle::{Attempt, Blocked, Direction, Level, Position, Replay, Tile};

use crate::strategies::{direction, level, seeded};
use crate::support::{ROOM, TWO_WAYS};

fn attempt(board: &str, moves: &str) -> Attempt {
    let mut attempt = Attempt::new(Arc::new(board.parse().unwrap()));
    for letter in moves.chars() {
        attempt.step(Direction::from_letter(letter).unwrap()).unwrap();
    }
    attempt
}

fn lurd(attempt: &Attempt) -> String {
    sokoban::formats::write_lurd(attempt.moves())
}

fn rows(attempt: &Attempt) -> Vec<String> {
    attempt.position().draft(attempt.level()).rows()
}

#[test]
fn one_step_left_solves_the_smallest_level() {
    let pack = crate::read("#####\n#.o@#\n#####");
    let level = pack.entries[0].level.as_ref().unwrap();
    assert!(Replay::new(level, &[Direction::Left]).solves());
}

#[test]
fn the_man_never_pushes_two_crates_or_into_a_wall() {
    let mut two = attempt("########\n#@$$ ..#\n########", "");
    assert_eq!(two.step(Direction::Right), Err(Blocked::CrateAgainstCrate));
    assert_eq!(two.step(Direction::Up), Err(Blocked::Wall));
    assert_eq!(
        attempt("#####\n#.@$#\n#####", "").step(Direction::Right),
        Err(Blocked::CrateAgainstWall)
    );
    assert_eq!((two.position().moves(), two.undo().len()), (0, 0));
}

#[test]
fn the_man_never_pulls() {
    assert_eq!(rows(&attempt("######\n# @$.#\n######", "l"))[1], "#@ $.#");
}

#[test]
fn a_man_on_the_last_goal_is_no_win() {
    assert!(!attempt("######\n#.@$ #\n######", "l").position().is_solved());
}

#[test]
fn a_man_who_starts_on_a_goal_leaves_it_behind() {
    assert_eq!(rows(&attempt("######\n# +$ #\n######", "l"))[1], "#@.$ #");
}

#[test]
fn a_level_that_starts_solved_needs_a_push() {
    let board = "######\n# @*.#\n######";
    assert!(!attempt(board, "lr").position().is_solved());
    assert!(attempt(board, "r").position().is_solved());
}

#[test]
fn a_restart_is_undone_and_redone() {
    let mut attempt = attempt(ROOM, "ruu");
    attempt.restart();
    assert_eq!(attempt.restart(), None);
    attempt.step(Direction::Down).unwrap();
    attempt.undo();
    attempt.undo();
    assert_eq!(lurd(&attempt), "Ruu");
    attempt.redo();
    attempt.redo();
    assert_eq!(lurd(&attempt), "d");
}

#[test]
fn a_push_is_undone_and_redone_with_its_walk() {
    let mut attempt = attempt(TWO_WAYS, "rllld");
    let mut seen = Vec::new();
    for step in [
        Attempt::undo_push,
        Attempt::undo_push,
        Attempt::redo_push,
        Attempt::redo_push,
        Attempt::redo_push,
    ] {
        step(&mut attempt);
        seen.push(lurd(&attempt));
    }
    assert_eq!(seen, ["R", "", "R", "RllL", "RllLd"]);
}

#[test]
fn the_fingerprint_never_changes() {
    // The SHA-256 of "@$.\n", cut to 16 bytes. Saves are filed under it.
    let level: Level = "#####\n#@$.#\n#####".parse().unwrap();
    assert_eq!(level.fingerprint().to_string(), "92ca6de33621e3f628a6a3c89d18346b");
    let decorated: Level = "   $\n  ######\n ##@$.##\n  #####".parse().unwrap();
    assert_eq!(decorated.fingerprint(), level.fingerprint());
    assert_ne!("#####\n#.$@#\n#####".parse::<Level>().unwrap().fingerprint(), level.fingerprint());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_inverts_any_move(level in level(), moves in prop::collection::vec(direction(), 0..60)) {
        let mut attempt = Attempt::new(Arc::new(level));
        for direction in moves {
            let before = attempt.position().clone();
            if attempt.step(direction).is_ok() {
                let after = attempt.position().clone();
                attempt.undo();
                prop_assert_eq!(attempt.position(), &before);
                attempt.redo();
                prop_assert_eq!(attempt.position(), &after);
            } else {
                prop_assert_eq!(attempt.position(), &before);
            }
        }
    }

    #[test]
    fn crates_are_conserved(level in level(), moves in prop::collection::vec(direction(), 0..60)) {
        let mut position = Position::start(&level);
        for direction in moves {
            position.step(&level, direction).ok();
            let crates: HashSet<_> = position.crates().iter().copied().collect();
            prop_assert_eq!(crates.len(), level.crate_count());
            prop_assert!(!crates.contains(&position.man()));
            prop_assert!(crates.iter().all(|&square| level.tile(square).is_walkable()));
            prop_assert_eq!(position.stored(), crates.iter().filter(|&&square| level.tile(square) == Tile::Goal).count());
        }
    }

    #[test]
    fn the_moves_so_far_always_lead_to_the_position(level in level(), steps in prop::collection::vec((0..9, direction()), 0..80)) {
        let mut attempt = Attempt::new(Arc::new(level));
        for (kind, direction) in steps {
            match kind {
                0 => _ = attempt.undo(),
                1 => _ = attempt.redo(),
                2 => _ = attempt.undo_push(),
                3 => _ = attempt.redo_push(),
                4 => _ = attempt.restart(),
                _ => _ = attempt.step(direction),
            }
            let moves: Vec<_> = attempt.moves().map(|made| made.direction).collect();
            prop_assert_eq!(&Replay::new(attempt.level(), &moves).end, attempt.position());
        }
    }
}
