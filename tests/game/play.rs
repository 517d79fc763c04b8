use crate::support::{ONE_PUSH, ROOM, TWO_WAYS};
use crate::{arrows, assert_shows, choose, dpad, playing, win};

#[test]
fn a_level_spawns_its_walls_crates_man_and_goals() {
    let (mut game, _home) = playing(TWO_WAYS);
    assert_eq!(game.sprites().unwrap(), TWO_WAYS.trim_end());
    game.keys("d");
    assert_shows(&mut game, "PACK · 1 OF 1|Level 1|CRATES|1|/ 2|MOVES|1||PUSHES|1");
}

#[test]
fn presses_in_one_frame_keep_their_order_across_moves_undos_levels_and_menus() {
    let (mut game, _home) = playing(&format!("{ROOM}\n{TWO_WAYS}"));
    game.keys("a w d s z w y n s Escape ArrowDown ArrowUp Enter a p a");
    assert_eq!(game.moves(), "lurul");
    game.keys("n");
    assert_eq!(game.moves(), "dl");
}

#[test]
fn five_hundred_presses_in_a_frame_are_all_taken() {
    let (mut game, _home) = playing(ROOM);
    let moves = "lurd".repeat(125);
    game.keys(&arrows(&moves));
    assert_eq!(game.moves(), moves);
    game.wait(1500);
    assert_eq!(game.sprites(), Some(game.board()));
}

#[test]
fn every_listed_key_and_button_does_its_job() {
    let (mut game, _home) = playing(&format!("{ROOM}\n{ONE_PUSH}\n{TWO_WAYS}"));
    for (undo, redo) in [("u", "y"), ("z", "shift+z"), ("ctrl+z", "y"), ("Backspace", "y")] {
        game.keys(&format!("r w a {undo}"));
        assert_eq!(game.moves(), "u");
        game.keys(redo);
        assert_eq!(game.moves(), "ul");
    }
    game.pad("y");
    assert_eq!(game.moves(), "");
    game.pad("b b a");
    assert_eq!(game.moves(), "ul");
    for (keys, buttons, place) in [
        ("p", "", "3/3"),
        ("n n", "", "2/3"),
        ("PageDown", "", "3/3"),
        ("PageUp", "", "2/3"),
        ("", "rb rb", "1/3"),
        ("", "lb", "3/3"),
    ] {
        game.keys(keys);
        game.pad(buttons);
        assert!(game.title().contains(place), "{keys}{buttons}");
    }
    game.keys("F11");
    assert!(game.is_full_screen());
}

#[test]
fn letters_follow_the_layout_and_wasd_the_position() {
    let (mut game, _home) = playing(ROOM);
    game.key_on_layout("KeyW", "z");
    game.key_on_layout("KeyA", "q");
    assert_eq!(game.moves(), "ul");
    game.key_on_layout("KeyY", "z");
    game.key_on_layout("KeyZ", "я");
    assert_eq!(game.moves(), "");
}

#[test]
fn a_blocked_move_is_not_counted_and_spares_the_redo() {
    let (mut game, _home) = playing(TWO_WAYS);
    game.keys("s z w w y");
    assert_eq!(game.moves(), "d");
}

#[test]
fn no_move_is_taken_after_the_winning_push() {
    let (mut game, _home) = playing(&format!("{ROOM}\n{TWO_WAYS}"));
    game.keys(&arrows("rrrrul"));
    assert_eq!((game.moves().as_str(), game.focused().as_deref()), ("RR", Some("Next level")));
    game.wait(1000);
    assert_eq!(game.focused().unwrap(), "Next level");
    game.keys("Escape a");
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", "RR"));
}

#[test]
fn a_double_tap_of_a_in_a_menu_is_no_redo() {
    let (mut game, _home) = playing(ROOM);
    game.pad("up b start a");
    game.wait(150);
    game.pad("a");
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", ""));
    game.wait(500);
    game.pad("a");
    assert_eq!(game.moves(), "u");
}

#[test]
fn sprites_end_where_the_grid_says_whatever_interrupts_a_tween() {
    let (mut game, _home) = playing(&format!("{ROOM}\n{TWO_WAYS}"));
    for interruption in ["z", "r", "r z", "z y z", "[", "n p", "n"] {
        game.keys("r");
        game.keys("s a");
        assert_eq!(game.sprites(), None, "a tween is under way");
        game.keys(interruption);
        game.wait(600);
        assert_eq!(game.sprites(), Some(game.board()), "{interruption}");
    }
}

#[test]
fn the_triggers_undo_and_redo_a_whole_push() {
    let (mut game, _home) = playing(ROOM);
    game.pad(&(dpad("rurd") + "lt"));
    assert_eq!(game.moves(), "R");
    game.keys("[ ] ]");
    assert_eq!(game.moves(), "RurD");
}

#[test]
fn cycling_passes_unplayable_levels_and_tab_passes_solved_ones() {
    let (mut game, _home) =
        playing(&format!("{ROOM}\n#####\n# $.#\n#####\n\n{ONE_PUSH}\n{TWO_WAYS}"));
    game.keys("n");
    assert!(game.title().contains("3/4"));
    win(&mut game, "r");
    game.keys("p Tab");
    assert!(game.title().contains("4/4"));
    game.pad("start");
    choose(&mut game, "Tools > Next unsolved");
    assert!(game.title().contains("1/4"));
}
