//! Nothing clips or overlaps, as the real layout engine places it.

use sokoban::testing::Headless;

use crate::menus::tour;
use crate::support::{Home, ROOM};
use crate::{assert_shows, at_title, at_title_online, choose, online_in, playing};

const PHONE_SCALE: f32 = 3.0;

fn check_every_screen(width: u32, height: u32, scale_factor: f32, text_size: u16) {
    let home = Home::new();
    home.write(
        ".config/sokoban/settings.ron",
        format!("(version: 1, text_size_percent: {text_size})"),
    );
    let mut game = online_in(&home);
    game.resize(width, height, scale_factor);
    let is_large_enough = |game: &mut Headless| {
        if scale_factor == PHONE_SCALE {
            assert_eq!(game.too_small_for_a_phone(), [""; 0], "{}", game.menu());
        }
    };
    tour(&mut game, |game| {
        assert_eq!(game.layout_faults(), [""; 0], "{}, by pad", game.menu());
        // Any press would end these.
        if game.text().contains("Skip") {
            return is_large_enough(game);
        }
        if game.menu() != "Capture" {
            game.keys("F9");
            assert_eq!(game.layout_faults(), [""; 0], "{}, by keyboard", game.menu());
            is_large_enough(game);
        }
        game.swipe((1.0, 1.0), (1.0, 1.0));
        assert_eq!(game.layout_faults(), [""; 0], "{}, by touch", game.menu());
        is_large_enough(game);
    });
}

/// The tour finds its way in English, and looks at each screen in the other language.
fn check_every_screen_in_a_long_language(width: u32, height: u32, scale_factor: f32) {
    let (mut game, _home) = at_title_online();
    game.resize(width, height, scale_factor);
    let mut faults = Vec::new();
    tour(&mut game, |game| {
        let (english, menu) = (game.text(), game.menu());
        game.set_long_language(true);
        assert!(game.text().len() > english.len(), "{menu} is still in English");
        faults.extend(game.layout_faults().iter().map(|fault| format!("{menu}, by pad: {fault}")));
        if !english.contains("Skip") {
            game.swipe((1.0, 1.0), (1.0, 1.0));
        }
        faults
            .extend(game.layout_faults().iter().map(|fault| format!("{menu}, by touch: {fault}")));
        game.set_long_language(false);
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn in_a_language_that_is_two_fifths_longer() {
    check_every_screen_in_a_long_language(1280, 720, 1.0);
}

#[test]
fn in_that_language_on_an_upright_phone() {
    check_every_screen_in_a_long_language(1170, 2532, PHONE_SCALE);
}

#[test]
fn in_that_language_on_a_phone_on_its_side() {
    check_every_screen_in_a_long_language(2532, 1170, PHONE_SCALE);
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
fn on_a_phone_held_upright() {
    check_every_screen(3 * 390, 3 * 844, PHONE_SCALE, 100);
}

#[test]
fn on_a_phone_on_its_side() {
    check_every_screen(3 * 844, 3 * 390, PHONE_SCALE, 100);
}

#[test]
fn on_a_small_phone_under_a_browsers_bars() {
    check_every_screen(720, 1200, 2.0, 100);
    check_every_screen(1334, 680, 2.0, 100);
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
        for (width, height, caption) in
            [(640, 480, "…|1 OF 1|"), (390, 844, "… · 1 OF 1|"), (800, 600, "… · 1 OF 1|")]
        {
            game.resize(width, height, 1.0);
            assert_shows(&mut game, caption);
            assert_eq!(game.layout_faults(), [""; 0]);
            game.pad("start");
            choose(&mut game, "Packs");
            assert_eq!(game.layout_faults(), [""; 0]);
            game.pad("start");
        }
    }
}

#[test]
fn a_notice_moves_nothing_and_covers_neither_the_board_nor_an_item_on_any_screen() {
    for (width, height) in [(1280, 720), (720, 520), (640, 480), (390, 844), (844, 390)] {
        let (mut game, home) = at_title_online();
        let unreadable = home.write("a file with rather a long name, and no level.txt", "words");
        game.resize(width, height, 1.0);
        tour(&mut game, |game| {
            // The last notice goes. A replay or a ceremony would play on meanwhile.
            let is_still = game.menu() != "Replay" && !game.text().contains("Skip");
            game.wait(if is_still { 9500 } else { 0 });
            let before = game.places();
            game.drop_file(&unreadable);
            assert_shows(game, "|a file with rather a long name, and no level.txt: no level found");
            assert_eq!(game.layout_faults(), [""; 0], "{} at {width}", game.text());
            let mut moved = game.places();
            moved.retain(|place| is_still && !before.contains(place));
            assert_eq!(moved, [], "{} at {width}", game.menu());
        });
    }
}

#[test]
fn in_a_low_window_the_short_menus_show_their_last_item() {
    for (width, height) in [(844, 390), (667, 340), (720, 520)] {
        let (mut game, _home) = at_title();
        game.resize(width, height, 1.0);
        choose(&mut game, "More");
        assert_shows(&mut game, "Quit");
        game.pad("b");
        choose(&mut game, "Play");
        game.pad("start");
        choose(&mut game, "More");
        assert_shows(&mut game, "Title screen");
        game.pad("b");
        choose(&mut game, "Tools > More");
        assert_shows(&mut game, "Next unsolved");
    }
}

#[test]
fn tips_and_prompts_have_a_backing() {
    let (game, _home) = playing(&format!("{ROOM}Tip: Go right\n"));
    assert!(game.has_backing("Go right") && game.has_backing("Undo"));
}
