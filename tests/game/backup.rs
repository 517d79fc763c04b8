//! Backing up and restoring from the menus.

use std::fs;

use sokoban::testing::Headless;

use crate::support::{Home, ONE_PUSH, ROOM};
use crate::{assert_shows, at_title, choose, playing, win};

fn backup_of(game: &mut Headless, home: &Home) -> Vec<u8> {
    game.pad("start");
    choose(game, "Settings > Backup > Save a backup");
    fs::read(home.path().join("Downloads/sokoban-backup.zip")).unwrap()
}

#[test]
fn a_backup_takes_packs_attempts_and_settings_to_another_machine() {
    let (mut game, home) = at_title();
    game.drop_file(&home.write("mine.sok", format!("{ONE_PUSH}\n{ROOM}")));
    win(&mut game, "r");
    game.keys("Enter w a F11");
    let zip = backup_of(&mut game, &home);

    let (mut other, other_home) = at_title();
    other_home.write("Downloads/moved.zip", zip);
    choose(&mut other, "Settings > Backup > Restore a backup > moved.zip");
    assert_shows(&mut other, "Restored 2 levels and 1 pack");
    choose(&mut other, "Continue");
    assert_eq!(
        (other.title().as_str(), other.moves().as_str()),
        ("mine 2/2: Level 2 - Sokoban", "ul")
    );
    assert!(other.is_full_screen());
}

#[test]
fn a_dropped_backup_asks_first_and_both_attempts_can_be_played() {
    let (mut game, home) = playing(ROOM);
    game.keys("w w");
    let zip = backup_of(&mut game, &home);

    let (mut other, other_home) = playing(ROOM);
    other.keys("d");
    other.drop_file(&other_home.write("moved.zip", zip));
    assert_shows(&mut other, "Restore this backup?");
    choose(&mut other, "Restore > Continue");
    assert_eq!(other.moves(), "R");
    other.pad("start");
    choose(&mut other, "Tools > Lines > Branch");
    assert_eq!(other.moves(), "uu");
    other.keys("l");
    assert_shows(&mut other, "Branch|1 move, 1 push");
}

#[test]
fn a_backup_holds_the_progress_that_could_not_be_saved() {
    let home = Home::new();
    home.write(".local/share/sokoban", "");
    let mut game = Headless::open(home.path(), &home.write("pack.sok", ROOM));
    win(&mut game, "rr");
    game.pad("b");
    let other = Home::new();
    assert_eq!(other.run_with_input("restore -", &backup_of(&mut game, &home)).status, 0);
    assert_eq!(other.run("progress --json").rows()[0]["best_moves"], "RR");
}

#[test]
fn a_file_that_is_no_backup_changes_nothing_and_says_why() {
    let (mut game, home) = at_title();
    home.write("Downloads/pack.sok", ROOM);
    choose(&mut game, "Settings > Backup > Restore a backup > pack.sok");
    assert_shows(&mut game, "Nothing was restored: it is not a backup");
    assert!(!home.data().exists());
}
