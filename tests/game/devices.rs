//! Windows, monitors and pads, by the messages that they would send.

use sokoban::testing::{Headless, Setup};

use crate::support::ROOM;
use crate::{assert_shows, at_title, choose, playing, playing_with};

#[test]
fn the_pad_does_nothing_while_the_window_is_unfocused_or_minimised() {
    let ways: [fn(&mut Headless, bool); 2] =
        [|game, is_away| game.set_focus(!is_away), |game, is_away| game.set_hidden(is_away)];
    for set_away in ways {
        let (mut game, _home) = playing(ROOM);
        game.button("left", true);
        game.frame();
        set_away(&mut game, true);
        game.pad("up y start up a");
        game.stick(0.0, -1.0);
        game.wait(1000);
        assert!(game.menu() == "None" && game.moves() == "l" && !game.has_exited());

        set_away(&mut game, false);
        game.wait(1000);
        assert_eq!(game.moves(), "l", "what was held meanwhile does not begin to repeat");
        game.pad("up");
        assert_eq!(game.moves(), "lu");
    }
}

#[test]
fn the_game_outlives_its_monitor() {
    let (mut game, _home) = playing(ROOM);
    game.plug_monitor(1920, 1080, 1.0);
    game.unplug_monitor();
    game.keys("w");
    assert!(game.moves() == "u" && !game.has_exited());
}

#[test]
fn the_first_window_fits_the_screen() {
    for (width, height, scale, window) in [
        (1920, 1080, 1.0, (1280.0, 720.0)),
        (1024, 600, 1.0, (880.0, 516.0)),
        (1920, 1080, 2.0, (825.0, 464.0)),
    ] {
        let (mut game, _home) = at_title();
        game.plug_monitor(width, height, scale);
        assert_eq!(game.window_size(), window);
    }
}

#[test]
fn the_pad_keeps_the_screen_on_as_keys_do_by_themselves() {
    let (mut game, _home) = playing(ROOM);
    game.keys("w");
    assert_eq!(game.times_kept_on(), 0);
    game.pad("down");
    game.stick(-1.0, 0.0);
    game.frame();
    assert_eq!(game.times_kept_on(), 2);
}

#[test]
fn a_bump_is_longer_and_harder_than_a_push() {
    let (mut game, _home) = playing(ROOM);
    game.pad("right");
    let push = game.rumble().unwrap();
    game.pad("down");
    game.wait(500);
    game.pad("down");
    let bump = game.rumble().unwrap();
    assert!(bump.0 >= 2 * push.0 && bump.1 >= 2.0 * push.1, "{push:?} {bump:?}");
}

#[test]
fn macos_is_offered_no_rumble() {
    for is_mac in [false, true] {
        let (mut game, _home) = playing_with(ROOM, Setup { is_mac, ..Setup::default() });
        game.pad("right");
        assert_eq!(game.rumble().is_none(), is_mac);
        game.pad("start");
        choose(&mut game, "Settings");
        assert_eq!(game.widgets().contains(&"Switch: Rumble".into()), !is_mac);
    }
}

#[test]
fn wayland_is_offered_no_dropping_of_files() {
    for (is_wayland, note) in [(false, "also drop a file"), (true, "You can also paste levels.")] {
        let (mut game, _home) = playing_with(ROOM, Setup { is_wayland, ..Setup::default() });
        game.pad("start");
        choose(&mut game, "Packs");
        crate::focus(&mut game, "Add a pack");
        assert_shows(&mut game, note);
    }
}
