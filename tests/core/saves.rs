//! Import, progress and export, and what happens to files in trouble.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use serde_json::json;

use crate::support::{Home, ONE_PUSH, ROOM, files_below, many_levels};

fn with_own(board: &str, moves: &str) -> String {
    format!("{board}\nPlayer's solution\n{moves}\n\n")
}

fn bests(home: &Home) -> Vec<[String; 2]> {
    let best = |row: &serde_json::Value| {
        ["best_moves", "best_pushes"].map(|field| row[field].as_str().unwrap().to_owned())
    };
    home.run("progress --json").rows().iter().map(best).collect()
}

#[test]
fn the_same_pack_twice_is_one_pack() {
    let home = Home::new();
    home.write("a.txt", ONE_PUSH);
    home.write("b.txt", "Renamed\n\n5#|#pb.#|5#");
    home.write("other/a.txt", ROOM);
    let added = ["a.txt", "b.txt", "other/a.txt"]
        .map(|file| home.run(&format!("import {file} --json")).rows()[0]["added"].clone());
    assert_eq!(added, [true, false, true]);
    assert_eq!(files_below(&home.data().join("packs")).len(), 2);
    assert_eq!(fs::read_to_string(home.data().join("packs/a.sok")).unwrap(), ONE_PUSH);
}

#[test]
fn a_pack_with_nothing_to_play_is_not_imported() {
    let home = Home::new();
    let run = home.run_with_input("import -", b"#####\n# $.#\n#####");
    assert_eq!(
        (run.status, run.err.as_str()),
        (1, "sokoban: standard input: no playable level; level 1, line 1: no man\n")
    );
    assert!(!home.data().exists());
}

#[test]
fn only_the_players_own_solutions_count_and_a_worse_one_replaces_nothing() {
    let home = Home::new();
    home.run_with_input("import -", format!("{ROOM}\nSolution\nRR\n").as_bytes());
    assert!(bests(&home).is_empty());

    let (few_pushes, few_moves) = ("udududududududududRR", "drUluRRurD");
    for moves in [few_pushes, few_moves, "udududududududududdrUluRRurD"] {
        assert_eq!(home.run_with_input("import -", with_own(ROOM, moves).as_bytes()).status, 0);
    }
    assert_eq!(bests(&home), [[few_moves, few_pushes]]);
}

#[test]
fn an_export_carries_the_bests_to_another_home() {
    let (here, there) = (Home::new(), Home::new());
    here.run_with_input("import -", with_own(ROOM, "udRR").as_bytes());
    let pack = format!("Reordered\n{ONE_PUSH}\n{ROOM}\nSolution\nRR\n");
    there.run_with_input("import -", pack.as_bytes());

    let exported = here.run_with_input("export -", pack.as_bytes()).out;
    assert!(exported.ends_with("Solution\nRR\n\nPlayer's solution 4/2\nudRR\n"), "{exported}");
    assert_eq!(here.run_with_input("export -", exported.as_bytes()).out, exported);
    assert_eq!(
        there.run_with_input("import - --json", exported.as_bytes()).rows()[0]["added"],
        false
    );
    assert_eq!(bests(&there), [["udRR"; 2]]);
}

#[test]
fn a_damaged_file_is_kept_aside_and_the_rest_loads() {
    let damages: [fn(String) -> String; 4] = [
        |_| String::new(),
        |text| text[..40].into(),
        |text| text.replace("#@$.#", "#.$@#"),
        |text| text.replace("\"R\"", "\"L\""),
    ];
    for damage in damages {
        let home = Home::new();
        home.run_with_input("import -", with_own(ONE_PUSH, "R").as_bytes());
        let file = home.progress_files().remove(0);
        home.run_with_input("import -", with_own(ROOM, "RR").as_bytes());
        let damaged = damage(fs::read_to_string(&file).unwrap());
        fs::write(&file, &damaged).unwrap();

        let run = home.run("progress --json");
        assert!(run.err.contains("a damaged file was kept aside"), "{}", run.err);
        assert_eq!(fs::read_to_string(file.with_extension("ron.damaged-1")).unwrap(), damaged);
        assert_eq!(bests(&home), [["RR"; 2]]);
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let home = Home::new();
    home.run_with_input("import -", with_own(ROOM, "udRR").as_bytes());
    let (file, newer) = (home.progress_files().remove(0), "(version: 2, shape: <unknown>)");
    fs::write(&file, newer).unwrap();
    assert!(
        home.run_with_input("import -", with_own(ROOM, "RR").as_bytes())
            .err
            .contains("from a newer version")
    );
    assert_eq!(
        (home.progress_files(), fs::read_to_string(&file).unwrap()),
        (vec![file], newer.to_owned())
    );
}

#[test]
fn a_disk_with_no_room_costs_nothing_that_was_saved() {
    let home = Home::new();
    home.run_with_input("import -", with_own(ROOM, "udRR").as_bytes());
    home.write("better.sok", with_own(ROOM, "RR"));
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" import better.sok";
    let output =
        home.command("sh").args(["-c", script, env!("CARGO_BIN_EXE_sokoban")]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("sokoban: cannot write"));
    assert_eq!(bests(&home), [["udRR"; 2]]);
}

#[test]
fn being_killed_leaves_the_old_state_or_the_new() {
    let home = Home::new();
    let pack =
        |moves| many_levels(60).iter().map(|board| with_own(board, moves)).collect::<String>();
    home.run_with_input("import -", pack("duR").as_bytes());
    home.write("better.sok", pack("R"));
    for delay in 0..12 {
        let mut child =
            home.sokoban().args(["import", "better.sok"]).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_millis(4 * delay));
        child.kill().unwrap();
        child.wait().unwrap();
        let bests = bests(&home);
        assert!(
            bests.len() == 60 && bests.iter().all(|best| *best == ["duR"; 2] || *best == ["R"; 2])
        );
    }
}

#[test]
fn version_1_still_opens() {
    let run = Home::with_sample("v1").run("progress --json");
    let solved = json!({"pack": "First Steps", "level": 1, "title": "First Push", "best_moves": "udRR", "best_pushes": "udRR", "in_progress": null, "helped": true});
    let begun = json!({"pack": "Sample", "level": 1, "title": "Room", "best_moves": null, "best_pushes": null, "in_progress": "Rull", "helped": false});
    assert_eq!((run.status, run.rows()), (0, vec![solved, begun]));
}
