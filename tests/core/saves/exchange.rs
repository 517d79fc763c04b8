//! Import and export, and solutions that follow their board.

use std::fs;

use serde_json::json;
use sokoban::formats::write_lurd;
use sokoban::puzzle::{Level, Solution};
use sokoban::testing::{Folders, solution_in_any_pack};

use super::{bests, room, start, text, with_own};
use crate::support::{Home, ONE_PUSH, ROOM, bundled_packs, files_below, par};

fn lurd(solution: &Solution) -> String {
    write_lurd(solution.moves().iter().copied())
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
fn a_helped_win_stays_apart_from_the_players_own_in_every_home() {
    let (here, there) = (Home::new(), Home::new());
    let helped = format!("{ROOM}\nPlayer's solution (helped)\nRR\n");
    here.run_with_input("import -", helped.as_bytes());
    let row = here.run("progress --json").rows().remove(0);
    assert_eq!(
        [&row["helped"], &row["best_moves"], &row["own_best_moves"]],
        [&json!(true), &json!("RR"), &json!(null)]
    );

    here.run_with_input("import -", with_own(ROOM, "udRR").as_bytes());
    here.run_with_input("import -", helped.as_bytes());
    let exported = here.run_with_input("export -", ROOM.as_bytes()).out;
    let both = "Player's solution 4/2\nudRR\n\nPlayer's solution 2/2 (helped)\nRR\n";
    assert!(exported.ends_with(both), "{exported}");
    there.run_with_input("import -", exported.as_bytes());
    for home in [here, there] {
        let row = home.run("progress --json").rows().remove(0);
        let fields = ["best_moves", "own_best_moves", "helped_best_moves"];
        assert_eq!(fields.map(|field| row[field].clone()), ["RR", "udRR", "RR"]);
        assert_eq!(row["helped"], false);
        let both = "best 4 moves, best 2 pushes (with help: best 2 moves, best 2 pushes)";
        assert!(home.run("progress").out.contains(both));
    }
}

#[test]
fn an_exported_pack_keeps_its_name() {
    for (header, name) in [("", "My_rooms"), ("Collection: Titled\n\n", "Titled")] {
        let (here, there) = (Home::new(), Home::new());
        here.write("My_rooms.txt", format!("{header}{}", with_own(ROOM, "RR")));
        there.write("out.sok", here.run("export My_rooms.txt").out);
        assert_eq!(there.run("import out.sok --json").rows()[0]["pack"], name);
        assert_eq!(there.run("progress --json").rows()[0]["pack"], name);
    }
}

#[test]
fn a_twin_that_brings_solutions_loses_none_and_changes_no_stored_pack() {
    let home = Home::new();
    home.write("bare.txt", ROOM);
    let solutions = "Solution by Ann\ndrUluRRurD\n\nSolution\nudududududududududRR\n";
    home.write("solved.sok", format!("{ROOM}\n{solutions}"));
    home.run("import bare.txt");
    for pars in [1, 0] {
        let row = home.run("import solved.sok --json").rows().remove(0);
        assert_eq!(
            [&row["added"], &row["merged"], &row["pars"]],
            [&json!(false), &json!(0), &json!(pars)]
        );
    }

    assert_eq!(lurd(&start(&home).par(&room()).unwrap()), "udududududududududRR");
    assert!(bests(&home).is_empty());
    assert_eq!(files_below(&home.data().join("packs")).len(), 1);
    assert_eq!(text(&home, ".local/share/sokoban/packs/bare.sok"), ROOM);
    for file in ["bare.txt", "solved.sok"] {
        let exported = home.run(&format!("export {file}")).out;
        assert!(exported.ends_with(&format!("{ROOM}\n{solutions}")), "{exported}");
    }
}

#[test]
fn a_twin_of_a_bundled_pack_keeps_only_what_is_new() {
    let (home, pack) = (Home::new(), bundled_packs().remove(0));
    let boards = crate::boards(&pack);
    let mut solutions: Vec<_> = pack.entries.iter().map(par).collect();
    solutions[0].insert_str(0, "ud");
    let twin = boards
        .iter()
        .zip(&solutions)
        .map(|(board, moves)| format!("{board}\nSolution\n{moves}\n\n"));
    let row = home
        .run_with_input("import - --json", twin.collect::<String>().as_bytes())
        .rows()
        .remove(0);
    assert_eq!([&row["added"], &row["pars"]], [&json!(false), &json!(1)]);
    assert_eq!(home.progress_files().len(), 1);
    assert!(home.run_with_input("export -", boards[0].as_bytes()).out.contains(&solutions[0]));
}

#[test]
fn the_best_solution_to_a_board_is_found_in_any_pack() {
    let home = Home::new();
    let found = |level: &Level| {
        solution_in_any_pack(level, &Folders::under(home.path())).as_deref().map(lurd)
    };
    assert_eq!(found(&room()), None);
    let campaign = bundled_packs().remove(1);
    let entry = &campaign.entries[3];
    assert_eq!(found(entry.level.as_ref().unwrap()), Some(par(entry)));

    home.write("share/games/cavepacker/maps/rooms0001.sok", ROOM);
    home.write("share/games/cavepacker/maps/rooms0001.sol", "drUluRRurD");
    assert_eq!(found(&room()).unwrap(), "drUluRRurD");

    let respelt = ROOM.replace('@', "p").replace('$', "b");
    let indented: String = respelt.lines().map(|row| format!("   {row}\n")).collect();
    home.write(".local/share/sokoban/packs/a.sok", b"\0\0");
    home.write(
        ".local/share/sokoban/packs/b.sok",
        format!("{indented}\nSolution\nudRR\n\nSolution\nR\n"),
    );
    assert_eq!(found(&room()).unwrap(), "udRR");
}
