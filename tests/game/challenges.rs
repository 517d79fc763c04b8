//! Challenges by link, from the sender's win to the answer.

use sokoban::testing::Headless;

use crate::support::{Home, ROOM, bundled_packs, par};
use crate::{assert_shows, at_title, buttons, choose, playing, win};

/// To `udRR`. Links that have been sent must always open, so this one is never made afresh.
pub const ON_ROOM: &str =
    "https://example.org/#level=9%23|%237-%23|%237-%23|%23--@$-.-%23|%237-%23|9%23&challenge=0hk";

fn opened(link: &str) -> (Headless, Home) {
    let (mut game, home) = at_title();
    open(&mut game, link);
    (game, home)
}

fn open(game: &mut Headless, link: &str) {
    game.set_clipboard(link);
    game.keys("ctrl+v");
    game.wait(420);
}

fn challenge_after_win(game: &mut Headless) -> String {
    choose(game, "More > Share > Challenge a friend");
    game.clipboard().to_owned()
}

#[test]
fn a_friend_sees_the_counts_wins_watches_both_and_answers() {
    let (mut game, _home) = playing(ROOM);
    win(&mut game, "udlrrr");
    let link = challenge_after_win(&mut game);
    assert!(link.ends_with("&challenge=0hck"), "{link}");

    let (mut friend, _other_home) = opened(&link);
    assert_shows(&mut friend, "A friend challenges you");
    assert!(!buttons(&friend).contains(&"Watch both".into()));
    choose(&mut friend, "Play");
    assert_shows(&mut friend, "friend 6");
    assert_shows(&mut friend, "friend 2");
    win(&mut friend, "udrr");
    assert_shows(
        &mut friend,
        "You win on moves!|You: 4 moves, 2 pushes|Your friend: 6 moves, 2 pushes",
    );

    choose(&mut friend, "Watch both > Step");
    friend.pad("rb rb rb");
    assert_shows(&mut friend, "YOU|4 moves, 2 pushes|YOUR FRIEND|4 moves, 0 pushes");
    choose(&mut friend, "Play");
    assert_shows(&mut friend, "YOU|4 moves, 2 pushes|YOUR FRIEND|6 moves, 2 pushes");
    choose(&mut friend, "Leave > Answer");

    open(&mut game, friend.clipboard());
    assert_shows(&mut game, "Your friend wins on moves");
    choose(&mut game, "Watch both");
    assert_eq!(game.menu(), "SideBySide");
}

#[test]
fn it_outlasts_a_restart_and_a_worse_win_but_is_never_a_best_a_par_or_a_solution() {
    let (mut game, home) = opened(ON_ROOM);
    choose(&mut game, "Play");
    game.pad("start");
    choose(&mut game, "Tools > Solutions");
    assert!(!game.text().contains("4 moves"), "{}", game.text());
    game.quit();
    assert!(home.run("progress --json").rows().is_empty());
    assert!(!home.run(&format!("export {ON_ROOM}")).out.contains("udRR"));
    assert_eq!(home.run(&format!("check {ON_ROOM}")).status, 0);

    let mut game = Headless::start(home.path());
    choose(&mut game, "Continue");
    for (lurd, verdict) in [("drulurrurd", "Your friend wins on pushes"), ("durr", "A dead heat!")]
    {
        assert_shows(&mut game, "friend 4");
        win(&mut game, lurd);
        assert_shows(&mut game, verdict);
        choose(&mut game, "Retry");
    }
    assert_shows(&mut game, "best 4");
    game.quit();
    let row = &home.run("progress --json").rows()[0];
    assert_eq!(
        (row["own_best_moves"].as_str(), row["helped_best_moves"].as_str()),
        (Some("duRR"), None)
    );
}

#[test]
fn a_helped_solution_says_so() {
    let (mut game, _home) = playing(ROOM);
    open(&mut game, "RR");
    game.keys("Enter");
    game.wait(1500);
    let (mut friend, _other_home) = opened(&challenge_after_win(&mut game));
    assert_shows(&mut friend, "YOUR FRIEND, WITH HELP");
    choose(&mut friend, "Play");
    assert_shows(&mut friend, "friend 2, helped");
    win(&mut friend, "rr");
    assert_shows(&mut friend, "Your friend, with help: 2 moves, 2 pushes");
}

#[test]
fn a_bundled_level_opens_in_its_world_with_the_way_on() {
    let solution = par(&bundled_packs()[1].entries[0]);
    let (mut game, _home) = at_title();
    choose(&mut game, "Map > Windfall");
    game.pad("a");
    win(&mut game, &solution);
    let (mut friend, home) = opened(&challenge_after_win(&mut game));
    assert_eq!(friend.title(), game.title());
    choose(&mut friend, "Play");
    win(&mut friend, &solution);
    choose(&mut friend, "Next level");
    assert!(friend.title().starts_with("Windfall 2/"));
    friend.quit();
    assert_eq!(home.run("progress --json").rows()[0]["pack"], "Windfall");
}

#[test]
fn a_daily_level_opens_as_that_day_unless_the_link_is_wrong_about_it() {
    let (mut game, home) = at_title();
    let made = home.run("generate --daily 2027-03-02 --json").rows().remove(0);
    choose(&mut game, "Daily");
    game.pad("a");
    win(&mut game, made["solution"].as_str().unwrap());
    let link = challenge_after_win(&mut game);
    for (date, title) in [
        ("2027-03-02", "2 March 2027"),
        ("2027-03-01", "Shared level"),
        ("2030-01-01", "Shared level"),
    ] {
        let (friend, _other_home) =
            opened(&link.replace("&day=2027-03-02", &format!("&day={date}")));
        assert!(
            friend.menu() == "Challenge" && friend.title().contains(title),
            "{date}: {}",
            friend.title()
        );
    }
}

#[test]
fn a_link_cannot_claim_counts_that_its_moves_do_not_reach() {
    let (mut game, _home) = playing(crate::support::TWO_WAYS);
    game.keys("s");
    for (moves, cause) in [
        ("0s", "do not solve the level"),
        ("0", "do not solve the level"),
        ("0aaaa", "do not solve the level"),
        ("0hz", "cannot be read"),
        ("", "cannot be read"),
    ] {
        open(&mut game, &ON_ROOM.replace("0hk", moves));
        assert_shows(&mut game, cause);
        assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", "d"));
        game.stall(15_000);
    }
}

#[test]
fn a_later_challenge_takes_the_place_of_an_earlier_one_in_a_backup_too() {
    let (mut game, home) = opened(ON_ROOM);
    open(&mut game, &ON_ROOM.replace("0hk", "0hhk"));
    game.quit();
    home.run("backup all.zip");
    let other = Home::new();
    other.run_with_input("restore -", &std::fs::read(home.path().join("all.zip")).unwrap());
    let mut game = Headless::start(other.path());
    choose(&mut game, "Continue");
    assert_shows(&mut game, "friend 6");
}
