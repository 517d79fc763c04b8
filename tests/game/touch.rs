//! Fingers, on a phone's screen.

use sokoban::puzzle::Square;
use sokoban::testing::Headless;

use crate::support::{Home, ROOM, TWO_WAYS, many_levels};
use crate::{agree_to_watch, assert_shows, at_title, choose, playing};

const HALL: &str = "9#|5(#7-#|)#3-@3-#|5(#7-#|)#$.5-#|9#";
/// Too wide for a phone held upright.
const WIDE: &str = "16#|#@$3-.8-#|#14-#|16#";

fn on_a_phone((mut game, home): (Headless, Home)) -> (Headless, Home) {
    game.resize(390, 844, 1.0);
    game.swipe((1.0, 1.0), (1.0, 1.0));
    (game, home)
}

fn tap_square(game: &mut Headless, column: i16, row: i16) {
    let point = game.point_of(Square::new(column, row));
    game.swipe(point, point);
}

#[test]
fn the_hints_button_stays_under_the_finger_through_its_steps() {
    let (mut game, _home) = on_a_phone(playing(ROOM));
    let place = game.widget("Button: Hint").0;
    game.keys(&crate::arrows("RurDldRR"));
    for label in ["Hint", "Rewind", "Hint", "More", "More", "Push it"] {
        game.swipe((1.0, 1.0), (1.0, 1.0));
        assert_eq!(game.widget(&format!("Button: {label}")).0, place, "{label}");
        game.tap(label);
    }
    assert_eq!(game.menu(), "Complete");
}

#[test]
fn a_swipe_anywhere_is_one_step_however_long_and_slow() {
    let (mut game, _home) = on_a_phone(playing(HALL));
    game.swipe((200.0, 20.0), (230.0, 25.0));
    let undo = game.text_area("Undo").at(0.5, 0.5);
    game.swipe(undo, (undo.0, undo.1 - 60.0));
    game.finger_down(0, (350.0, 400.0));
    for step in 1..30 {
        game.finger_to(0, (350.0 - 10.0 * step as f32, 400.0));
        game.wait(40);
    }
    game.finger_up(0, (60.0, 400.0));
    game.wait(1000);
    assert_eq!(game.moves(), "rul");
}

#[test]
fn a_finger_that_stays_down_walks_on_and_can_turn() {
    let (mut game, _home) = on_a_phone(playing(HALL));
    game.finger_down(0, (200.0, 400.0));
    game.finger_to(0, (200.0, 370.0));
    game.wait(620);
    assert_eq!(game.moves(), "uuuu");
    game.finger_to(0, (250.0, 370.0));
    game.finger_up(0, (250.0, 370.0));
    game.wait(1000);
    assert_eq!(game.moves(), "uuuur");
}

#[test]
fn taps_walk_to_a_square_and_send_a_crate_to_one() {
    let (mut game, _home) = on_a_phone(playing(ROOM));
    tap_square(&mut game, 2, 3);
    assert_eq!(game.moves(), "l");
    tap_square(&mut game, 4, 3);
    tap_square(&mut game, 5, 3);
    assert_eq!(game.moves(), "lrR");
}

#[test]
fn a_held_crate_is_dragged_but_a_quick_swipe_from_one_is_a_step() {
    let (mut game, _home) = on_a_phone(playing(ROOM));
    let [load, above] = [3, 2].map(|row| game.point_of(Square::new(4, row)));
    game.swipe(load, above);
    assert_eq!(game.moves(), "u");
    game.keys("z");
    game.finger_down(0, load);
    game.wait(400);
    game.settle();
    game.finger_to(0, above);
    game.finger_up(0, above);
    game.settle();
    assert_eq!(game.moves(), "drU");
}

#[test]
fn swipes_and_buttons_keep_their_order_within_a_frame_and_undo_can_be_held() {
    let (mut game, _home) = on_a_phone(playing(HALL));
    let [undo, redo] = ["Undo", "Redo"].map(|label| game.text_area(label).at(0.5, 0.5));
    assert!(undo.1 > 700.0, "the buttons are under the thumb");
    let (middle, up, right) = ((200.0, 400.0), (200.0, 350.0), (250.0, 400.0));
    for (from, to) in
        [(middle, up), (undo, undo), (middle, right), (undo, undo), (redo, redo), (middle, up)]
    {
        game.finger_down(0, from);
        game.finger_up(0, to);
    }
    game.settle();
    assert_eq!(game.moves(), "ru");
    game.finger_down(0, undo);
    game.wait(1000);
    assert_eq!(game.moves(), "");
}

#[test]
fn two_fingers_zoom_about_their_middle_and_pan_and_make_no_move() {
    let (mut game, _home) = on_a_phone(playing("11#|7(#9-#|)#3-@$.3-#|7(#9-#|)11#"));
    let tile =
        |game: &Headless| game.point_of(Square::new(1, 0)).0 - game.point_of(Square::new(0, 0)).0;
    let (before, (x, y)) = (tile(&game), game.point_of(Square::new(5, 8)));
    game.finger_down(0, (x - 40.0, y));
    game.finger_down(1, (x + 40.0, y));
    for (finger, end) in [(0, (x - 50.0, y + 30.0)), (1, (x + 110.0, y + 30.0))] {
        game.finger_to(finger, end);
    }
    game.finger_up(0, (x - 50.0, y + 30.0));
    game.finger_up(1, (x + 110.0, y + 30.0));
    game.settle();
    let after = game.point_of(Square::new(5, 8));
    assert!((tile(&game) / before - 2.0).abs() < 0.1, "{before} {}", tile(&game));
    assert!((after.0 - x - 30.0).abs() < 4.0 && (after.1 - y - 30.0).abs() < 4.0, "{after:?}");
    assert_eq!(game.moves(), "");
}

