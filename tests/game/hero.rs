//! The man: his look and his moods. And that crates read alike in every world.

use sokoban::testing::Headless;

use crate::support::{Home, ROOM, bundled_packs};
use crate::{assert_shows, at_title, choose, dpad, playing, win};

/// A push to the right loses it.
const NEAR_A_WALL: &str = "#####\n#   #\n#@$ #\n# . #\n#####";

/// The pictures that he goes through in that time.
fn pictures(game: &mut Headless, milliseconds: u64) -> String {
    let mut seen = Vec::new();
    for _ in 0..milliseconds / 20 {
        game.frame();
        seen.push(game.man_picture());
    }
    seen.dedup();
    seen.join(" ")
}

/// Visits each world's list of levels, which is shown in its theme.
fn colours_in_each_world(game: &mut Headless) -> Vec<[[u8; 4]; 3]> {
    choose(game, "Map > First Steps");
    let visit = |_| {
        let colours = game.skin_and_crate_colours();
        game.pad("rb");
        game.settle();
        colours
    };
    bundled_packs().iter().map(visit).collect()
}

#[test]
fn his_look_is_offered_once_and_goes_with_him_into_every_world() {
    let (mut game, home) = at_title();
    game.pad("a");
    win(&mut game, "RR");
    assert_shows(&mut game, "Choose his look");
    let mut skins = std::collections::BTreeSet::new();
    for _ in 0..6 {
        skins.insert(game.skin_and_crate_colours()[0]);
        game.pad("right");
    }
    assert_eq!(skins.len(), 6);
    let portrait = game.widget("Button: Look 6").0.at(0.5, 0.5);
    game.swipe(portrait, portrait);
    assert_eq!(game.skin_and_crate_colours()[0], [0x7f, 0x4f, 0x32, 255]);
    choose(&mut game, "Next level");
    win(&mut game, "drruLLL");
    assert!(!game.text().contains("Choose his look"));
    game.quit();

    let mut game = Headless::start(home.path());
    for [skin, ..] in colours_in_each_world(&mut game) {
        assert_eq!(skin, [0x7f, 0x4f, 0x32, 255]);
    }
    game.pad("b b");
    choose(&mut game, "Settings > Theme > The man");
    assert_eq!(game.skin_and_crate_colours()[0], [0xff, 0xd2, 0xab, 255]);
}

#[test]
fn in_every_world_a_stored_crate_is_green_and_a_loose_one_is_warm() {
    let (mut game, _home) = at_title();
    for [_, loose, stored] in colours_in_each_world(&mut game) {
        assert!(loose[0] > loose[1] && loose[0] > loose[2], "{loose:?}");
        assert!(stored[1] > stored[2] && stored[2] > stored[0], "{stored:?}");
    }
}

#[test]
fn left_alone_he_fidgets_and_then_dozes_off_with_the_game() {
    let (mut game, _home) = playing(ROOM);
    game.pad("x b");
    let seen = pictures(&mut game, 8200);
    assert!(seen.contains("ManFidgetA ManFidgetB") && seen.ends_with("ManDoze"), "{seen}");
    game.wait(1500);
    assert!(game.is_at_rest() && game.man_picture() == "ManDoze");
    game.keys("F9");
    assert_eq!(game.man_picture(), "ManDown");
}

#[test]
fn he_strains_at_a_crate_but_not_at_a_wall_and_winces_at_a_loss() {
    let (mut game, _home) = playing(NEAR_A_WALL);
    game.pad("left");
    assert_eq!(pictures(&mut game, 1000), "ManSide");
    game.pad("right");
    assert!(pictures(&mut game, 2000).ends_with("ManWince ManSide"));
    game.pad("right");
    assert!(pictures(&mut game, 1000).matches("ManSidePush").count() >= 4);
    assert_eq!(game.moves(), "R");
}

#[test]
fn he_gives_no_loss_away_when_warnings_are_off() {
    let (mut game, _home) = playing(NEAR_A_WALL);
    game.pad("start");
    choose(&mut game, "Settings > Warn of lost positions");
    game.pad(&format!("start {}", dpad("r")));
    assert!(!pictures(&mut game, 2000).contains("ManWince") && game.moves() == "R");
}

#[test]
fn in_a_theme_that_was_made_before_his_moods_he_just_stands() {
    let themes = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes/");
    let mut atlas = image::open(format!("{themes}orchard.png")).unwrap().into_rgba8();
    let cell = atlas.width() / 7;
    for (x, y, pixel) in atlas.enumerate_pixels_mut() {
        if y >= 6 * cell && x >= 3 * cell {
            pixel.0 = [0; 4];
        }
    }
    let home = Home::new();
    let manifest = std::fs::read_to_string(format!("{themes}orchard.theme.ron")).unwrap();
    let path = home.write(".local/share/sokoban/themes/old.theme.ron", manifest);
    atlas.save(path.with_file_name("orchard.png")).unwrap();
    home.write(".config/sokoban/settings.ron", r#"(version: 2, theme: Some("old"))"#);
    let mut game = Headless::open(home.path(), &home.write("pack.sok", ROOM));
    game.wait(9000);
    assert_eq!(game.man_picture(), "ManDown");
}
