//! Chords, and layouts other than QWERTY.

use sokoban::testing::Setup;

use crate::support::{ONE_PUSH, ROOM};
use crate::{assert_shows, playing, playing_with};

const QWERTY: &str = "qwertyuiopasdfghjklzxcvbnm";
const AZERTY: &str = "azertyuiopqsdfghjklwxcvbn,";
const COLEMAK: &str = "qwfpgjluy;arstdhneizxcvbkm";
const DVORAK: &str = "',.pyfgcrlaoeuidhtn;qjkxbm";

#[test]
fn ctrl_or_cmd_with_shift_and_z_redoes() {
    let (mut game, _home) = playing(ROOM);
    for control in ["ctrl", "cmd"] {
        game.keys(&format!("r w a {control}+z"));
        assert_eq!(game.moves(), "u");
        game.keys(&format!("{control}+shift+z"));
        assert_eq!(game.moves(), "ul");
    }
}

#[test]
fn on_any_layout_the_key_that_a_prompt_names_does_the_thing() {
    for layout in [QWERTY, AZERTY, COLEMAK, DVORAK] {
        let (mut game, _home) = playing(&format!("{ROOM}\n{ONE_PUSH}"));
        game.report_layout(layout);
        game.keys("ArrowUp ArrowLeft");
        for (prompt, moves, place) in [
            ("Undo", "u", "1/2"),
            ("Redo", "ul", "1/2"),
            ("Next", "", "2/2"),
            ("Previous", "ul", "1/2"),
            ("Restart", "", "1/2"),
        ] {
            let text = game.text();
            let name = text[..text.find(&format!("|{prompt}|")).unwrap()].rsplit('|').next();
            let name = name.unwrap().to_lowercase();
            let symbol = name.trim_start_matches("shift+");
            game.key("shift", symbol != name);
            match layout.find(symbol).filter(|_| symbol.len() == 1) {
                Some(at) => {
                    game.key_on_layout(&format!("Key{}", QWERTY[at..=at].to_uppercase()), symbol);
                }
                None if symbol.len() == 1 => game.key_on_layout("Slash", symbol),
                None => game.keys(if symbol == "pgup" { "PageUp" } else { "PageDown" }),
            }
            game.key("shift", false);
            assert_eq!(game.moves(), moves, "{name} for {prompt} on {layout}");
            assert!(game.title().contains(place), "{name} for {prompt} on {layout}");
        }
    }
}

#[test]
fn where_the_system_tells_no_layout_the_prompts_learn_it_from_a_press() {
    let (mut game, _home) = playing(ROOM);
    assert_shows(&mut game, "|Z|Undo|");
    game.key_on_layout("KeyW", "z");
    assert_shows(&mut game, "|U|Undo|");
}

#[test]
fn option_types_symbols_on_a_mac_and_alt_is_left_to_the_desktop_elsewhere() {
    for (is_mac, moves) in [(true, ""), (false, "R")] {
        let (mut game, _home) = playing_with(ROOM, Setup { is_mac, ..Setup::default() });
        game.keys("d");
        game.key("alt", true);
        game.key_on_layout("Digit5", "[");
        assert_eq!(game.moves(), moves);
    }
}

#[test]
fn on_a_mac_a_key_under_cmd_acts_once_though_its_end_is_never_told() {
    let (mut game, _home) = crate::playing_with(ROOM, Setup { is_mac: true, ..Setup::default() });
    game.keys("w a s s");
    game.key("cmd", true);
    game.key("z", true);
    game.wait(1000);
    game.key("cmd", false);
    game.wait(1000);
    assert_eq!(game.moves(), "uld");

    // This one went down before Cmd, and comes up under it.
    game.key("z", true);
    game.keys("cmd");
    game.wait(1000);
    assert_eq!(game.moves(), "ul");
}

#[test]
fn the_ctrl_that_windows_sends_with_altgr_does_not_count() {
    let (mut game, _home) = playing(ROOM);
    game.keys("d w ctrl+altgr+[");
    assert_eq!(game.moves(), "");
    game.keys("Escape");
    crate::choose(&mut game, "Tools > Find a level");
    game.keys("ctrl+altgr+@");
    assert!(game.widgets().iter().any(|widget| widget.ends_with("= @")));
}
