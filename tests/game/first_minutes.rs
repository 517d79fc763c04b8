//! The title screen, the first level, and the prompts as a new player meets them.

use sokoban::testing::Headless;

use crate::support::{bundled_packs, par};
use crate::{assert_shows, at_title, buttons, choose, dpad, win};

fn prompts(game: &Headless) -> String {
    buttons(game).join(" ")
}

#[test]
fn the_title_says_where_you_are_and_that_the_daily_puzzle_waits() {
    let (mut game, home) = at_title();
    assert_shows(&mut game, "Play|First Steps · 1 of 15|Map|Daily|Today's puzzle is waiting");
    let first_backdrop = game.backdrop();
    choose(&mut game, "Map > Thin Ice");
    game.pad("a");
    win(&mut game, &par(&bundled_packs()[3].entries[0]));
    let backdrop = game.backdrop();
    game.quit();
    let mut game = Headless::start(home.path());
    assert_shows(&mut game, "Continue|Thin Ice · 2 of 38");
    assert!(game.backdrop() == backdrop && backdrop != first_backdrop);
    game.pad("a");
    assert!(game.title().starts_with("Thin Ice 2/38") && game.menu() == "None");
}

#[test]
fn the_first_level_shows_how_to_move_on_the_device_in_hand_and_no_other_control() {
    let (mut game, _home) = at_title();
    let tip = "FIRST STEPS · 1 OF 15|First Push|Walk into a crate to push it. Every crate belongs on a goal.";
    game.keys("Enter");
    assert_eq!(game.text(), format!("{tip}|←|↑|↓|→|Move"));
    game.pad("up");
    assert_eq!(game.text(), format!("{tip}|Move"));
    game.swipe((1.0, 1.0), (1.0, 1.0));
    assert_eq!(game.text(), format!("{tip}|Swipe to move"));
    // A finger has no other way out.
    game.wait(8100);
    game.tap("Menu");
    assert_eq!(game.menu(), "Pause");
}

#[test]
fn each_prompt_comes_when_it_is_first_of_use_and_a_returning_player_has_them_all() {
    let (mut game, home) = at_title();
    game.pad("a");
    win(&mut game, "RR");
    choose(&mut game, "Next level");
    for (moves, shown) in [("", "Menu"), ("R", "Undo Menu"), ("R", "Undo Hint Menu")] {
        game.pad(&dpad(moves));
        assert_eq!(prompts(&game), shown, "{}", game.board());
    }
    game.pad("b");
    assert_eq!(prompts(&game), "Undo Redo Hint Menu");
    game.pad(&dpad(&"ud".repeat(10)));
    assert_eq!(prompts(&game), "Undo Redo Restart Hint Menu");
    game.quit();
    let mut game = Headless::start(home.path());
    game.pad("a");
    assert_eq!(prompts(&game), "Undo Redo Restart Hint Cursor Previous Next Menu");
}

#[test]
fn a_first_level_that_is_lost_shows_the_way_back() {
    let (mut game, _home) = at_title();
    game.pad(&format!("a {}", dpad("urD")));
    assert_eq!(prompts(&game), "Undo Hint Menu");
}

#[test]
fn how_to_play_has_the_rules_before_any_key() {
    let (mut game, _home) = at_title();
    choose(&mut game, "How to play");
    for words in ["Push every crate onto a goal", "Never pull", "Stars go by pushes", "free nudge"]
    {
        assert_shows(&mut game, words);
    }
    assert!(!game.text().contains("Move up"));
    choose(&mut game, "Controls");
    assert_shows(&mut game, "Move up");
}
