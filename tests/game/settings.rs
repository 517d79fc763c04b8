use sokoban::testing::Headless;

use crate::support::{Home, ROOM};
use crate::{assert_shows, choose, focus, playing};

fn in_controls() -> (Headless, Home) {
    let (mut game, home) = playing(ROOM);
    game.pad("up start");
    choose(&mut game, "Settings > Controls");
    (game, home)
}

#[test]
fn settings_apply_at_once_and_persist() {
    let (mut game, home) = playing(ROOM);
    game.pad("start");
    choose(&mut game, "Settings > Full screen");
    assert!(game.is_full_screen());
    for dial in ["Repeat delay", "Stick dead zone"] {
        focus(&mut game, dial);
        game.pad(&"right ".repeat(20));
    }
    choose(&mut game, "Swap confirm and back");
    game.pad("a");
    assert_eq!(game.menu(), "Pause");
    game.quit();

    let mut game = Headless::start(home.path());
    game.pad("b");
    game.stick(-0.7, 0.0);
    game.button("up", true);
    game.wait(500);
    assert!(game.is_full_screen());
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", "u"));
}

#[test]
fn an_action_is_rebound_on_both_devices_and_its_prompt_follows() {
    let (mut game, _home) = in_controls();
    choose(&mut game, "Undo");
    game.keys("q");
    choose(&mut game, "Redo");
    game.pad("rs a start");
    game.keys("z");
    assert_shows(&mut game, "Q|Undo");
    assert_eq!(game.moves(), "u");
    game.keys("q");
    assert_eq!(game.moves(), "");
    game.pad("rs");
    assert_shows(&mut game, "RS|Redo");
    assert_eq!(game.moves(), "u");
}

#[test]
fn a_conflict_is_shown_and_exchanged_and_reset_puts_it_back() {
    let (mut game, _home) = in_controls();
    choose(&mut game, "Undo");
    game.pad("y");
    assert_shows(&mut game, "That one is “Restart”. Exchange it with “Undo”?");
    game.pad("a start");
    assert_shows(&mut game, "Y|Undo|A|Redo|B|Restart");
    game.pad("start");
    choose(&mut game, "Settings > Controls");
    game.pad("y left a start");
    assert_shows(&mut game, "B|Undo|A|Redo|Y|Restart");
}

#[test]
fn no_binding_locks_the_player_out_of_the_menu() {
    let (mut game, _home) = in_controls();
    choose(&mut game, "Menus: confirm");
    game.pad("down");
    assert_shows(&mut game, "That one is needed");
    choose(&mut game, "Menus: first");
    game.pad("a");
    assert_eq!(game.menu(), "Bindings");
    choose(&mut game, "Menu");
    game.keys("k");
    game.pad("start start");
    assert_eq!(game.menu(), "Pause");
    game.keys("Escape Escape");
    assert_eq!(game.menu(), "Pause");
}

#[test]
fn a_settings_file_edited_to_nonsense_still_leaves_a_working_game() {
    let home = Home::new();
    let bindings = r#"{Menu: [], Confirm: [], Back: [], Down: [], Undo: [Pad(Start), Key((key: At("Escape"), ctrl: false, shift: false))]}"#;
    home.write(
        ".config/sokoban/settings.ron",
        format!("(version: 1, text_size_percent: 0, theme: Some(\"gone#\"), bindings: {bindings})"),
    );
    let mut game = Headless::open(home.path(), &home.write("pack.sok", ROOM));
    game.keys("Escape ArrowDown Enter");
    game.pad("start start");
    assert_eq!(game.focused().unwrap(), "Resume");
}
