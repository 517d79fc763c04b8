//! Warnings, hints and the solver's par.

use sokoban::puzzle::Square;
use sokoban::testing::{Headless, Setup};

use crate::support::{Home, ROOM, TWO_WAYS};
use crate::{
    agree_to_watch, arrows, assert_shows, at_title, choose, playing, playing_unhelped, win,
};

const LOST: &str = "cannot be won";

#[test]
fn a_stuck_crate_is_marked_at_once_and_undo_clears_the_mark() {
    let (mut game, _home) = playing_unhelped(ROOM);
    game.keys(&arrows("urD"));
    assert_eq!(game.stuck_marks(), 1);
    assert_shows(&mut game, LOST);
    game.keys("z");
    assert!(game.stuck_marks() == 0 && !game.text().contains(LOST));
}

#[test]
fn a_quiet_search_finds_subtler_losses_and_each_warning_can_be_turned_off() {
    let (mut game, _home) = playing(&format!("10#|#@$2-$-..#|10#\n\n{ROOM}"));
    game.keys("d");
    assert_eq!(game.stuck_marks(), 2);
    assert_shows(&mut game, LOST);
    game.pad("rb start");
    choose(&mut game, "Settings > Mark stuck crates > Warn of lost positions");
    game.pad("start up right down");
    assert!(game.moves() == "urD" && game.stuck_marks() == 0 && !game.text().contains(LOST));
}

#[test]
fn a_hint_shows_a_crates_whole_route_and_then_takes_it_there_as_one_step() {
    let board = "9#|#7-#|#-@$4-#|#5-.-#|#7-#|#-.$4-#|9#";
    let (mut game, _home) = playing(&format!("{board}\n\nSolution\nRRRurDldddlL"));
    game.keys("w h h h");
    assert_eq!((game.hint_arrow(), game.moves().as_str()), (Some(Square::new(4, 2)), "u"));
    assert_eq!(game.hint_route(), [(5, 2), (6, 2), (6, 3)].map(|(x, y)| Square::new(x, y)));
    game.keys("h");
    assert_eq!((game.hint_arrow(), game.moves().as_str()), (None, "udRRRurD"));
    game.keys("z");
    assert_eq!(game.moves(), "u");
}

#[test]
fn hint_after_hint_reaches_the_end_and_is_marked_as_helped() {
    let (mut game, _home) = at_title();
    game.pad("a lb left x x");
    for _ in 0..200 {
        if game.menu() == "None" {
            game.pad("x");
        }
    }
    game.wait(1000);
    assert_shows(&mut game, "Solved with help");
}

#[test]
fn a_hint_that_is_only_looked_at_counts_as_help_too() {
    let (mut game, _home) = playing(ROOM);
    game.pad("x x");
    win(&mut game, "rr");
    assert_shows(&mut game, "Solved with help");
}

#[test]
fn in_a_lost_position_the_hint_offers_to_rewind_to_the_last_winnable_one() {
    let (mut game, _home) = playing(ROOM);
    game.keys(&(arrows("RurDldRR") + "h"));
    assert_shows(&mut game, "This crate is in a corner. Rewind 3 pushes?");
    game.pad("x");
    assert_eq!(game.moves(), "Rur");
    game.keys("y");
    assert_eq!(game.moves(), "RurD");
}

#[test]
fn a_level_with_no_solution_is_said_to_have_none() {
    let (mut game, _home) = playing("#####\n#$@.#\n#####");
    game.keys("h");
    assert_shows(&mut game, "cannot be solved, even from the start");
}

#[test]
fn an_answer_for_a_position_that_has_passed_is_never_shown() {
    let (mut game, _home) = playing_unhelped(TWO_WAYS);
    game.keys("h h h");
    assert!(game.searches().contains(&"The search for a hint".into()));
    game.keys("d");
    game.release_searches();
    assert_eq!((game.hint_arrow(), game.moves().as_str()), (None, "R"));
}

#[test]
fn solve_from_here_plays_the_rest_and_leaves_the_attempt_alone() {
    let (mut game, _home) = playing(TWO_WAYS);
    game.pad("right start");
    choose(&mut game, "Tools > Solve from here");
    agree_to_watch(&mut game);
    game.wait(1500);
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("Replay", "RllL"));
    game.pad("b");
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", "R"));
}

#[test]
fn the_solver_supplies_a_par_which_is_remembered() {
    let (mut game, home) = playing(&format!("{ROOM}\n{TWO_WAYS}"));
    assert_shows(&mut game, "par 2");
    win(&mut game, "rr");
    game.quit();
    let mut game = Headless::open(home.path(), &home.path().join("pack.sok"));
    game.pad("start");
    choose(&mut game, "Levels");
    assert_shows(&mut game, "1 of 2 solved|3|");
}

#[test]
fn the_solvers_par_is_listed_and_hints_follow_it_with_no_time_to_search() {
    let (mut game, home) = playing(TWO_WAYS);
    game.keys("s z");
    game.quit();
    let mut game = reopened_with_no_time(&home, "pack.sok");
    game.keys("h h h");
    assert!(game.hint_arrow().is_some());
    game.pad("start");
    choose(&mut game, "Tools > Solutions");
    assert_shows(&mut game, "The solver's par|");
}

fn reopened_with_no_time(home: &Home, file: &str) -> Headless {
    let pack = Some(home.path().join(file));
    Headless::with(home.path(), Setup { pack, time_factor: Some(0), ..Setup::default() })
}

#[test]
fn a_solution_follows_its_board_into_a_file_that_has_none() {
    let home = Home::new();
    home.write("bare.sok", ROOM);
    let mut game = reopened_with_no_time(&home, "bare.sok");
    game.keys("h");
    assert_shows(&mut game, "No answer yet");
    game.quit();

    home.write(".local/share/sokoban/packs/solved.sok", format!("{ROOM}\nSolution\nudRR\n"));
    let mut game = reopened_with_no_time(&home, "bare.sok");
    assert_shows(&mut game, "par 2");
    game.keys("h h h");
    assert_eq!(game.hint_arrow(), Some(Square::new(5, 3)));
    game.pad("start");
    choose(&mut game, "Tools > Solutions");
    assert_shows(&mut game, "From another pack|udRR");
}

#[test]
fn that_a_hint_was_seen_outlives_the_level_and_the_game() {
    let (mut game, home) = playing(&format!("{ROOM}\n{TWO_WAYS}"));
    game.pad("x x");
    game.keys("n p");
    win(&mut game, "rr");
    assert_shows(&mut game, "Solved with help");
    game.pad("a x x");
    game.quit();
    let mut game = Headless::open(home.path(), &home.path().join("pack.sok"));
    win(&mut game, "rlll");
    assert_shows(&mut game, "Solved with help");
}

#[test]
fn a_hint_that_arrives_while_the_cursor_is_open_waits_for_the_board() {
    let (mut game, _home) = playing_unhelped(TWO_WAYS);
    game.pad("x x x select");
    game.release_searches();
    game.pad("b");
    game.settle();
    assert!(game.hint_arrow().is_some() && game.moves().is_empty());
}
