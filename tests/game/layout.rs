//! Nothing clips or overlaps, as the real layout engine places it.

use crate::menus::tour;
use crate::support::{Home, ROOM};
use crate::{assert_shows, at_title, choose, playing};

fn check_every_screen(width: u32, height: u32, scale_factor: f32, text_size: u16) {
    let home = Home::new();
    home.write(
        ".config/sokoban/settings.ron",
        format!("(version: 1, text_size_percent: {text_size})"),
    );
    let mut game = sokoban::testing::Headless::start(home.path());
    game.resize(width, height, scale_factor);
    tour(&mut game, |game| {
        assert_eq!(game.layout_faults(), [""; 0], "{}, by pad", game.menu());
        if game.menu() != "Capture" {
            game.keys("F9");
            assert_eq!(game.layout_faults(), [""; 0], "{}, by keyboard", game.menu());
        }
    });
}

#[test]
fn in_a_small_window_with_the_largest_text() {
    check_every_screen(640, 480, 1.0, 140);
}

#[test]
fn on_a_handheld_with_the_largest_text() {
    check_every_screen(1280, 800, 1.0, 140);
}

#[test]
fn on_a_television() {
    check_every_screen(3840, 2160, 1.0, 100);
}

#[test]
fn in_a_tall_window_at_a_fractional_scale() {
    check_every_screen(900, 1500, 1.25, 100);
}

#[test]
fn long_titles_are_cut_neatly() {
    for word in ["Überlänge ", "Широкий ", "W", "m"] {
        let long = word.repeat(200);
        let (mut game, _home) = playing(&format!("Collection: {long}\n\n{long}\n{ROOM}"));
        game.resize(640, 480, 1.0);
        assert_shows(&mut game, "… · 1 OF 1|");
        assert_eq!(game.layout_faults(), [""; 0]);
        game.pad("start");
        choose(&mut game, "Packs");
        assert_eq!(game.layout_faults(), [""; 0]);
    }
}

#[test]
fn a_notice_covers_neither_the_board_nor_an_item_on_any_screen() {
    for (width, height) in [(1280, 720), (640, 480), (700, 1100)] {
        let (mut game, home) = at_title();
        let unreadable = home.write("a file with rather a long name, and no level.txt", "words");
        game.resize(width, height, 1.0);
        tour(&mut game, |game| {
            game.drop_file(&unreadable);
            assert_shows(game, "no level found");
            assert_eq!(game.layout_faults(), [""; 0], "{} at {width}", game.menu());
        });
    }
}
