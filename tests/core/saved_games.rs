//! `verify` replays saved games, forward and backward, and does not hold them to be solutions.

use serde_json::json;

use crate::misread::{column, run_on_sample};
use crate::support::{Home, Run};

/// Solved by `rRR`. The man starts two squares from the crate, and four from the goal.
const HALL: &str = "########\n#@ $ . #\n#      #\n########\n";

fn verify(level: &str, prose: &str) -> Run {
    Home::new().run_with_input("verify - --json", format!("{level}\n{prose}\n").as_bytes())
}

#[test]
fn verify_says_which_rows_are_saved_games() {
    let run = run_on_sample("verify --json", "saved-games.sok");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
    assert_eq!(column(&run, "saved_game"), [false, true, true, true]);
    assert_eq!(column(&run, "backward"), [false, false, false, true]);
    assert_eq!(column(&run, "status"), ["solved", "unsolved", "unsolved", "unsolved"]);

    let out = run_on_sample("verify", "saved-games.sok").out;
    assert!(out.contains("(saved game, backward) Reverse Mode Snapshot"), "{out}");
    assert_eq!(out.lines().last(), Some("1 of 1 solved, and 3 saved games"));
}

#[test]
fn only_solutions_decide_the_exit_status() {
    for (prose, saved_game, status, exit) in [
        ("Solution\nrR", false, "unsolved", 1),
        ("Solution\nu", false, "illegal", 1),
        ("Solution from snapshot 2\nrR", false, "unsolved", 1),
        ("rR", false, "unsolved", 1),
        ("Solution\nrR*R", false, "solved", 0),
        ("Snapshot\nrR", true, "unsolved", 0),
        ("Snapshot 3/2\nrRR", true, "solved", 0),
        ("Saved Game\nu", true, "illegal", 0),
        ("SaveGame: rR", true, "unsolved", 0),
        ("Snapshot\nrR\n*", true, "unsolved", 0),
        ("Any title\nr*R", true, "unsolved", 0),
    ] {
        let run = verify(HALL, prose);
        let row = &run.rows()[0];
        assert_eq!(
            (&row["saved_game"], &row["status"], run.status, run.rows().len()),
            (&json!(saved_game), &json!(status), exit, 1),
            "{prose}"
        );
    }
}

#[test]
fn a_backward_game_jumps_and_pulls() {
    for (moves, status, counts, error) in [
        ("[rrr]LL", "solved", [2, 2], ""),
        ("[3r]2L", "solved", [2, 2], ""),
        ("[uurrrdd]L*Ld", "solved", [3, 2], ""),
        ("[]rrrLL", "solved", [5, 2], ""),
        ("[rrr\n]\nL", "unsolved", [1, 1], ""),
        ("[]", "unsolved", [0, 0], ""),
        ("[rrrr]L", "illegal", [0, 0], "a jump does not end on free floor"),
        ("[u]", "illegal", [0, 0], "a jump does not end on free floor"),
        ("[]R", "illegal", [0, 0], "move 1 (right) is illegal: there is no crate to pull"),
        ("[rrr]r", "illegal", [0, 0], "move 1 (right) is illegal: a wall or a crate is in the way"),
        ("[rrr]L[d]", "illegal", [1, 1], "a jump comes after the first pull"),
        ("[rrr", "illegal", [0, 0], "the brackets do not match"),
    ] {
        let run = verify(HALL, &format!("Reverse Mode Snapshot\n{moves}"));
        let row = &run.rows()[0];
        assert_eq!((row["status"].as_str(), run.status), (Some(status), 0), "{moves}");
        assert_eq!([&row["moves"], &row["pushes"]], counts, "{moves}");
        assert_eq!(row["error"].as_str().unwrap_or_default(), error, "{moves}");
    }
}

#[test]
fn a_backward_game_may_start_under_a_crate_and_must_end_within_reach_of_the_start() {
    let on_goal = "#######\n#  $ +#\n#     #\n#######\n";
    assert_eq!(verify(on_goal, "Snapshot\n[l]LL").rows()[0]["status"], "solved");
    let cut_off = "#######\n#  $.@#\n#######\n";
    assert_eq!(verify(cut_off, "Snapshot\n[ll]L").rows()[0]["status"], "unsolved");
}

#[test]
fn saved_games_come_through_convert_and_are_no_pars() {
    let converted = run_on_sample("convert --to sok", "saved-games.sok").out;
    let again = Home::new().run_with_input("verify - --json", converted.as_bytes());
    assert_eq!(again.out, run_on_sample("verify --json", "saved-games.sok").out);
    assert_eq!(crate::read(format!("{HALL}\nSnapshot\nrRR")).entries[0].solutions().count(), 0);
}

#[test]
fn import_takes_solutions_and_saved_games_as_the_players_own_only_if_told_to() {
    let home = Home::new();
    home.write("old.sok", format!("{HALL}\nSolution\nrRR\n\nSnapshot\nrR*d\n\nSnapshot\n[rrr]L\n"));
    assert_eq!(home.run("import old.sok --json").rows()[0]["unclaimed"], 1);
    assert!(home.run("progress --json").rows().is_empty());

    let row = &home.run("import old.sok --mine --json").rows()[0];
    assert_eq!([&row["merged"], &row["saved_games"], &row["unclaimed"]], [1, 2, 0]);
    assert_eq!(home.run("progress --json").rows()[0]["own_best_moves"], "rRR");
    let exported = home.run_with_input("export -", HALL.as_bytes()).out;
    for moves in ["\nrRR\n", "\nrR*d\n", "\n[rrr]L\n"] {
        assert!(exported.contains(moves), "{exported}");
    }
}

#[test]
fn a_pack_or_the_whole_campaign_is_exported_by_name() {
    let home = Home::new();
    home.run_with_input("import -", format!("Collection: Old Hall\n\n{HALL}").as_bytes());
    for (name, levels) in [("first-steps", 15), ("OldHall", 1), ("campaign", 238)] {
        assert_eq!(crate::read(home.run(&format!("export {name}")).out).entries.len(), levels);
    }
    let run = home.run("export nothing");
    assert!(run.status == 1 && run.err.contains("Old Hall"), "{}", run.err);
}
