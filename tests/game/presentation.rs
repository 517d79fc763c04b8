//! Prompts, themes, sound, rumble and rest.

use sokoban::testing::Headless;

use crate::support::{Home, ONE_PUSH, ROOM};
use crate::{arrows, assert_shows, at_title, choose, playing};

#[test]
fn prompts_follow_the_device_last_touched() {
    let (mut game, _home) = playing(ROOM);
    assert_shows(&mut game, "Z|Undo|Y|Redo|R|Restart");
    for (vendor, prompts) in
        [(0x045e, "B|Undo|A|Redo"), (0x057e, "A|Undo|B|Redo"), (0x054c, "L1|Previous|R1|Next")]
    {
        game.plug_pad(Some(vendor));
        game.keys("w");
        assert_shows(&mut game, "Z|Undo");
        game.pad("down");
        assert_shows(&mut game, prompts);
    }
}

#[test]
fn every_theme_loads_and_a_new_one_needs_no_code() {
    let themes = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes/");
    let manifest = std::fs::read_to_string(format!("{themes}orchard.theme.ron")).unwrap();
    let home = Home::new();
    home.write(".local/share/sokoban/themes/own.theme.ron", manifest.replace("orchard", "tiles"));
    home.write(
        ".local/share/sokoban/themes/tiles.png",
        std::fs::read(format!("{themes}orchard.png")).unwrap(),
    );
    home.write(".local/share/sokoban/themes/wrong.theme.ron", manifest.replace("backdrop", "typo"));
    let mut game = Headless::start(home.path());
    choose(&mut game, "Settings > Theme");
    for name in [
        "Warehouse",
        "Orchard",
        "Harbour",
        "Frost",
        "Temple",
        "Palace",
        "Mine",
        "Railway",
        "High contrast",
        "Own",
    ] {
        choose(&mut game, "Theme");
        assert_shows(&mut game, name);
        assert!(!game.text().contains("cannot be used"));
    }
    choose(&mut game, "Theme");
    assert_shows(&mut game, "The theme Wrong cannot be used");
}

#[test]
fn a_burst_of_moves_is_no_roar_and_sounds_never_pile_up() {
    let (mut game, _home) = playing(ROOM);
    game.wait(3000);
    let music = game.sounds_playing();
    game.keys(&arrows(&"lr".repeat(100)));
    game.wait(200);
    assert!((1..=4).contains(&(game.sounds_playing() - music)));
    game.wait(5000);
    game.keys("m w");
    assert_eq!(game.sounds_playing(), music);
}

#[test]
fn a_push_rumbles_and_a_step_does_not_and_it_can_be_turned_off() {
    let (mut game, _home) = playing(ROOM);
    let rumbles = |game: &mut Headless, buttons| {
        game.wait(300);
        game.pad(buttons);
        game.rumble().is_some()
    };
    assert_eq!(
        ["right", "down", "down"].map(|button| rumbles(&mut game, button)),
        [true, false, true]
    );
    game.pad("start");
    choose(&mut game, "Settings > Rumble");
    assert!(!rumbles(&mut game, "start down"));
}

#[test]
fn everything_comes_to_rest_within_ten_seconds_of_the_last_input() {
    let (mut game, _home) = at_title();
    for buttons in ["", "a", "right", "right", "a start", "down a"] {
        game.pad(buttons);
        assert!(!game.is_at_rest(), "{buttons}");
        game.wait(9900);
        assert!(game.is_at_rest(), "{buttons}");
    }
}

#[test]
fn changing_level_leaves_nothing_behind() {
    let (mut game, _home) = playing(&format!("{ROOM}\n{ONE_PUSH}"));
    let counts = [2, 60].map(|changes| {
        (0..changes).for_each(|_| game.pad("rb"));
        game.wait(4000);
        game.entity_count()
    });
    assert_eq!(counts[0], counts[1]);
}
