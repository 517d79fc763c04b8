//! The solver, against a plain search that shares nothing with it but the rules.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use proptest::prelude::*;
use serde_json::json;
use sokoban::puzzle::{Direction, Level, Position, Replay};
use sokoban::solver::{
    Advice, KnownSolution, Options, Verdict, advise, is_pruned, pairs_allow, solve,
    solve_with_each_strategy,
};

use crate::strategies::{crowded_level, direction, level, seeded};
use crate::support::{Home, ROOM, TWO_WAYS, bundled_packs};

/// The fewest pushes, by trying every move. Walks cost nothing, so they go to the front.
pub fn brute_force(level: &Level, start: &Position) -> Option<usize> {
    let (mut waiting, mut seen) = (VecDeque::from([start.clone()]), HashSet::new());
    while let Some(position) = waiting.pop_front() {
        if position.is_solved() {
            return Some(position.pushes() - start.pushes());
        }
        let mut crates = position.crates().to_vec();
        crates.sort();
        if seen.insert((position.man(), crates, position.pushes() > 0)) {
            for direction in Direction::ALL {
                let mut next = position.clone();
                match next.step(level, direction) {
                    Ok(made) if made.is_push => waiting.push_back(next),
                    Ok(_) => waiting.push_front(next),
                    Err(_) => {}
                }
            }
        }
    }
    None
}

pub fn patient() -> Options {
    let mut options = Options::default();
    options.time_limit = Duration::MAX;
    options
}

/// The pushes of a solution, or `None` for a proof that there is none.
pub fn pushes(level: &Level, start: &Position, verdict: Verdict) -> Option<usize> {
    assert_ne!(verdict, Verdict::GaveUp);
    let Verdict::Solved(moves) = verdict else { return None };
    let replay = Replay::from_position(level, start.clone(), &moves);
    assert!(replay.solves());
    Some(replay.end.pushes() - start.pushes())
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_strategy_agrees_with_brute_force(level in prop_oneof![level(), crowded_level()], moves in prop::collection::vec(direction(), 0..8)) {
        let mut start = Position::start(&level);
        moves.into_iter().for_each(|direction| _ = start.step(&level, direction));
        let fewest = brute_force(&level, &start);
        let board = start.draft(&level).rows().join("\n");

        let mut exact = patient();
        exact.fewest_pushes = true;
        prop_assert_eq!(pushes(&level, &start, solve(&level, &start, &exact)), fewest, "\n{}", board);
        for verdict in solve_with_each_strategy(&level, &start, &exact) {
            prop_assert_eq!(pushes(&level, &start, verdict), fewest, "\n{}", board);
        }
        for verdict in solve_with_each_strategy(&level, &start, &patient()) {
            prop_assert_eq!(pushes(&level, &start, verdict).is_some(), fewest.is_some(), "\n{}", board);
        }
        let mut together = patient();
        together.threads = 3;
        let verdict = solve(&level, &start, &together);
        prop_assert_eq!(pushes(&level, &start, verdict).is_some(), fewest.is_some(), "\n{}", board);
        prop_assert!(fewest.is_none() || !is_pruned(&level, &start), "\n{}", board);
    }
}

#[test]
fn no_position_along_a_known_solution_is_pruned() {
    for entry in bundled_packs().iter().flat_map(|pack| &pack.entries) {
        let level = entry.level.as_ref().unwrap();
        let mut position = Position::start(level);
        let moves = entry.solutions().next().unwrap().1.directions();
        assert!(pairs_allow(level, &moves), "{}", entry.title);
        for direction in moves {
            position.step(level, direction).unwrap();
            assert!(!is_pruned(level, &position), "{}, move {}", entry.title, position.moves());
        }
    }
}

