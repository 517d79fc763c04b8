//! The ways that packs get into the game.

use sokoban::testing::Headless;

use crate::support::{Home, ONE_PUSH, ROOM, TWO_WAYS, files_below};
use crate::{assert_shows, at_title, choose, focus, playing};

fn library(home: &Home) -> usize {
    files_below(&home.data().join("packs")).len()
}

#[test]
fn a_dropped_file_is_added_once_and_played() {
    let (mut game, home) = at_title();
    let file = home.write("dropped.txt", TWO_WAYS);
    game.drop_file(&file);
    assert_eq!(
        (game.title().as_str(), game.board()),
        ("dropped 1/1: Level 1 - Sokoban", TWO_WAYS.trim_end().into())
    );
    game.drop_file(&file);
    assert_shows(&mut game, "among your packs already");
    assert_eq!(library(&home), 1);
}

#[test]
fn a_pasted_level_is_added_and_the_board_is_copied() {
    let (mut game, home) = playing(ONE_PUSH);
    game.set_clipboard(TWO_WAYS);
    game.keys("ctrl+v s ctrl+c");
    assert_eq!((game.clipboard(), library(&home)), ("########\n#.$  $.#\n#   @  #\n########\n", 1));
}

#[test]
fn the_file_chooser_starts_in_downloads_and_works_by_pad() {
    let (mut game, home) = at_title();
    home.write("Downloads/deeper/found.xsb", ROOM);
    choose(&mut game, "Packs > Add a pack");
    assert_shows(&mut game, "Downloads");
    choose(&mut game, "deeper > Up one folder");
    assert_eq!(game.focused().unwrap(), "deeper");
    choose(&mut game, "deeper > found.xsb");
    assert_eq!(
        (game.menu().as_str(), game.board(), library(&home)),
        ("None", ROOM.trim_end().into(), 1)
    );
}

#[test]
fn a_file_that_fails_says_why_and_leaves_the_game_as_it_was() {
    let (mut game, home) = playing(ROOM);
    game.keys("w");
    for (bytes, message) in [
        ("words", "no level found"),
        ("", "the file is empty"),
        ("#####\n#@$.\n#####", "a gap in the wall at row 2, column 5"),
    ] {
        game.drop_file(&home.write("bad.txt", bytes));
        assert_shows(&mut game, message);
        assert_eq!((game.moves().as_str(), library(&home)), ("u", 0));
    }
}

#[test]
fn library_and_system_packs_appear_by_themselves() {
    let (mut game, home) = at_title();
    home.write(".local/share/sokoban/packs/mine.sok", ROOM);
    home.write(".local/share/sokoban/packs/junk.txt", "words");
    for (name, text) in [
        ("maze02_0010.sok", ROOM),
        ("maze02_0009.sok", ONE_PUSH),
        ("maze02_0009.sol", "r"),
        ("hall1.sok", TWO_WAYS),
        ("README", ""),
    ] {
        home.write(&format!("share/games/cavepacker/maps/{name}"), text);
    }
    choose(&mut game, "Packs");
    focus(&mut game, "junk");
    assert_shows(&mut game, "no level found");
    focus(&mut game, "mine");
    focus(&mut game, "Hall");
    choose(&mut game, "Maze 2 > maze02_0009");
    assert_eq!(game.title(), "Maze 2 1/2: maze02_0009 - Sokoban");
    assert_shows(&mut game, "par 1");
    game.quit();

    let mut game = Headless::start(home.path());
    game.pad("a");
    assert_eq!(game.title(), "Maze 2 1/2: maze02_0009 - Sokoban");
}

#[test]
fn a_pack_is_removed_after_a_question_and_its_file_is_kept() {
    let (mut game, home) = at_title();
    home.write(".local/share/sokoban/packs/mine.sok", ROOM);
    choose(&mut game, "Packs");
    focus(&mut game, "mine");
    game.pad("y");
    choose(&mut game, "Remove > Cancel");
    assert_eq!(library(&home), 1);
    game.pad("y");
    choose(&mut game, "Remove > Remove");
    assert!(
        !game.text().contains("mine")
            && library(&home) == 0
            && home.data().join("removed/mine.sok").exists()
    );
}

