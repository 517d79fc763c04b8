//! The fewest moves and the optimiser, against a plain search that shares nothing with them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::time::Duration;

use proptest::prelude::*;
use serde_json::json;
use sokoban::puzzle::{Direction, Level, Position, Replay, Score, Solution};
use sokoban::solver::{Measure, Options, Verdict, optimize, solve};

use crate::solver::patient;
use crate::strategies::{crowded_level, direction, level, seeded};
use crate::support::{Home, ROOM, TWO_WAYS, bundled_packs};

const MEASURES: [Measure; 2] = [Measure::Moves, Measure::Pushes];

/// Dijkstra's search over every move. The counts are from the start of the level.
fn brute_force(level: &Level, start: &Position, measure: Measure) -> Option<Score> {
    let (mut positions, mut seen) = (vec![start.clone()], HashSet::new());
    let mut waiting = BinaryHeap::from([(Reverse([0, 0]), 0)]);
    while let Some((_, at)) = waiting.pop() {
        let position = positions[at].clone();
        if position.is_solved() {
            return Some(Score { moves: position.moves(), pushes: position.pushes() });
        }
        let mut crates = position.crates().to_vec();
        crates.sort();
        if seen.insert((position.man(), crates, position.pushes() > 0)) {
            for direction in Direction::ALL {
                let mut next = position.clone();
                if next.step(level, direction).is_ok() {
                    let (moves, pushes) = (next.moves(), next.pushes());
                    let cost =
                        if measure == Measure::Moves { [moves, pushes] } else { [pushes, moves] };
                    waiting.push((Reverse(cost), positions.len()));
                    positions.push(next);
                }
            }
        }
    }
    None
}

/// Makes those of the moves that are legal, and returns them with where they lead.
fn wander(level: &Level, mut moves: Vec<Direction>) -> (Vec<Direction>, Position) {
    let mut position = Position::start(level);
    moves.retain(|&direction| position.step(level, direction).is_ok());
    (moves, position)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn optimal_solutions_agree_with_brute_force_in_both_counts(level in prop_oneof![level(), crowded_level()], moves in prop::collection::vec(direction(), 0..8)) {
        let (_, start) = wander(&level, moves);
        for measure in MEASURES {
            let mut options = patient();
            (options.fewest_moves, options.fewest_pushes) = (measure == Measure::Moves, measure == Measure::Pushes);
            let verdict = solve(&level, &start, &options);
            prop_assert_ne!(&verdict, &Verdict::GaveUp);
            let found = match verdict {
                Verdict::Solved(moves) => Some(Replay::from_position(&level, start.clone(), &moves).end),
                _ => None,
            };
            let score = found.map(|end| Score { moves: end.moves(), pushes: end.pushes() });
            prop_assert_eq!(score, brute_force(&level, &start, measure), "\n{}", start.draft(&level).rows().join("\n"));
        }
    }

    #[test]
    fn a_wandering_solution_becomes_the_best_and_is_never_made_worse(level in prop_oneof![level(), crowded_level()], moves in prop::collection::vec(direction(), 0..40), threads in 1..3_usize, memory in 0..20_000_usize) {
        let (mut moves, position) = wander(&level, moves);
        let Verdict::Solved(rest) = solve(&level, &position, &patient()) else { return Ok(()) };
        moves.extend(rest);
        let given = Solution::verify(&level, &moves).unwrap().score();
        for measure in MEASURES {
            let fewest = brute_force(&level, &Position::start(&level), measure).unwrap();
            let mut options = patient();
            options.threads = threads;
            let best = optimize(&level, &moves, measure, &options).unwrap();
            prop_assert_eq!((best.solution.score(), best.is_proved), (fewest, true));
            prop_assert_eq!(options.control.best(), Some(fewest));

            options.memory_limit = memory;
            let cramped = optimize(&level, &moves, measure, &options).unwrap();
            prop_assert!(!measure.prefers(given, cramped.solution.score()));
            prop_assert!(!cramped.is_proved || cramped.solution.score() == fewest);
        }
    }
}

