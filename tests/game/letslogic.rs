//! LetsLogic in the game, against a mock on this machine.

use sokoban::testing::{Headless, Setup};

use crate::support::letslogic::{KEY, Mock, Trouble};
use crate::support::{Home, bundled_packs, files_below};
use crate::{assert_shows, choose, until, win};

fn start(home: &Home, site: &Mock) -> Headless {
    Headless::with(home.path(), Setup { letslogic: Some(site.url.clone()), ..Setup::default() })
}

#[track_caller]
fn until_shown(game: &mut Headless, words: &str) {
    until(game, |game| game.text().contains(words));
}

/// From the title screen to the page of LetsLogic, with the key entered.
fn signed_in() -> (Headless, Home, Mock) {
    let (home, site) = (Home::new(), Mock::start());
    let mut game = start(&home, &site);
    game.set_clipboard(&format!(" {KEY}\n"));
    choose(&mut game, "Packs > LetsLogic > Paste your key");
    until_shown(&mut game, "2 collections");
    (game, home, site)
}

/// On the first level of the mock's collection.
fn playing_collection(sends_wins: bool) -> (Headless, Home, Mock) {
    let (mut game, home, site) = signed_in();
    if sends_wins {
        choose(&mut game, "Send after each win");
    }
    choose(&mut game, "Collections > Small rooms");
    until(&mut game, |game| game.title().contains("Small rooms 1/2: Roomy"));
    (game, home, site)
}

#[test]
fn it_is_off_without_a_key_and_again_once_that_is_forgotten() {
    let (home, site) = (Home::new(), Mock::start());
    home.write(".config/sokoban/settings.ron", "(send_after_each_win: true)");
    let pack = home.write("pack.sok", format!("{}ID: 501\n", crate::support::ROOM));
    let setup = Setup { pack: Some(pack), letslogic: Some(site.url.clone()), ..Setup::default() };
    let mut game = Headless::with(home.path(), setup);
    win(&mut game, "rr");
    game.set_clipboard("not a key");
    choose(&mut game, "Menu > Packs > LetsLogic > Paste your key");
    assert_shows(&mut game, "That is no LetsLogic key");
    assert!(site.requests().is_empty());

    choose(&mut game, "Type your key");
    game.type_text(KEY);
    game.keys("Enter");
    until(&mut game, |_| site.solutions() == ["501 RR"]);
    let holding_key = || {
        let mut files = files_below(home.path());
        files.retain(|file| std::fs::read_to_string(file).is_ok_and(|text| text.contains(KEY)));
        files
    };
    assert_eq!(holding_key(), [home.path().join(".config/sokoban/letslogic-key.txt")]);
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&holding_key()[0].metadata().unwrap()) & 0o777,
        0o600
    );
    choose(&mut game, "Your key > Forget the key");
    assert_shows(&mut game, "Paste your key");
    assert!(holding_key().is_empty());
}

#[test]
fn a_wrong_key_is_told_at_once_and_can_be_corrected() {
    let (home, site) = (Home::new(), Mock::start());
    let mut game = start(&home, &site);
    game.set_clipboard(&format!("{KEY}x"));
    choose(&mut game, "Packs > LetsLogic > Paste your key");
    until_shown(&mut game, "does not accept your key");
    choose(&mut game, "Your key > Change the key");
    game.keys("Backspace Enter");
    until_shown(&mut game, "2 collections");
}

#[test]
fn the_pad_searches_the_collections_whose_text_stays_text() {
    let (mut game, _home, _site) = signed_in();
    choose(&mut game, "Collections");
    assert_shows(&mut game, "仓库 <i>{ $x }</i>");
    assert_shows(&mut game, "Two <b>small</b> rooms.");
    game.pad("x");
    assert_eq!(game.menu(), "TextEntry");
    game.pad(&format!("{}a start", "right ".repeat(7)));
    assert_shows(&mut game, "1 COLLECTION");
    game.pad("a");
    until_shown(&mut game, "has no levels");
}

#[test]
fn bests_go_when_the_player_chooses_and_the_ranks_show() {
    let (mut game, home, site) = playing_collection(false);
    win(&mut game, "udrr");
    game.keys("n");
    game.set_clipboard("RllL");
    game.keys("ctrl+v Enter");
    game.wait(1500);
    choose(&mut game, "Menu > Packs > LetsLogic");
    assert_shows(&mut game, "1 solution is waiting");
    assert!(site.solutions().is_empty());
    choose(&mut game, "Send your bests");
    until_shown(&mut game, "Sent 1 solution");
    game.quit();

    let mut game = start(&home, &site);
    choose(&mut game, "Packs > LetsLogic > Send your bests");
    until_shown(&mut game, "No solution was sent");
    assert_eq!(site.solutions(), ["501 udRR"]);
    game.pad("b");
    choose(&mut game, "Small rooms");
    assert_shows(&mut game, "#4 / #2");
    assert_shows(&mut game, "LetsLogic: rank 4 by moves, 2 by pushes");
}

#[test]
fn each_win_that_is_better_goes_by_itself_and_shows_its_ranks() {
    let (mut game, _home, site) = playing_collection(true);
    site.expect([Trouble::error("API Locked")]);
    for (lurd, rank) in [("udrr", 4), ("ududrr", 4), ("rr", 2)] {
        win(&mut game, lurd);
        until_shown(&mut game, &format!("LetsLogic: rank {rank} by moves, 2 by pushes"));
        choose(&mut game, "Retry");
    }
    assert_eq!(site.solutions(), ["501 udRR", "501 udRR", "501 RR"]);
}

#[test]
fn a_win_made_offline_waits_for_a_minute_or_for_the_next_start() {
    let (mut game, home, site) = playing_collection(true);
    site.expect([Trouble::HangUp, Trouble::HangUp]);
    win(&mut game, "rr");
    until_shown(&mut game, "LetsLogic cannot be reached. Your bests will wait.");
    game.stall(61_000);
    until(&mut game, |game| site.solutions().len() == 2 && !game.text().contains("Sending"));
    game.quit();

    let mut game = start(&home, &site);
    until(&mut game, |_| site.solutions().len() == 3);
}

#[test]
fn play_goes_on_beside_one_request_at_a_time_until_its_time_is_up() {
    let (mut game, _home, site) = playing_collection(true);
    site.expect([Trouble::Silence]);
    win(&mut game, "rr");
    until(&mut game, |_| site.solutions().len() == 1);
    game.keys("n");
    win(&mut game, "rlll");
    assert_eq!(site.solutions(), ["501 RR"]);
    game.stall(21_000);
    until_shown(&mut game, "did not answer within 20 seconds");
    game.stall(61_000);
    until_shown(&mut game, "LetsLogic: rank 4 by moves");
    assert_eq!(site.solutions(), ["501 RR", "501 RR", "502 RllL"]);
}

#[test]
fn a_collection_that_comes_late_does_not_take_the_player_away() {
    let (mut game, _home, site) = signed_in();
    choose(&mut game, "Collections");
    site.expect([Trouble::error("API Locked")]);
    game.pad("a b b");
    until_shown(&mut game, &format!("{} PACKS", bundled_packs().len() + 1));
    assert_eq!(game.menu(), "Packs");
    choose(&mut game, "Small rooms");
    assert_shows(&mut game, "Roomy");
}