#[test]
fn each_kind_of_loss_is_seen_without_a_search() {
    for board in [
        "#####\n#$ .#\n# @ #\n#####",
        "########\n#. $$ .#\n#  @   #\n########",
        "########\n#@$ $..#\n########",
        "########\n#.**   #\n###  $ #\n  # @  #\n  ######",
    ] {
        let level: Level = board.parse().unwrap();
        assert!(is_pruned(&level, &Position::start(&level)), "{board}");
    }
}

#[test]
fn two_crates_in_line_along_a_wall_are_a_lost_pair() {
    let level: Level = "#########\n#    ####\n#@$ $ ..#\n#########".parse().unwrap();
    assert!(pairs_allow(&level, &[Direction::Up]));
    assert!(!pairs_allow(&level, &[Direction::Right]));
}

/// Far too many crates to finish, in a room where nothing is quickly proved.
fn too_hard() -> String {
    let rows: String = (0..14)
        .map(|row| format!("#-{}-#|", if row % 2 == 0 { "7($-)7(.-)" } else { "7(-#)7(#-)" }))
        .collect();
    format!("32#|#@29-#|{rows}#30-#|32#")
}

#[test]
fn the_command_gives_each_verdict() {
    let home = Home::new();
    home.write(
        "pack.sok",
        format!("{TWO_WAYS}\n#####\n#$@.#\n#####\n\n#####\n# $.#\n#####\n\n{}", too_hard()),
    );
    let run = home.run("solve pack.sok --json --optimal pushes --time-limit 600 --memory-limit 9");
    let statuses: Vec<_> = run.rows().iter().map(|row| row["status"].clone()).collect();
    assert_eq!(
        (run.status, json!(statuses)),
        (1, json!(["solved", "unsolvable", "invalid", "gave_up"]))
    );
    assert_eq!([&run.rows()[0]["moves"], &run.rows()[0]["pushes"]], [4, 2]);
    assert_eq!(
        home.run("solve pack.sok --json --level 4 --optimal pushes --time-limit 0.05").rows()[0]["status"],
        "gave_up"
    );
}

#[test]
fn the_command_goes_on_from_given_moves_by_the_shortest_walk() {
    let home = Home::new();
    home.write("room.sok", ROOM);
    let from =
        |moves: &str| home.run(&format!("solve room.sok --json --optimal pushes --from {moves}"));
    assert_eq!((from("rll").status, &from("rll").rows()[0]["solution"]), (0, &json!("rrR")));
    assert_eq!(from("RR").rows()[0]["solution"], "");
    assert_eq!(from("urD").rows()[0]["status"], "unsolvable");
    assert!(from("ddd").err.contains("in --from, move 2 (down) is illegal"));
    assert_eq!(home.run("solve room.sok --time-limit 0").status, 2);
}

#[test]
fn a_hint_follows_a_known_solution_without_its_detours() {
    use Direction::{Down, Left, Right, Up};
    let level: Level =
        "########\n#      #\n#      #\n#@$ .  #\n#      #\n########".parse().unwrap();
    let start = Position::start(&level);
    // The crate goes up a row, along it, and down again.
    let detour = [Down, Right, Up, Left, Up, Right, Right, Up, Right, Down];
    assert_eq!(pushes(&level, &start, Verdict::Solved(detour.to_vec())), Some(4));
    let known = [KnownSolution::new(&level, &start, &detour)];
    assert_eq!(advise(&level, &[], &known, &patient()), Advice::Solution(vec![Right, Right]));
}

#[test]
fn solutions_are_within_two_percent_of_the_bundled_ones_in_moves() {
    let packs = bundled_packs();
    let (mut found, mut bundled) = (0, 0);
    for entry in packs[1..4].iter().flat_map(|pack| &pack.entries).step_by(5) {
        let level = entry.level.as_ref().unwrap();
        let Verdict::Solved(moves) = solve(level, &Position::start(level), &patient()) else {
            panic!("{}", entry.title)
        };
        found += moves.len();
        bundled += entry.solutions().next().unwrap().1.score().moves;
    }
    assert!(100 * found <= 102 * bundled, "{found} against {bundled}");
}
