//! The text field, as the file chooser has it.

use sokoban::testing::Headless;

use crate::support::{Home, ROOM};
use crate::{assert_shows, at_title, choose};

/// The field holds the home folder and a slash.
fn at_field() -> (Headless, Home) {
    let (mut game, home) = at_title();
    home.write("q1 w", ROOM);
    choose(&mut game, "Packs > Add a pack > Type a path");
    (game, home)
}

fn typed(game: &Headless) -> String {
    let field = game.widgets().into_iter().find(|widget| widget.starts_with("TextInput"));
    field.unwrap().rsplit('/').next().unwrap().to_owned()
}

#[test]
fn a_keyboard_types_edits_and_pastes_and_its_letters_are_no_shortcuts() {
    let (mut game, _home) = at_field();
    game.type_text("mq é");
    assert!(typed(&game) == "mq é" && !game.text().contains("Sound off"));
    game.keys("Backspace ArrowLeft ArrowLeft ArrowLeft Delete ArrowRight");
    game.set_clipboard("1\n");
    game.keys("ctrl+v End w Enter");
    assert_eq!((game.menu().as_str(), game.board().as_str()), ("None", ROOM.trim_end()));
}

#[test]
fn a_pad_fills_it_from_the_keyboard_on_screen() {
    let (mut game, _home) = at_field();
    game.pad("down lt a lt");
    assert_eq!(typed(&game), "Q");
    game.pad("y a up a left a right down right a");
    assert_eq!(typed(&game), "q1 w");
    game.pad("start");
    assert_eq!((game.menu().as_str(), game.board().as_str()), ("None", ROOM.trim_end()));
}

#[test]
fn a_wrong_path_is_named_and_stays_to_be_put_right() {
    let (mut game, _home) = at_field();
    game.type_text("missing");
    game.keys("Enter");
    assert_shows(&mut game, "missing: no such file");
    choose(&mut game, "Type a path");
    assert_eq!(typed(&game), "missing");
}

#[test]
fn too_long_a_text_is_refused_whole() {
    let (mut game, _home) = at_field();
    game.set_clipboard(&"x".repeat(5000));
    game.keys("ctrl+v");
    assert_shows(&mut game, "at most 4096 bytes");
    assert_eq!(typed(&game), "");
}

#[test]
fn an_input_method_is_on_only_in_a_field_and_its_text_keeps_its_place_among_the_keys() {
    let (mut game, _home) = at_field();
    game.type_text("a");
    let (before, _) = game.input_method().unwrap();
    game.compose("xiang");
    game.settle();
    assert_shows(&mut game, "/a|xiang|");
    assert!(typed(&game) == "a" && game.input_method().unwrap().0 > before);
    game.commit("箱");
    game.key("b", true);
    game.key("b", false);
    game.commit("é");
    game.settle();
    assert_eq!(typed(&game), "a箱bé");
    assert!(!game.text().contains("xiang"));
    game.keys("Escape");
    assert_eq!(game.input_method(), None);
}
