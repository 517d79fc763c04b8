use std::fs;

use sokoban::testing::Headless;

use crate::support::{Home, ONE_PUSH, ROOM, TWO_WAYS};
use crate::{assert_shows, at_title, choose, playing, until, win};

fn stored(home: &Home) -> String {
    home.progress_files().iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn continue_returns_to_the_attempt_with_its_whole_history() {
    let (mut game, home) = playing(&format!("{ONE_PUSH}\n{ROOM}"));
    game.keys("n w w r d s a z");
    game.quit();

    let mut game = Headless::start(home.path());
    assert_eq!(game.focused().unwrap(), "Continue");
    game.keys("Enter y");
    assert_eq!(
        (game.title().as_str(), game.moves().as_str()),
        ("pack 2/2: Level 2 - Sokoban", "Rdl")
    );
    game.keys("z z z z");
    assert_eq!(game.moves(), "uu");
}

#[test]
fn a_move_is_on_its_way_to_disk_within_a_second_and_a_win_at_once() {
    let (mut game, home) = playing(ROOM);
    game.keys("w");
    game.keys("s");
    game.wait(500);
    game.settle();
    assert!(stored(&home).contains("done: \"ud\""));
    game.keys("d d");
    assert!(stored(&home).contains("best_moves: Some(\"udRR\")"));
    assert!(!stored(&home).contains("done:"));
}

#[test]
fn after_a_win_both_continue_and_a_path_open_the_next_unsolved_level() {
    let (mut game, home) = playing(&format!("{ONE_PUSH}\n{ROOM}"));
    win(&mut game, "r");
    game.quit();
    let mut game = Headless::start(home.path());
    game.pad("a");
    assert!(game.title().contains("2/2"));
    assert!(Headless::open(home.path(), &home.path().join("pack.sok")).title().contains("2/2"));
}

#[test]
fn progress_follows_the_board_into_another_file_and_alphabet() {
    let (mut game, home) = playing(ROOM);
    game.keys("w a");
    game.quit();
    let disguised = ROOM
        .replace('$', "b")
        .replace(' ', "-")
        .lines()
        .map(|row| format!("\t{row}\n"))
        .collect::<String>();
    let mut game = Headless::open(
        home.path(),
        &home.write("other.xsb", format!("{TWO_WAYS}\nRenamed\n{disguised}")),
    );
    game.keys("n");
    assert_eq!(game.moves(), "ul");
}

#[test]
fn if_the_file_is_gone_continue_says_so_and_shows_the_packs() {
    let (game, home) = playing(ROOM);
    game.quit();
    fs::remove_file(home.path().join("pack.sok")).unwrap();
    let mut game = Headless::start(home.path());
    game.pad("a");
    assert_eq!(game.menu(), "Packs");
    assert_shows(&mut game, "pack.sok: no such file");
}

#[test]
fn the_player_is_told_of_damaged_and_newer_files() {
    let home = Home::new();
    let newer = home.write(".config/sokoban/settings.ron", "(version: 9)");
    home.write(".local/share/sokoban/place.ron", b"\xff\0");
    let mut game = Headless::start(home.path());
    assert_shows(&mut game, "from a newer version");
    assert_shows(&mut game, "A damaged file was kept aside");
    game.keys("F11 Enter");
    game.quit();
    assert_eq!(fs::read_to_string(newer).unwrap(), "(version: 9)");
    assert_eq!(fs::read(home.data().join("place.ron.damaged-1")).unwrap(), b"\xff\0");
}

#[test]
fn where_nothing_can_be_written_play_goes_on_and_is_saved_once_it_can_be() {
    let home = Home::new();
    // Permissions do not stop root, but a file in the folder's place stops everyone.
    let obstacle = home.write(".local/share/sokoban", "");
    let mut game = Headless::open(home.path(), &home.write("pack.sok", ROOM));
    win(&mut game, "rr");
    until(&mut game, |game| game.text().contains("Progress is not being saved"));
    game.drop_file(&home.write("more.sok", TWO_WAYS));
    assert_eq!(game.board(), TWO_WAYS.trim_end());
    fs::remove_file(obstacle).unwrap();
    game.quit();
    assert!(stored(&home).contains("Some(\"RR\")"));
}

#[test]
fn two_running_copies_keep_each_others_solutions() {
    let (mut one, home) = playing(&format!("{ROOM}\n{ONE_PUSH}"));
    let mut other = Headless::open(home.path(), &home.path().join("pack.sok"));
    win(&mut one, "rr");
    one.quit();
    win(&mut other, "udrr");
    other.pad("a");
    win(&mut other, "r");
    other.quit();
    assert!(
        stored(&home).contains("best_moves: Some(\"RR\")")
            && stored(&home).contains("best_moves: Some(\"R\")")
    );
}

#[test]
fn the_title_scene_saves_nothing() {
    let (mut game, home) = at_title();
    let before = game.board();
    game.wait(6000);
    assert_ne!(game.board(), before);
    assert_eq!(game.menu(), "Title");
    game.quit();
    assert!(!home.data().exists());
}

#[test]
fn version_1_still_opens() {
    let home = Home::with_sample("v1");
    let mut game = Headless::start(home.path());
    game.keys("Enter");
    assert_eq!(
        (game.title().as_str(), game.moves().as_str()),
        ("Sample 1/1: Room - Sokoban", "Rull")
    );
    game.keys("y");
    assert_eq!(game.moves(), "Rulld");
    game.keys("q q");
    assert_eq!(game.moves(), "R", "undo is rebound, and the pasted moves are one step");
    game.pad("start");
    choose(&mut game, "Settings");
    assert_shows(&mut game, "High contrast");
}

#[test]
fn version_2_still_opens() {
    let home = Home::with_sample("v2");
    let mut game = Headless::start(home.path());
    game.keys("Enter");
    assert_eq!(game.title(), "Sample 1/1: Room - Sokoban");
    assert_eq!(game.moves(), "Rull");
    assert!(!game.text().contains("damaged"));
}

#[test]
fn quitting_while_saves_fail_asks_first_and_cancel_has_the_focus() {
    let home = Home::new();
    let obstacle = home.write(".local/share/sokoban", "");
    let mut game = Headless::open(home.path(), &home.write("pack.sok", ROOM));
    game.pad("up start");
    choose(&mut game, "Title screen > Quit");
    assert_shows(&mut game, "Quit without saving?");
    game.pad("a");
    assert!(game.menu() == "Title" && !game.has_exited());

    game.close_window();
    game.settle();
    assert!(game.menu() == "Question" && !game.has_exited());
    game.pad("left a");
    assert!(game.has_exited() && obstacle.is_file());
}

#[test]
fn two_running_copies_keep_each_others_settings() {
    let (mut one, home) = playing(ROOM);
    let mut other = Headless::start(home.path());
    one.keys("F11");
    other.keys("m");
    one.quit();
    other.quit();
    let mut game = Headless::start(home.path());
    game.keys("m");
    assert_shows(&mut game, "Sound on");
    assert!(game.is_full_screen());
}

#[cfg(target_os = "linux")]
#[test]
fn a_pack_whose_path_is_not_utf_8_is_continued() {
    use std::os::unix::ffi::OsStrExt;
    let home = Home::new();
    let path = home.path().join(std::ffi::OsStr::from_bytes(b"caf\xe9.sok"));
    fs::write(&path, ROOM).unwrap();
    let mut game = Headless::open(home.path(), &path);
    game.keys("w");
    game.quit();
    let mut game = Headless::start(home.path());
    choose(&mut game, "Continue");
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", "u"));
}
