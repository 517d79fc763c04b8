//! The files of every format so far open whole. Those of a later one are left alone.

use std::fs;

use serde_json::json;
use sokoban::testing::{LevelProgress, read_saves};

use super::{PLACE, ROOM_PROGRESS, SETTINGS, bests, room, start, text, with_own};
use crate::read;
use crate::support::{Home, ROOM};

#[test]
fn version_1_still_opens() {
    let home = Home::with_sample("v1");
    let run = home.run("progress --json");
    let solved = json!({
        "pack": "First Steps", "level": 1, "title": "First Push", "in_progress": null,
        "best_moves": "udRR", "best_pushes": "udRR", "helped": true,
        "own_best_moves": null, "own_best_pushes": null,
        "helped_best_moves": "udRR", "helped_best_pushes": "udRR",
    });
    let begun = json!({
        "pack": "Sample", "level": 1, "title": "Room", "in_progress": "Rull",
        "best_moves": null, "best_pushes": null, "helped": false,
        "own_best_moves": null, "own_best_pushes": null,
        "helped_best_moves": null, "helped_best_pushes": null,
    });
    assert_eq!((run.status, run.rows()), (0, vec![solved, begun]));

    let copy = start(&home);
    assert!(copy.settings().contains("high-contrast") && copy.settings().contains("Symbol('q')"));
    assert_eq!((copy.resume().unwrap().1, copy.warnings), (0, Vec::new()));
    assert_eq!(start(&Home::with_sample("v1-endless")).resume().unwrap().1, 1);
}

#[test]
fn version_1_bests_that_are_not_marked_become_the_players_own() {
    let home = Home::with_sample("v1");
    let old = text(&home, ROOM_PROGRESS).replace("None", "Some(\"udRR\")");
    home.write(ROOM_PROGRESS, old.replace("helped: false,", "helped: false, par: Some(\"RR\"),"));
    let helped = format!("{ROOM}\nPlayer's solution (helped)\nRR\n");
    assert_eq!(home.run_with_input("import -", helped.as_bytes()).status, 0);
    let new = text(&home, ROOM_PROGRESS);
    for part in ["version: 3", "own_best_moves: Some(\"udRR\")", "d!R?u+?l+?l", "par: Some(\"RR\")"]
    {
        assert!(new.contains(part), "{part} is not in {new}");
    }
}

#[test]
fn every_setting_keeps_its_name_from_version_1() {
    let home = Home::with_sample("v2");
    let expected = start(&home).settings();
    home.write(SETTINGS, text(&home, SETTINGS).replace("version: 2", "version: 1"));
    let copy = start(&home);
    assert_eq!((copy.settings(), copy.warnings), (expected, Vec::new()));
}

#[test]
fn an_export_of_version_1_still_imports() {
    let home = Home::new();
    home.run_with_input("import -", include_bytes!("../../samples/v1-export.sok"));
    assert_eq!(bests(&home), [["drUluRRurD", "udududududududududRR"], ["R", "R"]]);
    let rows = home.run("progress --json").rows();
    assert_eq!([&rows[0]["helped"], &rows[1]["helped"]], [false, true]);
}

#[test]
fn all_that_version_2_holds_survives_a_load_and_a_save() {
    let home = Home::with_sample("v2");
    let files = [ROOM_PROGRESS, SETTINGS, PLACE].map(|file| text(&home, file));
    for (kind, file) in files.iter().enumerate() {
        let saved = read_saves(file.as_bytes())[kind].clone().unwrap();
        // It has a later version, and may have more fields.
        assert!(file.lines().skip(2).all(|line| saved.lines().any(|same| same == line)), "{saved}");
    }

    // A copy that knows of nothing but its own attempt replaces nothing else, and makes lines of theirs.
    let mut copy = start(&home);
    assert!(copy.hint_seen(&room()));
    copy.save_progress(LevelProgress::new(&read(ROOM), 0).unwrap(), false);
    copy.write().unwrap();
    assert!(!copy.hint_seen(&room()) && copy.warnings.is_empty());
    assert_eq!(copy.par(&room()).unwrap().moves().len(), 2);
    let between = |file: &str, from: &str, to: &str| {
        file[file.find(from).unwrap()..file.rfind(to).unwrap()].to_owned()
    };
    for (from, to) in [("board:", "hint_seen:"), ("imported:", ")")] {
        assert_eq!(between(&text(&home, ROOM_PROGRESS), from, to), between(&files[0], from, to));
    }
    let lines = between(&text(&home, ROOM_PROGRESS), "lines:", "imported:");
    let moves =
        Vec::from_iter(lines.split("moves: \"").skip(1).filter_map(|rest| rest.split('"').next()));
    // "LL" goes on from "Lu", and so stands for it.
    assert_eq!(moves, ["drU?l", "R?u+?l+?ld", "LL"]);
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let home = Home::new();
    home.run_with_input("import -", with_own(ROOM, "udRR").as_bytes());
    let (file, newer) = (home.progress_files().remove(0), "(version: 4, shape: <unknown>)");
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
fn all_that_version_3_holds_survives_a_load_and_a_save() {
    let home = Home::with_sample("v3");
    for (kind, file) in
        [ROOM_PROGRESS, SETTINGS, PLACE].map(|file| text(&home, file)).iter().enumerate()
    {
        let saved = read_saves(file.as_bytes())[kind].clone().unwrap();
        assert!(file.lines().skip(2).all(|line| saved.lines().any(|same| same == line)), "{saved}");
    }
    assert_eq!(start(&home).warnings, []);
}

#[test]
fn a_line_that_version_2_had_only_beyond_a_restart_is_kept() {
    let home = Home::with_sample("v2");
    home.write(
        ROOM_PROGRESS,
        text(&home, ROOM_PROGRESS).replace("undone: \"d\"", "undone: \"d!urD\""),
    );
    assert!(home.run_with_input("export -", ROOM.as_bytes()).out.contains("\nurD\n"));
}
