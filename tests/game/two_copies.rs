//! Two windows on the same saves.

use sokoban::testing::Headless;

use crate::support::{Home, ROOM};
use crate::{arrows, assert_shows, at_title, choose, daily, focus, playing, win};

fn two_windows() -> (Headless, Headless, Home) {
    let (one, home) = playing(ROOM);
    (one, reopened(&home), home)
}

fn reopened(home: &Home) -> Headless {
    Headless::open(home.path(), &home.path().join("pack.sok"))
}

fn saved(game: &mut Headless) {
    game.wait(500);
    game.settle();
}

fn come_back(game: &mut Headless) {
    game.set_focus(true);
    game.settle();
}

/// Leaves the line `RurD` for `drU`.
fn branch(game: &mut Headless) {
    game.keys(&format!("{} Home {}", arrows("RurD"), arrows("drU")));
    saved(game);
}

fn delete_branch(game: &mut Headless) {
    game.keys("l");
    focus(game, "Branch");
    game.pad("y");
    choose(game, "Delete > Delete");
    game.pad("b");
}

#[test]
fn a_window_catches_up_when_the_player_comes_back_to_it() {
    let (mut old, mut new, _home) = two_windows();
    win(&mut new, "udrr");
    choose(&mut new, "Retry");
    new.keys(&format!("{} m", arrows("drU")));
    saved(&mut new);
    come_back(&mut old);
    assert_eq!(old.moves(), "drU");
    assert_shows(&mut old, "best 4");
    old.keys("m");
    assert_shows(&mut old, "Sound on");
}

#[test]
fn a_move_in_a_window_that_has_not_caught_up_makes_a_line_of_the_other_attempt() {
    let (mut old, mut new, _home) = two_windows();
    new.keys(&arrows("RurD"));
    saved(&mut new);
    old.keys("w");
    saved(&mut old);
    old.keys("l");
    choose(&mut old, "Branch");
    assert_eq!(old.moves(), "RurD");
}

#[test]
fn a_deleted_line_stays_deleted_until_it_is_played_again() {
    let (mut new, home) = playing(ROOM);
    branch(&mut new);
    let mut old = reopened(&home);
    delete_branch(&mut new);
    old.keys("a");
    saved(&mut old);
    assert!(!home.run("export pack.sok").out.contains("RurD"));
    old.keys("l");
    assert!(!old.text().contains("Branch"));

    old.keys("Escape Home");
    branch(&mut old);
    new.keys("d");
    saved(&mut new);
    assert!(home.run("export pack.sok").out.contains("RurD"));
}

#[test]
fn cleared_progress_is_not_brought_back_by_an_older_window_but_its_next_win_counts() {
    let (mut new, home) = playing(ROOM);
    win(&mut new, "rr");
    let mut old = reopened(&home);
    new.pad("b start");
    choose(&mut new, "Tools > Solutions > Clear your progress > Clear");
    assert!(new.moves().is_empty() && !new.text().contains("best"));
    assert!(home.run("progress --json").rows().is_empty());

    old.keys("w");
    saved(&mut old);
    assert!(home.run("progress --json").rows()[0]["best_moves"].is_null());
    win(&mut old, "drr");
    assert_eq!(home.run("progress --json").rows()[0]["own_best_moves"], "udRR");
}

#[test]
fn the_streak_catches_up_too() {
    let (mut old, home) = at_title();
    let mut new = Headless::start(home.path());
    daily::open_calendar(&mut old);
    daily::open_calendar(&mut new);
    assert_shows(&mut old, "STREAK|0");
    daily::solve(&mut new, "", "2027-03-02");
    come_back(&mut old);
    assert_shows(&mut old, "STREAK|1");
}

#[test]
fn a_draft_follows_the_other_window_or_else_both_versions_are_kept() {
    let (mut old, home) = at_title();
    choose(&mut old, "Create");
    old.type_text("##");
    saved(&mut old);
    let mut new = Headless::start(home.path());
    choose(&mut new, "Create");
    new.type_text("$");
    saved(&mut new);
    come_back(&mut old);
    assert_eq!(old.sketch(), "$#");

    new.type_text(".");
    saved(&mut new);
    old.type_text("@");
    saved(&mut old);
    come_back(&mut old);
    old.pad("start");
    choose(&mut old, "My levels");
    assert_shows(&mut old, "2 DRAFTS");
}
