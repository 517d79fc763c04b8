//! The strip beneath a solved board, and the medal for the fewest moves.

use sokoban::puzzle::Square;
use sokoban::testing::Headless;

use crate::support::{ROOM, bundled_packs, par};
use crate::{assert_shows, at_title, buttons, choose, dpad, playing, playing_unhelped, win};

#[test]
fn the_solved_board_stays_in_view_with_two_buttons_at_every_size() {
    for (width, height) in [(1280, 800), (720, 520), (390, 844), (844, 390)] {
        let (mut game, _home) = playing(&format!("{ROOM}\n{}", crate::support::ONE_PUSH));
        game.resize(width, height, 1.0);
        win(&mut game, "rr");
        game.wait(600);
        assert_eq!(buttons(&game), ["Next level", "More"]);
        let board = game.board();
        let last = Square::new(
            board.lines().next().unwrap().len() as i16 - 1,
            board.lines().count() as i16 - 1,
        );
        for corner in [Square::new(0, 0), last] {
            let point = game.point_of(corner);
            assert!(game.is_on_open_board(point), "{corner:?} at {width}");
        }
    }
}

#[test]
fn three_stars_offer_a_medal_for_the_fewest_moves_and_it_is_kept() {
    let (mut game, home) = at_title();
    game.pad("a");
    win(&mut game, "udRR");
    assert_shows(
        &mut game,
        "2 pushes, right on par. Stars go by pushes.|4 moves. Do it in 2 for a medal.",
    );
    assert_eq!((game.stars().as_str(), game.medals()), ("★★★", 0));
    choose(&mut game, "Retry");
    win(&mut game, "RR");
    assert_shows(&mut game, "2 moves, the fewest there can be.");
    assert_eq!(game.medals(), 1);
    game.quit();
    let mut game = Headless::start(home.path());
    choose(&mut game, "Map > First Steps");
    assert_eq!(game.medals(), 1);
}

#[test]
fn there_is_no_medal_without_the_stars_or_without_a_proof() {
    let (mut game, _home) = at_title();
    game.pad("a rb");
    game.wait(500);
    win(&mut game, "RdrruLLLL");
    assert_shows(&mut game, "5 pushes, 2 over par. Stars go by pushes.|9 moves.|");
    assert_eq!(game.medals(), 0);

    let (mut game, _home) = playing_unhelped(&format!("{ROOM}\nSolution\nRR\n"));
    win(&mut game, "rr");
    assert_eq!((game.stars().as_str(), game.medals()), ("★★★", 0));
    assert!(!game.text().contains("medal"));
    game.release_searches();
    assert_eq!(game.medals(), 1);
}

#[test]
fn a_solution_that_was_shown_earns_no_medal() {
    let (mut game, _home) = at_title();
    game.pad("a");
    win(&mut game, "udRR");
    choose(&mut game, "Retry");
    game.pad("x x");
    win(&mut game, "RR");
    assert_shows(&mut game, "2 moves. Solved with help.");
    choose(&mut game, "Levels");
    assert_eq!(game.medals(), 0);
}

#[test]
fn the_swipe_that_wins_does_not_skip_the_celebration_but_the_next_does() {
    let (mut game, _home) = at_title();
    game.pad(&format!("a {}", dpad("R")));
    game.finger_down(0, (300.0, 300.0));
    game.finger_to(0, (360.0, 300.0));
    game.wait(100);
    game.finger_up(0, (360.0, 300.0));
    game.settle();
    assert!(game.menu() == "Complete" && !game.text().contains("Solved!"));
    game.swipe((300.0, 300.0), (360.0, 300.0));
    assert_shows(&mut game, "Solved!");
}

#[test]
fn the_campaign_never_says_pack() {
    let (mut game, _home) = at_title();
    let mut seen = game.text();
    for path in ["Map", "First Steps"] {
        choose(&mut game, path);
        seen += &game.text();
    }
    game.keys("End Enter");
    win(&mut game, &par(&bundled_packs()[0].entries[14]));
    for presses in ["a", "a", "a", "start"] {
        seen += &game.text();
        game.pad(presses);
    }
    seen += &game.text();
    assert!(
        seen.contains("WORLD 1 OF 8") && seen.contains("Next world") && seen.contains("Paused")
    );
    assert!(!seen.to_lowercase().contains("pack"), "{seen}");
}
