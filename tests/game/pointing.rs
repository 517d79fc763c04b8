//! Walking and pushing by mouse and cursor, and large boards.

use sokoban::puzzle::Square;

use crate::{playing, playing_unhelped};

const MAZE: &str = "########\n#@#    #\n# # ## #\n#   $  #\n###   .#\n########";

#[test]
fn a_click_walks_the_shortest_way_as_one_step() {
    let (mut game, _home) = playing(MAZE);
    game.drag(Square::new(6, 1), Square::new(6, 1));
    assert_eq!(game.moves(), "ddrruurrr");
    game.drag(Square::new(0, 0), Square::new(0, 0));
    game.keys("z");
    assert_eq!(game.moves(), "");
}

#[test]
fn a_crate_is_dragged_or_clicked_there_in_the_fewest_pushes() {
    let (mut game, _home) = playing(MAZE);
    let (start, round_the_corner) = (Square::new(4, 3), Square::new(6, 2));
    game.drag(start, round_the_corner);
    assert_eq!(game.moves(), "ddrrRRdrU");
    game.keys("z");
    game.drag(start, start);
    game.drag(Square::new(2, 3), Square::new(2, 3));
    assert_eq!(game.moves(), "ddrrdrruLL");
    game.keys("z");
    game.drag(start, Square::new(4, 4));
    assert_eq!(game.moves(), "", "it cannot be pushed there");
}

#[test]
fn the_cursor_does_the_same_by_pad() {
    let (mut game, _home) = playing(MAZE);
    game.pad("select down down right right right a right right down a");
    assert_eq!((game.moves().as_str(), game.menu().as_str()), ("ddrrRRlluurrrdD", "Complete"));
}

#[test]
fn a_huge_board_opens_zoomed_follows_the_man_and_spawns_only_what_is_near() {
    let (mut game, _home) = playing_unhelped("300#|#@$.295-#|297(#298-#|)300#");
    game.keys(&format!("s {}", "d s ".repeat(150)));
    game.wait(2000);
    let man = Square::new(151, 152);
    let (x, y) = game.point_of(man);
    assert!((200.0..1080.0).contains(&x) && (150.0..600.0).contains(&y), "{x}, {y}");
    assert!(game.entity_count() < 5000);

    game.right_stick(1.0, 0.0);
    game.wait(200);
    game.right_stick(0.0, 0.0);
    game.frame();
    assert!(game.point_of(man).0 < x - 100.0);
}

#[test]
fn zoom_steps_in_and_comes_back_to_fitted() {
    let (mut game, _home) = playing("30#|#@$.25-#|17(#28-#|)30#");
    let tile = |game: &sokoban::testing::Headless| {
        game.point_of(Square::new(1, 0)).0 - game.point_of(Square::new(0, 0)).0
    };
    let sizes = [(); 5].map(|()| {
        game.pad("rs");
        tile(&game)
    });
    assert_eq!(sizes, [32.0, 48.0, 72.0, 108.0, 26.0]);
    game.wheel(2.0);
    game.keys("= -");
    game.keys("-");
    assert_eq!(tile(&game), 32.0);
}

#[test]
fn a_square_is_chosen_when_the_button_is_released_on_it() {
    let (mut game, _home) = playing(MAZE);
    game.move_mouse(game.point_of(Square::new(1, 3)));
    game.left_button(true);
    assert_eq!(game.moves(), "");
    game.left_button(false);
    assert_eq!(game.moves(), "dd");
    game.drag(Square::new(1, 1), Square::new(1, 2));
    assert_eq!(game.moves(), "dd", "the press was taken back");
}

#[test]
fn the_cursor_stays_on_the_board() {
    let (mut game, _home) = playing("   ####\n####  #\n#@ $ .#\n#######");
    game.pad("select up up up");
    assert_eq!(game.cursor(), Some(Square::new(1, 1)));
    game.pad("left left left down down down down");
    assert_eq!(game.cursor(), Some(Square::new(0, 3)));
    game.move_mouse((5.0, 300.0));
    assert_eq!(game.cursor(), Some(Square::new(0, 3)));
}

#[test]
fn the_side_buttons_undo_and_redo_and_any_other_can_be_bound() {
    let click = |game: &mut sokoban::testing::Headless, button| {
        game.mouse_button(button, true);
        game.mouse_button(button, false);
        game.moves()
    };
    let (mut game, _home) = playing(MAZE);
    game.keys("s s");
    assert_eq!(["Back", "Forward"].map(|button| click(&mut game, button)), ["d", "dd"]);
    game.pad("start");
    crate::choose(&mut game, "Settings > Controls > Restart");
    click(&mut game, "Middle");
    game.pad("start");
    assert_eq!(click(&mut game, "Middle"), "");
}

#[test]
fn a_picked_crate_shows_its_fatal_squares_and_the_man_his_pushes() {
    let (mut game, _home) = playing("7#|#5-#|#@$-.-#|#5-#|7#");
    game.drag(Square::new(2, 2), Square::new(2, 2));
    let fatal = game.fatal_squares();
    assert_eq!(fatal.len(), 12, "all along the walls: {fatal:?}");
    assert!(!fatal.contains(&Square::new(3, 2)));
    game.keys("q");
    game.drag(Square::new(1, 2), Square::new(1, 2));
    assert_eq!(game.push_marks(), 4);
}

#[test]
fn the_bumpers_hop_the_cursor_from_crate_to_crate() {
    let (mut game, _home) = playing(crate::support::TWO_WAYS);
    let columns = ["select rb", "rb", "lb"].map(|buttons| {
        game.pad(buttons);
        game.cursor().unwrap().column
    });
    assert_eq!(columns, [5, 2, 5]);
}
