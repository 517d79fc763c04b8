//! Going anywhere in a line, and playing on from there.

use crate::support::{ROOM, TWO_WAYS};
use crate::{agree_to_watch, arrows, assert_shows, choose, focus, playing, win};

#[test]
fn the_attempts_timeline_is_dragged_and_play_goes_on_with_the_rest_ahead() {
    let (mut game, _home) = playing(ROOM);
    game.keys(&(arrows("RurD") + "t"));
    game.wait(300);
    let bar = game.widget("Slider: Timeline").0;
    game.drag_between(bar.at(0.9, 0.5), bar.at(0.25, 0.5));
    game.click("Play on");
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", "R"));
    game.keys("End");
    assert_eq!(game.moves(), "RurD");
    game.keys("Home");
    win(&mut game, "rr");
    assert!(!game.text().contains("help"));
}

#[test]
fn the_triggers_go_to_where_the_crate_changes_and_playing_on_from_a_pack_is_help() {
    let (mut game, _home) = playing(&format!("{TWO_WAYS}\nSolution\nduRllL\n"));
    game.pad("start");
    choose(&mut game, "Tools > Solutions > With the level: Solution");
    agree_to_watch(&mut game);
    for (buttons, moves) in [("lb rt", "duR"), ("rt", "duRllL"), ("lt", "duR"), ("y", "duR")] {
        game.pad(buttons);
        assert_eq!(game.moves(), moves, "{buttons}");
    }
    win(&mut game, "lll");
    assert_shows(&mut game, "Solved with help");
}

#[test]
fn once_inside_a_paste_undo_goes_move_by_move() {
    let (mut game, _home) = playing(ROOM);
    game.set_clipboard("RurDll");
    game.keys("ctrl+v Enter [ z");
    assert_eq!(game.moves(), "");
    game.keys("End t ArrowLeft Escape z");
    assert_eq!(game.moves(), "RurD");
}

#[test]
fn moves_that_fit_the_start_instead_are_offered_from_there() {
    let (mut game, _home) = playing(TWO_WAYS);
    game.keys("d");
    game.set_clipboard("Rll");
    game.keys("ctrl+v");
    choose(&mut game, "From the start");
    assert_eq!(game.moves(), "Rll");
}

#[test]
fn the_solvers_line_can_be_copied_and_a_solved_level_shows_the_best() {
    let (mut game, _home) = playing(ROOM);
    game.pad("x start");
    choose(&mut game, "Tools > Solutions");
    focus(&mut game, "The solver's line");
    game.pad("y start");
    assert_eq!(game.clipboard(), "RR");
    win(&mut game, "udrr");
    choose(&mut game, "Retry");
    assert_shows(&mut game, "MOVES|0|best 4|PUSHES|0|best 2, par 2");
}