#[test]
fn a_search_that_is_stopped_or_has_no_time_returns_what_it_was_given() {
    let entry = &bundled_packs()[5].entries[37];
    let (level, par) = (entry.level.as_ref().unwrap(), entry.solutions().next().unwrap().1);
    let (stopped, mut hurried) = (patient(), Options::default());
    stopped.control.stop();
    hurried.time_limit = Duration::ZERO;
    for options in [stopped, hurried] {
        let best = optimize(level, &par.directions(), Measure::Moves, &options).unwrap();
        assert_eq!((&best.solution, best.is_proved), (&par, false));
    }
}

#[test]
fn a_solution_takes_each_crate_of_an_open_room_in_one_haul() {
    let level = "14#|#@11-#|4(#-$8-.-#|)#12-#|14#";
    let pack = sokoban::formats::read_pack("", level.as_bytes()).unwrap();
    let level = pack.playable().next().unwrap().1;
    let Verdict::Solved(moves) = solve(level, &Position::start(level), &patient()) else {
        panic!()
    };
    let made = Replay::new(level, &moves).moves;
    let hauls = made.chunk_by(|one, next| one.is_push == next.is_push).filter(|run| run[0].is_push);
    assert_eq!(hauls.count(), 4);
}

#[test]
fn the_command_gives_each_status() {
    let home = Home::new();
    let levels = [
        format!("{ROOM}\nSolution\nuuddRR\n\nSolution\nudRR\n"),
        format!("{TWO_WAYS}\nSolution\nRllL\n"),
        ROOM.to_owned(),
        "#####\n# $.#\n#####\n".to_owned(),
        format!("{ROOM}\nSolution\nR\n"),
    ];
    home.write("pack.sok", levels.join("\n"));
    let run = home.run("optimise pack.sok --json --time-limit 600");
    let row = |row: &serde_json::Value| json!([row["status"], row["solution"], row["proved"]]);
    let expected = json!([
        ["improved", "RR", true],
        ["unchanged", "RllL", true],
        ["no_solution", null, false],
        ["invalid", null, false],
        ["invalid", null, false],
    ]);
    assert_eq!((run.status, json!(Vec::from_iter(run.rows().iter().map(row)))), (1, expected));
    assert!(run.err.contains("level 5: the moves do not solve the level"), "{}", run.err);
}

#[test]
fn the_command_writes_the_pack_with_its_old_solutions_and_the_new() {
    let home = Home::new();
    home.write(
        "pack.sok",
        format!(
            "Collection: Mine\n\nOne\n{ROOM}\nSolution\nudRR\n\nTwo\n{TWO_WAYS}\nSolution\nRllL\n"
        ),
    );
    let run = home.run("optimize pack.sok --for pushes --time-limit 600");
    assert!(run.status == 0 && run.out.contains("Mine"), "{}", run.err);
    home.write("better.sok", &run.out);
    let rows = home.run("verify better.sok --json").rows();
    let found = rows.iter().map(|row| json!([row["level"], row["status"], row["moves"]]));
    assert_eq!(
        json!(Vec::from_iter(found)),
        json!([[1, "solved", 4], [1, "solved", 2], [2, "solved", 4]])
    );
}

#[test]
fn moves_that_are_no_solution_get_an_error_that_says_why() {
    let home = Home::new();
    home.write("room.sok", ROOM);
    for (moves, cause) in [("R", "do not solve"), ("ddd", "move 2 (down) is illegal"), ("Rx", "x")]
    {
        let run = home.run(&format!("optimize room.sok --json --moves {moves}"));
        assert_eq!((run.status, &run.rows()[0]["status"]), (1, &json!("invalid")));
        assert!(run.rows()[0]["error"].as_str().unwrap().contains(cause), "{}", run.err);
    }
    assert_eq!(home.run("solve room.sok --json --optimal moves").rows()[0]["solution"], "RR");
}
