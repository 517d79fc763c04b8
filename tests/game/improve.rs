//! Shortening the player's solution.

use serde_json::json;

use crate::support::{ROOM, TWO_WAYS};
use crate::{assert_shows, choose, playing, win};

#[test]
fn the_win_panel_improves_a_solution_and_the_replay_marks_where() {
    let (mut game, home) = playing(ROOM);
    win(&mut game, "RuullddrrR");
    choose(&mut game, "Improve");
    assert_shows(&mut game, "It saves 8 moves. No solution has fewer moves.");
    choose(&mut game, "Watch");
    game.pad("lb");
    assert!(game.moves().is_empty() && !game.text().contains("This part"));
    game.pad("right");
    assert_shows(&mut game, "This part saves 8 moves");
    game.quit();
    let row = &home.run("progress --json").rows()[0];
    let bests = json!([row["own_best_moves"], row["helped_best_moves"], row["helped"]]);
    assert_eq!(bests, json!(["RuullddrrR", "RR", false]));
}

#[test]
fn the_best_solution_is_said_to_be_so() {
    let (mut game, _home) = playing(ROOM);
    win(&mut game, "RR");
    choose(&mut game, "Improve");
    assert_shows(&mut game, "Already the best");
    choose(&mut game, "Done");
    assert_eq!(game.menu(), "Complete");
}

#[test]
fn the_player_can_go_on_to_another_level_meanwhile() {
    let (mut game, _home) = playing(&format!("First\n{ROOM}\n{TWO_WAYS}"));
    win(&mut game, "RurrdLulldRR");
    game.pad("b start");
    game.hold_searches();
    choose(&mut game, "Tools > Solutions > Improve your pushes");
    assert_shows(&mut game, "Looking for a shorter way");
    game.pad("b b b b rb");
    game.release_searches();
    assert_shows(&mut game, "First: a shorter solution saves 10 moves and 2 pushes");
    game.pad("lb start");
    choose(&mut game, "Tools > Solutions");
    assert_shows(&mut game, "With help, by pushes|RR");
}
