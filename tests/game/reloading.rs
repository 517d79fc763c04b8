//! Packs as assets, and level files that change under the running game.

use std::fs;

use sokoban::testing::Headless;

use crate::support::{Home, ONE_PUSH, ROOM, TWO_WAYS};
use crate::{assert_shows, at_title, playing, until};

fn until_board_is(game: &mut Headless, board: &str) {
    until(game, |game| game.board() == board.trim_end());
}

#[test]
fn the_asset_server_loads_a_pack_by_its_real_path() {
    let (mut game, _home) = at_title();
    assert_eq!(game.load_asset("levels/windfall.sok").unwrap(), "Windfall");
    assert_eq!(game.load_asset("levels/missing.sok"), None);
}

#[test]
fn a_file_that_is_written_or_replaced_reloads_and_no_attempt_is_lost() {
    let (mut game, home) = playing(ROOM);
    game.keys("w");
    let path = home.write("pack.sok", TWO_WAYS);
    until_board_is(&mut game, TWO_WAYS);
    game.wait(1000);
    assert_eq!(game.sprites().unwrap(), TWO_WAYS.trim_end());

    fs::rename(home.write("pack.sok.new", ROOM), path).unwrap();
    until(&mut game, |game| game.moves() == "u");
}

#[test]
fn a_broken_save_shows_its_error_and_keeps_the_last_good_board() {
    let (mut game, home) = playing(&format!("{ROOM}\n{ONE_PUSH}"));
    for (broken, error, moves) in [
        (format!("{}\n{ONE_PUSH}", ROOM.replace('@', " ")), "no man", "u"),
        ("words".to_owned(), "no level found", "uu"),
    ] {
        home.write("pack.sok", broken);
        until(&mut game, |game| game.text().contains(error));
        game.keys("w");
        game.wait(20_000);
        assert_shows(&mut game, error);
        assert_eq!(game.moves(), moves);
    }
    home.write("pack.sok", TWO_WAYS);
    until_board_is(&mut game, TWO_WAYS);
    assert!(!game.text().contains("Not reloaded"));
}

#[test]
fn a_change_to_the_rest_of_the_file_leaves_the_board_alone() {
    let (mut game, home) = playing(ROOM);
    game.keys("w");
    home.write("pack.sok", format!("{ONE_PUSH}\nRenamed\n{ROOM}"));
    until(&mut game, |game| game.title() == "pack 2/2: Renamed - Sokoban");
    assert_eq!(game.moves(), "u");
}

#[test]
fn a_file_in_a_folder_that_is_played_reloads_too() {
    let home = Home::new();
    home.write("folder/1.sok", ROOM);
    let mut game = Headless::open(home.path(), &home.path().join("folder"));
    home.write("folder/1.sok", TWO_WAYS);
    until_board_is(&mut game, TWO_WAYS);
}
