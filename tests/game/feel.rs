//! Held buttons and the stick.

use crate::support::ROOM;
use crate::{dpad, playing};

fn hall() -> String {
    "40#|5(#38-#|)#@37-#|5(#38-#|)#$.36-#|40#".into()
}

#[test]
fn a_held_direction_repeats_after_a_delay_at_walking_pace_and_stops_at_once() {
    let (mut game, _home) = playing(&hall());
    game.key("ArrowRight", true);
    game.wait(200);
    assert_eq!(game.moves(), "r");
    game.wait(1100);
    assert_eq!(game.moves().len(), 11);
    game.key("ArrowRight", false);
    game.wait(500);
    assert_eq!(game.moves().len(), 11);
}

#[test]
fn the_newest_direction_wins_and_the_older_one_resumes() {
    let (mut game, _home) = playing(&hall());
    game.button("right", true);
    game.button("up", true);
    game.wait(240);
    game.button("up", false);
    game.wait(240);
    assert_eq!(game.moves(), "ruur");
}

#[test]
fn a_tap_whose_release_waits_behind_a_late_frame_is_one_step() {
    let (mut game, _home) = playing(&hall());
    game.button("right", true);
    game.frame();
    game.stall(600);
    game.button("right", false);
    game.wait(500);
    assert_eq!(game.moves(), "r");

    game.button("right", true);
    game.frame();
    game.stall(600);
    game.stall(600);
    assert_eq!(game.moves(), "rrr", "a hold still repeats when every frame is late");
}

#[test]
fn held_undo_speeds_up_to_twenty_a_second() {
    let (mut game, _home) = playing(&hall());
    game.pad(&dpad(&"rl".repeat(50)));
    game.button("b", true);
    game.wait(1500);
    let before = game.moves().len();
    game.wait(1000);
    assert_eq!(before - game.moves().len(), 20);
}

#[test]
fn the_stick_engages_and_lets_go_at_different_tilts() {
    let (mut game, _home) = playing(&hall());
    for (tilt, moves) in
        [(0.45, ""), (0.55, "r"), (0.4, "r"), (0.55, "r"), (0.3, "r"), (0.55, "rr")]
    {
        game.stick(tilt, 0.0);
        game.frame();
        assert_eq!(game.moves(), moves, "{tilt}");
    }
}

#[test]
fn a_diagonal_never_zigzags() {
    let (mut game, _home) = playing(&hall());
    game.stick(0.6, 0.7);
    for wobble in [0.1, -0.1].repeat(12) {
        game.frame();
        game.stick(0.7 + wobble, 0.7 - wobble);
    }
    assert_eq!(game.moves(), "uuuu");
}

#[test]
fn losing_the_pad_or_the_focus_releases_what_was_held() {
    let (mut game, _home) = playing(&hall());
    game.stick(1.0, 0.0);
    game.frame();
    game.unplug_pad();
    game.wait(600);
    game.key("ArrowUp", true);
    game.set_focus(false);
    game.wait(600);
    game.set_focus(true);
    game.pad("left");
    assert_eq!(game.moves(), "rul");
}

#[test]
fn a_direction_held_through_a_win_leaks_nowhere() {
    let (mut game, _home) = playing(&format!("{ROOM}\n{}", hall()));
    game.stick(1.0, 0.0);
    game.wait(2000);
    assert_eq!(game.focused().unwrap(), "Next level");
    game.pad("a");
    game.wait(1000);
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", ""));
}
