//! The built binary, with no display.

use std::process::Stdio;

use serde_json::json;

use crate::support::{Home, ONE_PUSH, TWO_WAYS, many_levels};

fn home() -> Home {
    let home = Home::new();
    home.write("good.sok", format!("Collection: Ours\n\nOne\n{ONE_PUSH}Author: Us\n\nSolution\nr\n\nTwo & <more>\n{TWO_WAYS}"));
    home.write("mixed.sok", format!("{ONE_PUSH}\n#####\n# $.#\n#####\n"));
    home.write("words.txt", "No level here.");
    home
}

#[test]
fn check_lists_every_level_and_fails_for_a_bad_one() {
    let run = home().run("check mixed.sok --json");
    let good = json!({"level": 1, "title": "", "author": "", "status": "ok", "error": null, "board": ["#####", "#@$.#", "#####"], "crates": 1});
    assert_eq!((run.status, &run.rows()[0]), (1, &good));
    assert_eq!(
        (&run.rows()[1]["status"], &run.rows()[1]["error"]),
        (&json!("invalid"), &json!("mixed.sok: level 2, line 5: no man"))
    );
    let run = home().run("check good.sok");
    assert_eq!(
        (run.status, run.out.lines().last(), run.err.as_str()),
        (0, Some("Ours: 2 levels to play, 0 refused"), "")
    );
}

#[test]
fn convert_goes_there_and_back_through_standard_input() {
    let home = home();
    let original = home.run("check good.sok --json").out;
    for format in ["sok", "xsb", "slc"] {
        let converted = home.run(&format!("convert good.sok --to {format}"));
        assert_eq!(
            home.run_with_input("check - --json", converted.out.as_bytes()).out,
            original,
            "{format}"
        );
    }
}

#[test]
fn verify_works_out_pushes_and_names_the_first_illegal_move() {
    let home = home();
    for (moves, status, exit, counts) in [
        ("rLLl", "solved", 0, [4, 2]),
        ("R2l", "unsolved", 1, [3, 1]),
        ("", "unsolved", 1, [0, 0]),
        ("Rr", "illegal", 1, [1, 1]),
        ("Rx", "illegal", 1, [0, 0]),
    ] {
        let run = home.run(&format!("verify good.sok --json --level 2 --moves={moves}"));
        let row = &run.rows()[0];
        assert_eq!((row["status"].as_str(), run.status), (Some(status), exit), "{moves}");
        assert_eq!([&row["level"], &row["moves"], &row["pushes"]], [2, counts[0], counts[1]]);
    }
    let run = home.run("verify good.sok --level 2 --moves Rr");
    assert_eq!(
        run.err,
        "sokoban: level 2: move 2 (right) is illegal: the crate is against a wall\n"
    );
}

#[test]
fn verify_replays_the_solutions_in_a_file_or_beside_it() {
    let home = home();
    let run = home.run("verify good.sok --json");
    assert_eq!((run.status, run.rows().len()), (0, 1));
    home.write("alone.sok", TWO_WAYS);
    assert_eq!(home.run("verify alone.sok").status, 1);
    home.write("alone.sol", "r3l");
    assert_eq!(home.run("verify alone.sok --json").rows()[0]["status"], "solved");
}

#[test]
fn bad_arguments_get_one_line_before_any_window() {
    for (arguments, message) in [
        ("gone.sok", "gone.sok: no such file or folder"),
        ("check gone.sok", "gone.sok: no such file or folder"),
        ("words.txt", "words.txt: no level found"),
        ("good.sok --level 3", "good.sok: there is no level 3; its levels go from 1 to 2"),
        ("good.sok --level 0", "good.sok: there is no level 0; its levels go from 1 to 2"),
        ("mixed.sok --level 2", "mixed.sok: level 2, line 5: no man"),
    ] {
        let run = home().run(arguments);
        assert_eq!(
            (run.status, run.err, run.out),
            (1, format!("sokoban: {message}\n"), String::new())
        );
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [
        "check",
        "convert good.sok --to pdf",
        "--level 1",
        "verify good.sok --moves R",
        "--nonsense",
    ] {
        assert_eq!(home().run(arguments).status, 2, "{arguments}");
    }
}

#[test]
fn help_has_examples_and_version_has_a_number() {
    for command in
        ["", "check ", "convert ", "verify ", "import ", "progress ", "export ", "solve "]
    {
        assert!(home().run(&format!("{command}--help")).out.contains("Example"), "{command}");
    }
    assert_eq!(home().run("--version").out, format!("sokoban {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let home = home();
    home.write("many.sok", many_levels(3000).join("\n"));
    let mut child = home
        .sokoban()
        .args(["check", "many.sok", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(not(feature = "gui"))]
#[test]
fn a_build_without_the_game_says_that_it_has_no_editor() {
    let run = Home::new().run("edit");
    assert!(run.status == 1 && run.err.contains("no editor"), "{}", run.err);
}
