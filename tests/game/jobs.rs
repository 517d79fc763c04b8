//! Background work that fails.

use crate::support::ROOM;
use crate::{assert_shows, at_title, choose, playing, playing_unhelped};

#[test]
fn a_job_that_panics_gives_a_notice_and_the_presses_that_waited_are_taken() {
    let (mut game, _home) = playing(ROOM);
    game.start_faulty_job();
    game.keys("w a");
    assert_shows(&mut game, "A faulty job failed");
    assert_eq!(game.moves(), "ul");
}

#[test]
fn after_a_search_has_failed_a_hint_can_be_asked_for_again() {
    let (mut game, _home) = playing_unhelped(ROOM);
    game.keys("h");
    game.fail_searches();
    assert_shows(&mut game, "The search for a hint failed");
    game.keys("h h h");
    assert!(game.hint_arrow().is_some());
}

#[test]
fn the_wait_for_a_level_ends_if_its_search_fails() {
    let (mut game, _home) = at_title();
    game.hold_searches();
    choose(&mut game, "Endless > Gentle");
    game.fail_searches();
    assert_eq!(game.menu(), "Endless");
    choose(&mut game, "Gentle");
    assert_eq!(game.menu(), "None");
}
