//! Drawing, by each device.

use sokoban::puzzle::Square;
use sokoban::testing::Headless;

use super::{editing, in_menu, paste, type_rows};
use crate::assert_shows;

const TINY: &str = "#####|#@$.#|#####";

fn drag(game: &mut Headless, from: (i16, i16), to: (i16, i16)) {
    game.drag(Square::new(from.0, from.1), Square::new(to.0, to.1));
}

fn swatch(game: &Headless, name: &str) -> (f32, f32) {
    game.widget(&format!("Button: {name}")).0.at(0.5, 0.5)
}

#[test]
fn a_board_is_typed_as_in_a_text_editor_and_copied_cropped() {
    let (mut game, _home) = editing("");
    assert_eq!(game.sketch(), "");
    game.keys("ArrowDown ArrowRight ArrowRight");
    type_rows(&mut game, "  ####|###  #|#+$ *#");
    game.type_text("#####$");
    game.keys("Backspace");
    game.type_text("#");
    game.keys("ctrl+c");
    assert_eq!(game.clipboard(), "  ####\n###  #\n#+$ *#\n######\n");
    assert_eq!(game.sketch(), "  ####|###--#|#+$-*#|######");
}

#[test]
fn a_mouse_draws_rectangles_lines_and_strokes_and_drags_a_piece() {
    let (mut game, _home) = editing("");
    game.wait(300);
    for (name, from, to) in [
        ("Rectangle", (0, 0), (5, 4)),
        ("Line", (2, 2), (3, 2)),
        ("Pen", (4, 2), (4, 2)),
        ("Goal", (1, 3), (2, 3)),
        ("Crate", (2, 1), (2, 1)),
        ("Crate", (2, 1), (2, 3)),
        ("Man", (1, 1), (1, 1)),
        ("Man", (4, 1), (4, 1)),
    ] {
        game.drag_between(swatch(&game, name), swatch(&game, name));
        drag(&mut game, from, to);
    }
    assert_eq!(game.sketch(), "######|#---@#|#-####|#.*--#|######");
    game.move_mouse(game.point_of(Square::new(3, 2)));
    game.mouse_button("Right", true);
    game.mouse_button("Right", false);
    assert_eq!(game.sketch(), "######|#---@#|#-#-##|#.*--#|######");
}

#[test]
fn a_pad_alone_makes_a_level() {
    let (mut game, _home) = editing("");
    game.pad("rb");
    game.button("a", true);
    game.pad("right right");
    game.button("a", false);
    game.pad("y y down a left left a y y ls");
    assert_eq!(game.sketch(), "#####|#---#|#---#|#####");
    game.pad("rb right a rb right a rb left left a");
    assert_eq!(game.sketch(), "#####|#---#|#@$.#|#####");
    assert_shows(&mut game, "Solvable in 1 push, the fewest");
    game.pad("x b b rt");
    assert_eq!(game.sketch(), "#####|#---#|#@$.#|#####");
}

#[test]
fn fingers_draw_on_a_phone_and_a_second_finger_takes_the_stroke_back() {
    let (mut game, _home) = editing("");
    game.resize(390, 844, 1.0);
    game.swipe((1.0, 1.0), (1.0, 1.0));
    game.wait(300);
    let point = |game: &Headless, column| game.point_of(Square::new(column, 2));
    for (name, from, to) in [("Floor", 1, 3), ("Man", 1, 1), ("Crate", 2, 2), ("Goal", 3, 3)] {
        game.swipe(swatch(&game, name), swatch(&game, name));
        game.swipe(point(&game, from), point(&game, to));
    }
    game.tap("Wall in");
    assert_eq!(game.sketch(), TINY);

    game.finger_down(0, point(&game, 0));
    game.finger_to(0, point(&game, 2));
    game.settle();
    assert_ne!(game.sketch(), TINY);
    game.finger_down(1, point(&game, 5));
    game.settle();
    assert_eq!(game.sketch(), TINY);
}

