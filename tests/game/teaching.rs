//! Hints in steps, the causes of a loss, and what counts as help.

use sokoban::puzzle::Square;
use sokoban::testing::Headless;

use crate::support::{ROOM, TWO_WAYS, bundled_packs, par};
use crate::{agree_to_watch, arrows, assert_shows, choose, playing, win};

/// The crate on the goal must go on to the far one.
const RELAY: &str = "8#|#+2-*2-#|3#2-$-#|2-2#3-#|3-5#";
const HELPED: &str = "Solved with help";

fn wins_with_help(game: &mut Headless, moves: &str) -> bool {
    win(game, moves);
    game.text().contains(HELPED)
}

#[test]
fn a_hint_is_a_nudge_then_a_crate_then_its_route_and_then_the_pushes() {
    let (mut game, _home) = playing(RELAY);
    game.pad("x");
    assert_shows(&mut game, "This crate must leave its goal. The next hint counts as help.");
    assert_eq!((game.lit_squares(), game.hint_arrow()), (vec![Square::new(4, 1)], None));
    game.pad("x");
    assert_shows(&mut game, "This crate moves next");
    assert_eq!((game.lit_squares().len(), game.hint_arrow()), (1, None));
    game.pad("x");
    assert!(
        game.lit_squares().is_empty() && game.hint_arrow().is_some() && game.moves().is_empty()
    );
    game.pad("x");
    assert!(game.moves().contains(char::is_uppercase) && game.hint_arrow().is_none());
}

#[test]
fn four_presses_in_one_frame_make_the_pushes() {
    let (mut game, _home) = playing(ROOM);
    game.keys("h h h h");
    assert_eq!(game.moves(), "RR");
}

#[test]
fn a_nudge_a_cause_and_a_rewind_are_free() {
    let (mut game, _home) = playing(ROOM);
    game.keys("h");
    assert_shows(&mut game, "This position can still be won");
    game.keys(&arrows("RurDldRR"));
    assert_shows(&mut game, "This crate is in a corner, so this cannot be won");
    game.keys("h");
    assert_shows(&mut game, "This crate is in a corner. Rewind 3 pushes?");
    assert_eq!((game.menu().as_str(), game.lit_squares()), ("None", vec![Square::new(7, 4)]));
    game.keys("h");
    assert_eq!(game.moves(), "Rur");
    assert!(!wins_with_help(&mut game, "ldR"));
}

#[test]
fn a_subtle_loss_marks_its_culprits_and_no_other_crate() {
    let (mut game, _home) = playing("9#|#-$4-.#|#3-$2-.#|#-$-@2-.#|#7-#|9#");
    game.keys("w");
    assert_shows(&mut game, "These crates can reach too few goals");
    assert_eq!(game.stuck_marks(), 2);
    game.keys("z");
    assert_eq!(game.stuck_marks(), 0);
}

#[test]
fn help_outlasts_undo_and_restart_and_a_win_clears_it() {
    let (mut game, _home) = playing(ROOM);
    game.keys("h h");
    game.keys("d z d r");
    assert!(wins_with_help(&mut game, "RR"));
    choose(&mut game, "Retry");
    assert!(!wins_with_help(&mut game, "RR"));
}

#[test]
fn pasting_is_help_and_the_game_says_so_first() {
    let (mut game, _home) = playing(ROOM);
    game.set_clipboard("R");
    game.keys("ctrl+v");
    assert_shows(&mut game, "Paste these moves?|That counts as help");
    game.keys("Escape");
    assert_eq!(game.moves(), "");
    game.keys("ctrl+v Enter");
    assert_eq!(game.moves(), "R");
    game.keys("z");
    assert!(wins_with_help(&mut game, "RR"));
}

#[test]
fn watching_is_help_only_until_the_level_is_solved() {
    let pack = format!("{ROOM}\nSolution\nRR\n\n{TWO_WAYS}\nSolution\nRllL\n");
    let (mut game, _home) = playing(&pack);
    game.pad("start");
    choose(&mut game, "Levels");
    game.keys("r Escape ArrowRight r");
    agree_to_watch(&mut game);
    assert_eq!(game.menu(), "Replay");
    game.keys("Escape Home Enter");
    game.wait(500);
    assert!(!wins_with_help(&mut game, "RR"));
    choose(&mut game, "Replay");
    assert_eq!(game.menu(), "Replay");
    game.keys("Escape n");
    assert!(wins_with_help(&mut game, "RllL"));
}

#[test]
fn stars_won_with_help_are_hollow_until_they_are_won_alone() {
    let (mut game, _home) = playing(ROOM);
    game.keys("h h");
    win(&mut game, "RR");
    assert_eq!(game.stars(), "☆☆☆");
    choose(&mut game, "Retry");
    win(&mut game, "drUluRRurD");
    assert_eq!(game.stars(), "★");
    choose(&mut game, "Levels");
    // The header's two counts, and then the card.
    assert_eq!(game.stars(), "★☆★☆☆");
    assert_shows(&mut game, "1 of 1 solved|1|2|");
}

#[test]
fn backward_play_has_warnings_and_a_rewind() {
    // Pulled to the right, the crate is in a pocket that it cannot be pulled out of.
    let (mut game, _home) = playing("9#|#@$-.3-#|#-2#-4#|#4-#|6#");
    game.keys("b");
    game.drag(Square::new(5, 1), Square::new(5, 1));
    game.keys("d d");
    assert_shows(&mut game, "This crate can never be pulled home");
    assert_eq!(game.stuck_marks(), 1);
    game.keys("h");
    assert_shows(&mut game, "Rewind 2 pulls?");
    game.keys("h");
    assert!(game.moves().is_empty() && game.stuck_marks() == 0);
}

#[test]
fn hints_alone_win_a_level_backward() {
    for entry in &bundled_packs()[1].entries[..6] {
        let board = entry.level.as_ref().unwrap().draft().rows().join("\n");
        for pack in [board.clone(), format!("{board}\n\nSolution\n{}", par(entry))] {
            let (mut game, _home) = playing(&pack);
            game.keys("b");
            for _ in 0..60 {
                if game.menu() == "None" {
                    game.keys("h");
                }
            }
            game.wait(1000);
            assert_shows(&mut game, "Your two lines met");
            assert_shows(&mut game, HELPED);
        }
    }
}
