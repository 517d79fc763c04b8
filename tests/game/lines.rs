//! History as a tree, and the page that shows its branches.

use sokoban::formats::read_pack;
use sokoban::testing::Headless;

use crate::support::{Home, ROOM};
use crate::{arrows, assert_shows, choose, focus, playing, playing_unhelped, win};

/// The line `RurD` has been left for `drU`.
fn with_a_branch() -> (Headless, Home) {
    let (mut game, home) = playing(ROOM);
    game.keys(&format!("{} Home {}", arrows("RurD"), arrows("drU")));
    (game, home)
}

fn option(game: &mut Headless, line: &str, path: &str) {
    focus(game, line);
    game.pad("y");
    choose(game, path);
}

#[test]
fn after_a_walk_redo_and_end_still_follow_the_line_ahead() {
    for (keys, moves) in [("y", "Ru"), ("]", "RurD"), ("End", "RurD"), ("z z y y", "Rur")] {
        let (mut game, _home) = playing(ROOM);
        game.keys(&format!("{} z z z s a", arrows("RurD")));
        assert_eq!(game.moves(), "Rdl");
        game.keys(keys);
        assert_eq!(game.moves(), moves, "{keys}");
    }
}

#[test]
fn the_same_push_by_another_walk_keeps_what_lies_ahead() {
    let (mut game, _home) = playing(ROOM);
    game.keys(&format!("{} Home {} End", arrows("RurD"), arrows("lrR")));
    assert_eq!(game.moves(), "lrRurD");
    game.keys("l");
    assert!(!game.text().contains("Branch"));
}

#[test]
fn a_different_push_starts_a_branch_and_the_player_can_switch_both_ways() {
    let (mut game, _home) = with_a_branch();
    game.keys("l");
    assert_shows(&mut game, "On the board|3 moves, 1 push|Branch|4 moves, 2 pushes");
    for moves in ["RurD", "drU"] {
        choose(&mut game, "Branch");
        assert_eq!(game.moves(), moves);
        game.keys("l");
    }
}

#[test]
fn a_line_is_named_copied_and_deleted_and_each_change_outlives_a_kill() {
    let reopened = |game: Headless, home: &Home| {
        drop(game);
        let mut game = Headless::open(home.path(), &home.path().join("pack.sok"));
        game.keys("l");
        game
    };
    let (mut game, home) = with_a_branch();
    game.keys("l");
    option(&mut game, "Branch", "Name");
    game.type_text("From \"above\"");
    game.keys("Enter");
    let mut game = reopened(game, &home);
    option(&mut game, "From \"above\"", "Copy");
    assert_eq!(game.clipboard(), "RurD");
    assert_shows(&mut game, "pinned");
    option(&mut game, "From \"above\"", "Delete > Delete");
    let mut game = reopened(game, &home);
    assert!(!game.text().contains("above"));
}

#[test]
fn only_the_oldest_unpinned_lines_are_pruned() {
    let (mut game, home) = playing_unhelped("120#|#118-#|#-@$114-.#|#118-#|120#");
    for length in 1..=104 {
        game.keys(&arrows(&format!("{}urD", "R".repeat(length))));
        game.keys("r");
        if length == 1 {
            game.keys("l");
            option(&mut game, "Branch", "Pin");
            game.pad("b");
        }
    }
    game.quit();
    let exported = read_pack("", home.run("export pack.sok").out.as_bytes()).unwrap();
    let games = &exported.entries[0].recordings;
    let mut lengths: Vec<_> = games.iter().map(|game| game.text().matches('R').count()).collect();
    lengths.sort();
    assert_eq!(lengths, Vec::from_iter([1].into_iter().chain(5..=104)));
}

#[test]
fn lines_go_out_with_an_export_and_come_back_as_the_players_own() {
    let (mut game, home) = playing(ROOM);
    game.keys(&format!("{} Home {} l", arrows("udR"), arrows("drU")));
    option(&mut game, "Branch", "Name");
    game.type_text("Nearly");
    game.keys("Enter");
    game.quit();

    let other_home = Home::new();
    let mut other = Headless::start(other_home.path());
    other.drop_file(&other_home.write("pack.sok", home.run("export pack.sok").out));
    choose(&mut other, "They are mine");
    other.keys("l");
    choose(&mut other, "Nearly");
    win(&mut other, "r");
    assert!(other.moves() == "udRR" && !other.text().contains("help"));
}

#[test]
fn a_packs_saved_game_is_a_line_that_counts_as_help() {
    let (mut game, _home) = playing(&format!("{ROOM}\nSnapshot\nudR*ur\n"));
    game.keys("l");
    assert_shows(&mut game, "at move 3  ·  came with the level");
    game.keys("Enter");
    win(&mut game, "r");
    assert_shows(&mut game, "Solved with help");
}

#[test]
fn whatever_is_pressed_each_position_that_a_push_made_stays_on_some_line() {
    const KEYS: [&str; 14] =
        ["w", "a", "s", "d", "w", "a", "s", "d", "z", "y", "[", "Home", "End", "r"];
    let board = "8#|#6-#|#-$-$-.#|#2-@$2-#|#-$3-.#|#-..3-#|8#";
    let crates = |board: String| board.replace('@', " ").replace('+', ".");
    for seed in 0..6 {
        let (mut game, home) = playing_unhelped(board);
        let (mut dice, mut seen) = (oorandom::Rand32::new(seed), Vec::new());
        for _ in 0..150 {
            game.keys(KEYS[dice.rand_range(0..KEYS.len() as u32) as usize]);
            if game.moves().contains(char::is_uppercase) {
                seen.push(crates(game.board()));
            }
        }
        game.quit();
        let pack = read_pack("", home.run("export pack.sok").out.as_bytes()).unwrap();
        let level = pack.entries[0].level.as_ref().unwrap();
        assert!(!seen.is_empty());
        for line in &pack.entries[0].recordings {
            let mut position = sokoban::puzzle::Position::start(level);
            for &direction in line.moves().unwrap().directions() {
                position.step(level, direction).unwrap();
                let here = crates(position.draft(level).rows().join("\n"));
                seen.retain(|board| *board != here);
            }
        }
        assert_eq!(seen, [""; 0], "seed {seed}");
    }
}

#[test]
fn a_line_beyond_a_restart_that_was_undone_is_listed_exported_and_kept() {
    let (mut game, home) = playing(ROOM);
    game.keys(&format!("{} r {} z z z z l", arrows("R"), arrows("drU")));
    assert_shows(&mut game, "On the board|1 move, 1 push|Branch|3 moves, 1 push");
    for moves in ["drU", "R"] {
        choose(&mut game, "Branch");
        assert_eq!(game.moves(), moves);
        game.keys("l");
    }
    game.quit();
    assert!(home.run("export pack.sok").out.contains("\ndrU\n"));
}
