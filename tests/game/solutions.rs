//! The panel, pasted moves, and the replay viewer.

use sokoban::formats::read_pack;

use crate::support::{ONE_PUSH, ROOM, TWO_WAYS};
use crate::{agree_to_watch, assert_shows, choose, focus, playing, win};

#[test]
fn more_compares_with_the_bests_and_the_par() {
    let (mut game, _home) = playing(&format!("{ROOM}\nSolution\nRR\n"));
    win(&mut game, "udrr");
    choose(&mut game, "More");
    assert_shows(&mut game, "THIS TIME|PAR|MOVES|4|2|PUSHES|2|2|");
    choose(&mut game, "Retry");
    win(&mut game, "rr");
    assert_shows(&mut game, "A new best in moves!");
    choose(&mut game, "More");
    assert_shows(&mut game, "THIS TIME|BEST BEFORE|PAR|MOVES|2|4|2|PUSHES|2|2|2|");
}

#[test]
fn stars_go_by_pushes_against_par() {
    // The crate needs four pushes. Each detour, down and back up, adds two.
    let board = "10#|#8-#|#@$3-.2-#|2(#8-#|)10#";
    let detour = "urDldRdrUlu";
    for (moves, stars) in
        [("RRRR".to_owned(), 3), (format!("{detour}RRR"), 2), (format!("{detour}{detour}RR"), 1)]
    {
        let (mut game, _home) = playing(&format!("{board}\n\nSolution\nRRRR\n"));
        win(&mut game, &moves);
        choose(&mut game, "Levels");
        assert_shows(&mut game, &format!("1 of 1 solved|{stars}|"));
    }
}

#[test]
fn pasted_moves_are_one_step_and_mark_the_level_as_helped_until_it_is_solved_alone() {
    let (mut game, _home) = playing(TWO_WAYS);
    game.keys("d");
    game.set_clipboard("2l\n");
    game.keys("ctrl+v Enter");
    assert_eq!(game.moves(), "Rll");
    game.keys("z");
    assert_eq!(game.moves(), "R");
    game.pad("start");
    game.set_clipboard("Solution: llLrrr");
    choose(&mut game, "Tools > Solutions > Paste");
    game.wait(1000);
    assert_eq!(game.moves(), "RllL");
    choose(&mut game, "Levels");
    assert_shows(&mut game, "solved with help");
    game.pad("a");
    win(&mut game, "rlll");
    choose(&mut game, "Levels");
    assert!(!game.text().contains("help"));
}

#[test]
fn an_illegal_paste_is_named_and_changes_nothing() {
    let (mut game, _home) = playing(TWO_WAYS);
    for (text, message) in [
        ("ldd", "move 3 (down) is illegal: a wall is in the way"),
        ("llxl", "character 3 ('x') is not a move"),
        ("", "no text on the clipboard"),
    ] {
        game.set_clipboard(text);
        game.keys("ctrl+v");
        assert_shows(&mut game, message);
        assert_eq!(game.moves(), "");
    }
}

#[test]
fn moves_and_bests_are_shown_and_copied() {
    let (mut game, _home) = playing(TWO_WAYS);
    win(&mut game, "rlll");
    choose(&mut game, "Retry");
    game.pad("right down start");
    choose(&mut game, "Tools > Solutions");
    game.pad("y");
    assert_shows(
        &mut game,
        "Moves so far|Rd|2 moves, 1 push|Your best by moves|RllL|4 moves, 2 pushes",
    );
    assert_eq!(game.clipboard(), "Rd");
    focus(&mut game, "Your best by pushes");
    game.pad("y");
    assert_eq!(game.clipboard(), "RllL");
}

#[test]
fn the_viewer_plays_steps_and_jumps_and_then_restores_the_attempt_unsolved() {
    let (mut game, _home) = playing(&format!("{TWO_WAYS}\nSolution\nRllL\n\n{ONE_PUSH}"));
    game.pad("down left b start");
    choose(&mut game, "Tools > Solutions > With the level: Solution");
    agree_to_watch(&mut game);
    game.wait(1500);
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("Replay", "RllL"));
    for (buttons, moves) in [
        ("left left", "Rl"),
        ("right", "Rll"),
        ("lb", ""),
        ("right", "R"),
        ("rb", "RllL"),
        ("left", "Rll"),
    ] {
        game.pad(buttons);
        game.wait(300);
        assert_eq!(game.moves(), moves, "{buttons}");
    }
    game.pad("lb down down down a");
    game.wait(1000);
    assert_shows(&mut game, "2 moves a second");
    assert_eq!(game.moves(), "Rl");

    game.pad("b b b b a");
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", "dl"));
    game.pad("start");
    choose(&mut game, "Levels");
    assert_shows(&mut game, "0 of 2 solved");
}

#[test]
fn a_shorter_pasted_solution_stands_beside_the_players_own() {
    let (mut game, home) = playing(ROOM);
    win(&mut game, "udrr");
    choose(&mut game, "Retry");
    game.set_clipboard("RR");
    game.keys("ctrl+v Enter");
    game.wait(1000);
    choose(&mut game, "Levels");
    assert_shows(&mut game, "best 4 moves, 2 pushes  ·  with help 2 moves, 2 pushes");
    game.pad("a start");
    choose(&mut game, "Tools > Solutions");
    assert_shows(&mut game, "Your best by moves|udRR|");
    assert_shows(&mut game, "With help, by moves|RR|");
    game.quit();
    let exported = read_pack("", home.run("export pack.sok").out.as_bytes()).unwrap();
    let kinds: Vec<_> = exported.entries[0]
        .recordings
        .iter()
        .map(|kept| (kept.text(), kept.title.ends_with("(helped)")))
        .collect();
    assert_eq!(kinds, [("udRR", false), ("RR", true)]);
}