/// It would list the pack, miss its file a moment later, and warn that the level was not reloaded.
#[test]
fn no_scan_runs_while_a_pack_is_being_removed() {
    let (mut game, home) = at_title();
    game.drop_file(&home.write("mine.sok", ROOM));
    game.pad("start");
    choose(&mut game, "Packs");
    focus(&mut game, "mine");
    game.pad("y");
    choose(&mut game, "Remove");
    focus(&mut game, "Remove");
    game.stop_the_disk();
    game.button("a", true);
    game.wait(200);
    assert_eq!(
        (game.menu().as_str(), game.jobs()),
        ("Packs", vec!["Changing your library".into()])
    );
}

#[test]
fn a_pack_with_solutions_asks_whose_they_are() {
    for (answer, tally) in [("They are mine", "1 of 2 solved"), ("Not mine", "0 of 2 solved")] {
        let (mut game, home) = at_title();
        game.drop_file(&home.write("old.sok", format!("{ROOM}\nSolution\nRR\n\n{TWO_WAYS}")));
        assert_shows(&mut game, "Are these solutions yours?");
        choose(&mut game, answer);
        game.pad("start");
        choose(&mut game, "Levels");
        assert_shows(&mut game, tally);
        assert!(!game.text().contains("help"));
    }
}

#[test]
fn a_pack_of_the_campaign_is_exported_from_the_list() {
    let (mut game, home) = at_title();
    choose(&mut game, "Packs");
    game.pad("y");
    choose(&mut game, "Export");
    assert_eq!(
        home.run_with_input(
            "check - --json",
            &std::fs::read(home.path().join("Downloads/First Steps.sok")).unwrap()
        )
        .rows()
        .len(),
        15
    );
}

/// As a friend's game writes it.
fn friends_export(title: &str, board: &str, moves: &str) -> String {
    format!(
        "Collection: {title}\n\n{board}\nPlayer's solution\n{moves}\n\nPlayer's saved game\nR\n"
    )
}

#[test]
fn an_export_becomes_the_players_own_only_if_they_say_so() {
    let (mut game, home) = at_title();
    let one = home.write("one.sok", friends_export("One", ROOM, "udRR"));
    let two = home.write("two.sok", friends_export("Two", TWO_WAYS, "RllL"));
    game.drop_files(&[&one, &two]);
    assert!(home.run("progress --json").rows().is_empty());
    for _ in 0..2 {
        assert_shows(&mut game, "Are these solutions yours?");
        let is_one = game.text().contains("One has solutions");
        choose(&mut game, if is_one { "Not mine" } else { "They are mine" });
    }
    let rows = home.run("progress --json").rows();
    assert_eq!((rows.len(), &rows[0]["own_best_moves"]), (1, &"RllL".into()));

    // The friend's moves are there to watch, count as help, and never go out as the player's.
    game.pad("start");
    choose(&mut game, "Packs > One");
    game.pad("a");
    assert_shows(&mut game, "par 2");
    game.keys("l");
    assert_shows(&mut game, "counts as helped");
    let exported = home.run("export One").out;
    assert!(exported.contains("Someone's solution") && !exported.contains("Player's solution"));
}

#[test]
fn a_dropped_file_is_judged_by_its_content_whatever_menu_is_open() {
    let (mut game, home) = at_title();
    home.run("backup all.zip");
    choose(&mut game, "Settings > Backup");
    game.drop_file(&home.path().join("all.zip"));
    assert_shows(&mut game, "Restore this backup?");
    game.pad("b");
    game.drop_file(&home.write("mine.sok", ROOM));
    assert!(game.title().starts_with("mine 1/1"));
}

#[test]
fn a_removed_pack_is_passed_over_by_continue_and_can_come_back_or_go_for_good() {
    let (mut game, home) = at_title();
    let remove = |game: &mut Headless| {
        focus(game, "mine");
        game.pad("y");
        choose(game, "Remove");
        assert_eq!(game.focused().unwrap(), "Cancel");
        choose(game, "Remove");
    };
    choose(&mut game, "Play");
    game.pad("rb");
    game.drop_file(&home.write("mine.sok", ROOM));
    game.pad("start");
    choose(&mut game, "Packs");
    remove(&mut game);
    game.pad("b");
    choose(&mut game, "Title screen > Continue");
    assert!(game.title().starts_with("First Steps 2/15"), "{}", game.title());

    game.pad("start");
    choose(&mut game, "Title screen > Packs > Removed packs > mine > Bring back");
    assert_eq!(library(&home), 1);
    game.pad("b");
    remove(&mut game);
    choose(&mut game, "Removed packs > mine > Delete for good > Delete");
    assert!(library(&home) == 0 && !home.data().join("removed/mine.sok").exists());
}
