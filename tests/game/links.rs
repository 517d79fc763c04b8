//! Sharing links, and opening them.

use sokoban::formats::read_pack;
use sokoban::testing::Headless;

use crate::support::{ROOM, TWO_WAYS, bundled_packs, files_below};
use crate::{agree_to_watch, assert_shows, at_title, choose, playing, win};

fn open(game: &mut Headless, link: &str) {
    game.set_clipboard(link);
    game.keys("ctrl+v");
}

#[test]
fn every_campaign_level_has_a_short_link_that_opens_it() {
    let (mut game, _home) = at_title();
    let (mut friend, _other_home) = at_title();
    game.hold_searches();
    friend.hold_searches();
    choose(&mut game, "Map > First Steps");
    for (index, pack) in bundled_packs().iter().enumerate() {
        let longest = if index < 6 { 120 } else { 320 };
        game.pad("a");
        for _ in &pack.entries {
            game.pad("start");
            choose(&mut game, "Tools > Share > Link to the level");
            game.pad("start");
            let link = game.clipboard().to_owned();
            let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b"%-.@$=".contains(&byte);
            assert!(
                link.starts_with("#level=")
                    && link.len() <= longest
                    && link.bytes().skip(1).all(is_safe),
                "{link}"
            );
            open(&mut friend, &link);
            assert_eq!(friend.board(), game.board());
            game.keys("n");
        }
        game.pad("start down a rb");
    }
}

#[test]
fn a_link_is_for_the_site_in_the_settings_and_plays_the_solution_if_asked() {
    let (mut game, _home) = playing(&format!("Both ways\n{TWO_WAYS}"));
    win(&mut game, "rlll");
    choose(&mut game, "Share > Site address");
    game.type_text("example.org/sokoban/#old");
    game.keys("Enter");
    choose(&mut game, "Link with your solution");
    assert!(game.clipboard().starts_with("https://example.org/sokoban/#level=Both%20ways%0A"));

    let (mut friend, home) = at_title();
    open(&mut friend, game.clipboard());
    agree_to_watch(&mut friend);
    friend.wait(1500);
    assert_eq!((friend.menu().as_str(), friend.moves().as_str()), ("Replay", "RllL"));
    friend.pad("b down");
    assert_eq!(friend.title(), "Shared level 1/1: Both ways - Sokoban");
    friend.quit();
    assert_eq!(files_below(&home.data().join("packs")).len(), 0);

    let mut friend = Headless::start(home.path());
    choose(&mut friend, "Continue");
    assert_eq!(friend.moves(), "d");
    assert!(home.run("progress --json").rows()[0]["best_moves"].is_null());
}

#[test]
fn a_link_opens_whatever_the_reader_accepts() {
    let (mut game, _home) = at_title();
    let slc = "<SokobanLevels><LevelCollection><Level Id='&lt;b>'><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>";
    let encoded: String = slc.bytes().map(|byte| format!("%{byte:02x}")).collect();
    for (text, title) in [
        ("5#|#@$.#|5#", "1/1: Level 1"),
        ("One%0A6%23%7C%23+$*%23%23%7C6%23%0A%0ATwo%0A5#|#@$.#|5#", "1/2: One"),
        (&encoded, "1/1: <b>"),
    ] {
        open(&mut game, &format!(" https://example.org/a?b#level={text}\n"));
        assert!(game.title().contains(title), "{}", game.title());
    }
}

#[test]
fn a_damaged_link_says_so_and_leaves_the_game_as_it_was() {
    let (mut game, _home) = playing(ROOM);
    game.keys("w");
    for (text, cause) in [
        ("", "the file is empty"),
        ("5%23%7C%23@$.%2", "cut off after a `%`"),
        ("5%23%7C%23@$.%23%7C", "a gap in the wall"),
        ("5#|#@$.#|5#&replay=Rx", "its replay is not moves"),
        (&"x".repeat(3 << 20), "longer than 2 MiB"),
    ] {
        open(&mut game, &format!("https://example.org/#level={text}"));
        assert_shows(&mut game, "This link is damaged");
        assert_shows(&mut game, cause);
        assert_eq!(game.moves(), "u");
        game.wait(15_000);
    }
    open(&mut game, "#level=6#|#@$-.#|6#&replay=R");
    assert_shows(&mut game, "its replay does not solve the level");
    assert_eq!(game.menu(), "None");
}

#[test]
fn a_pack_is_saved_among_the_downloads_with_the_players_solutions() {
    let (mut game, home) = playing(ROOM);
    win(&mut game, "udrr");
    choose(&mut game, "Share > Export the pack > Export the pack");
    for name in ["pack.sok", "pack 2.sok"] {
        let saved =
            read_pack("", &std::fs::read(home.path().join("Downloads").join(name)).unwrap())
                .unwrap();
        assert_eq!((saved.title.as_str(), saved.entries[0].recordings[0].text()), ("pack", "udRR"));
    }
}

#[test]
fn a_link_may_end_a_sentence() {
    let (mut game, _home) = crate::at_title();
    for (link, title) in [
        ("https://example.org/#level=5X%7CX@%2A.X%7C5X.", "Shared level"),
        ("(https://example.org/#level=5X%7CX@%2A.X%7C5X&replay=R).", "Shared level"),
        ("I solved it: https://example.org/#daily=2027-03-01!", "1 March 2027"),
    ] {
        game.set_clipboard(link);
        game.keys("ctrl+v");
        game.settle();
        assert!(game.title().contains(title) && !game.text().contains("damaged"), "{link}");
    }
}