#[test]
fn the_board_grows_on_every_side_up_to_its_limit() {
    let (mut game, _home) = editing(TINY);
    game.keys(&format!("{} x {} x", "ArrowLeft ".repeat(20), "ArrowUp ".repeat(2)));
    assert!(
        game.sketch().starts_with(&format!("#||#{}#####|", " ".repeat(19))),
        "{}",
        game.sketch()
    );
    assert!(game.point_of(Square::new(-20, -2)).0 > 0.0);
    let before = game.sketch();
    game.keys(&format!("{} x", "ArrowRight ".repeat(500)));
    assert_shows(&mut game, "at most 500 x 500");
    assert_eq!(game.sketch(), before);
}

#[test]
fn a_selection_is_moved_turned_mirrored_and_pasted_without_harming_what_it_passes_over() {
    let (mut game, _home) = editing("#######|#@$   #|#  .  #|#     #|#######");
    game.keys("ArrowDown ArrowRight shift+ArrowRight f");
    assert_eq!(game.sketch(), "#######|#$@---#|#--.--#|#-----#|#######");
    drag(&mut game, (1, 1), (2, 2));
    drag(&mut game, (2, 2), (4, 2));
    game.keys("r");
    assert_eq!(game.sketch(), "#######|#-----#|#--.$-#|#---@-#|#######");
    game.keys("ctrl+x Escape Escape");
    drag(&mut game, (1, 1), (1, 1));
    game.keys("ctrl+v");
    assert_eq!(game.sketch(), "#######|#$----#|#@-.--#|#-----#|#######");
    game.keys("Escape r");
    assert_eq!(game.sketch(), "#####|#-@$#|#---#|#-.-#|#---#|#---#|#####");
}

#[test]
fn symmetry_mirrors_all_but_the_man() {
    let (mut game, _home) = editing("");
    type_rows(&mut game, "#######|#     #|#     #|#######");
    in_menu(&mut game, "Board > Symmetry");
    game.pad("start up up up right");
    game.type_text("@$");
    assert_eq!(game.sketch(), "#######|#@$-$-#|#-----#|#######");
}

#[test]
fn whatever_the_reader_takes_can_be_pasted_and_anything_else_says_why_not() {
    let slc = "<SokobanLevels><LevelCollection><Level Id='a'><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
    let (mut game, _home) = editing("");
    for text in
        ["5#|#@$.#|5#", "Title\r\n> #####\r\n> #pb.#\r\n> #####\r\n", "#level=5X%7CX@*.X%7C5X", slc]
    {
        paste(&mut game, text);
        assert_eq!(game.sketch(), TINY, "{text}");
        game.keys("z");
    }
    paste(&mut game, "only words");
    assert_shows(&mut game, "Nothing was pasted: no level found");
}

#[test]
fn undo_leads_back_through_every_board_whatever_was_pressed() {
    let keys: Vec<_> =
        "w a s d w a s d x x x # $ . @ n Tab b r f Delete Backspace Enter ctrl+a shift+ArrowDown"
            .split(' ')
            .collect();
    for seed in 0..4 {
        let (mut game, _home) = editing("");
        game.hold_searches();
        let mut dice = oorandom::Rand32::new(seed);
        for _ in 0..150 {
            game.keys(keys[dice.rand_range(0..keys.len() as u32) as usize]);
        }
        game.keys("y");
        let drawn = game.sketch();
        assert_ne!(drawn, "");
        game.keys(&"z ".repeat(150));
        assert_eq!(game.sketch(), "");
        game.keys(&"y ".repeat(150));
        assert_eq!(game.sketch(), drawn);
    }
}

#[test]
fn enter_returns_to_where_the_row_began_even_after_a_correction() {
    let (mut game, _home) = editing("");
    game.type_text("#$##");
    game.keys("ArrowLeft ArrowLeft ArrowLeft");
    type_rows(&mut game, "#|#..#");
    assert_eq!(game.sketch(), "####|#..#");
}

#[test]
fn a_man_who_stands_outside_is_not_called_a_gap() {
    let (mut game, _home) = editing("");
    type_rows(&mut game, "####|#$.#|####|@");
    crate::assert_shows(&mut game, "The man is outside the walls");
}

#[test]
fn a_key_that_would_type_a_square_can_be_bound_to_drawing() {
    let (mut game, _home) = crate::at_title();
    crate::choose(&mut game, "Settings > Controls > Editor: draw");
    game.type_text(" ");
    game.pad("b b");
    crate::choose(&mut game, "Create");
    game.type_text(" ");
    assert_eq!(game.sketch(), "#");
}