#[test]
fn a_wide_board_is_turned_on_an_upright_phone_and_directions_follow_the_screen() {
    let (mut game, _home) = on_a_phone(playing(WIDE));
    let [man, load] = [1, 2].map(|column| game.point_of(Square::new(column, 1)));
    assert!(man.0 == load.0 && load.1 - man.1 >= 32.0, "{man:?} {load:?}");
    game.swipe((200.0, 400.0), (200.0, 450.0));
    game.keys("ArrowLeft");
    tap_square(&mut game, 1, 2);
    assert_eq!(game.moves(), "Rdl");
    game.wait(1000);
    assert_eq!(game.sprites(), Some(game.board()));

    game.resize(844, 390, 1.0);
    game.keys("ArrowRight");
    assert_eq!(game.moves(), "Rdlr");
}

#[test]
fn a_board_whose_tiles_are_large_enough_is_not_turned() {
    let (game, _home) = on_a_phone(playing(ROOM));
    assert_eq!(game.point_of(Square::new(0, 0)).1, game.point_of(Square::new(5, 0)).1);
}

#[test]
fn taps_alone_work_the_menus_and_a_drag_scrolls_without_choosing() {
    let (mut game, _home) = on_a_phone(at_title());
    game.tap("More");
    game.tap("Settings");
    game.swipe((100.0, 680.0), (100.0, 10.0));
    game.swipe((100.0, 480.0), (100.0, 200.0));
    assert!(game.menu() == "Settings" && !game.text().contains("|Controls|"));
    for (text, menu) in [
        ("Reset to defaults", "Question"),
        ("Cancel", "Settings"),
        ("Back", "Title"),
        ("Map", "Map"),
        ("First Steps", "Levels"),
        ("3", "None"),
        ("Menu", "Pause"),
        ("Resume", "None"),
    ] {
        game.tap(text);
        assert_eq!(game.menu(), menu, "{text}");
    }
    assert!(game.title().contains("3/15") && game.moves().is_empty());
}

#[test]
fn cards_turn_by_a_drag_and_a_held_one_is_focused_but_not_opened() {
    let (mut game, _home) = on_a_phone(playing(&many_levels(40).join("\n")));
    game.tap("Menu");
    game.tap("Levels");
    game.swipe((200.0, 600.0), (200.0, 300.0));
    assert_shows(&mut game, "PAGE 2 OF");
    game.swipe((100.0, 400.0), (300.0, 400.0));
    game.wait(300);
    let card = game.text_area("1").at(0.5, 0.5);
    game.pad("right");
    game.finger_down(0, card);
    game.wait(400);
    game.finger_up(0, card);
    game.settle();
    assert_eq!((game.menu().as_str(), game.focused().unwrap().as_str()), ("Levels", "Level 1"));
}

#[test]
fn the_replay_bar_is_tapped_and_dragged() {
    let (mut game, _home) = on_a_phone(playing(&format!("{TWO_WAYS}\nSolution\nRllL\n")));
    game.tap("Menu");
    choose(&mut game, "Tools > Solutions > With the level: Solution");
    agree_to_watch(&mut game);
    game.swipe((1.0, 1.0), (1.0, 1.0));
    let bar = game.widget("Slider: Timeline").0;
    for (from, to, moves) in [(0.75, 0.75, "Rll"), (0.75, 0.25, "R")] {
        game.swipe(bar.at(from, 0.5), bar.at(to, 0.5));
        assert_eq!(game.moves(), moves);
    }
}

#[test]
fn prompts_follow_the_device_last_used() {
    let (mut game, _home) = on_a_phone(playing(ROOM));
    assert_shows(&mut game, "↩|Undo|↪|Redo");
    game.keys("w");
    assert_shows(&mut game, "Z|Undo|Y|Redo");
    game.swipe((200.0, 400.0), (200.0, 450.0));
    assert_shows(&mut game, "↩|Undo|↪|Redo");
    game.click("Undo");
    assert_shows(&mut game, "Z|Undo|Y|Redo");
}

#[test]
fn the_second_tap_or_click_on_a_button_does_not_reach_the_next_board() {
    let wide = format!("21#|#@$.16-#|{}21#", "#19-#|".repeat(11));
    for by_touch in [true, false] {
        let (mut game, _home) = playing(&wide);
        crate::win(&mut game, "r");
        crate::choose(&mut game, "More");
        let button = game.text_area("Retry").at(0.5, 0.5);
        let tap = |game: &mut Headless| match by_touch {
            true => game.swipe(button, button),
            false => game.click_in_passing(button, button),
        };
        tap(&mut game);
        game.wait(120);
        tap(&mut game);
        game.settle();
        assert!(game.menu() == "None" && game.moves().is_empty(), "{}", game.moves());
        game.wait(500);
        tap(&mut game);
        game.settle();
        assert!(!game.moves().is_empty());
    }
}

#[test]
fn a_finger_changes_level_and_goes_on_from_a_solved_board() {
    let (mut game, _home) = crate::at_title();
    game.resize(390, 844, 1.0);
    game.tap("Play");
    // On the first level, the menu's button waits until the player seems to want it.
    game.wait(8000);
    for (text, level) in [("Menu", 1), ("Next level", 2), ("Menu", 2), ("Previous level", 1)] {
        game.wait(200);
        game.tap(text);
        assert!(game.title().contains(&format!(" {level}/15")), "{text}: {}", game.title());
    }
    crate::win(&mut game, "rr");
    game.swipe((1.0, 1.0), (1.0, 1.0));
    game.tap("Next level");
    assert!(game.title().contains("2/15"));
}
