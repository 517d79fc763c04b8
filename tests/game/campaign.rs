//! From pack to pack, and to the end.

use sokoban::formats::{Entry, write_sok};

use crate::support::{Home, bundled_packs, par};
use crate::{assert_shows, at_title, choose, win};
use sokoban::testing::Headless;

/// A player who has solved every bundled level but those with these titles.
pub fn with_all_solved_but(left: &[&Entry]) -> (Headless, Home) {
    let (home, mut packs, mut text) = (Home::new(), bundled_packs(), Vec::new());
    for pack in &mut packs {
        pack.entries.retain(|entry| left.iter().all(|other| other.title != entry.title));
        for entry in &mut pack.entries {
            entry.recordings[0].title = "Player's solution".into();
        }
        write_sok(pack, &mut text).unwrap();
    }
    assert_eq!(home.run_with_input("import -", &text).status, 0);
    (Headless::start(home.path()), home)
}

#[test]
fn the_pad_alone_leads_from_launch_through_every_level_to_the_ending() {
    let (mut game, _home) = at_title();
    game.pad("a");
    for pack in bundled_packs() {
        if game.menu() == "Journey" {
            assert_shows(&mut game, "WORLD RESTORED");
            game.wait(4500);
            assert_shows(&mut game, &format!(" OF 8|{}|", pack.title));
            choose(&mut game, "Play");
        }
        for (entry, number) in pack.entries.iter().zip(1..) {
            let (name, total) = (&pack.title, pack.entries.len());
            assert_eq!(game.title(), format!("{name} {number}/{total}: {} - Sokoban", entry.title));
            win(&mut game, &par(entry));
            assert_shows(&mut game, "right on par");
            game.pad("a");
        }
        if game.menu() == "Journey" {
            assert_shows(&mut game, &format!("{}|{1}/{1}", pack.title, 3 * pack.entries.len()));
        }
    }
    assert_eq!(game.menu(), "Ending");
    game.pad("a");
    assert_shows(&mut game, "not a push was wasted.|45|114|114|114|114|114|54|45");
    choose(&mut game, "Title screen > Packs");
    assert_shows(&mut game, "238 of 238 solved|714");
}

#[test]
fn the_last_unsolved_level_ends_its_pack_and_the_campaign_wherever_it_stands() {
    let packs = bundled_packs();
    let left = [&packs[0].entries[2], &packs[3].entries[6]];
    let (mut game, _home) = with_all_solved_but(&left);
    choose(&mut game, "Map > First Steps");
    assert_shows(&mut game, "CAMPAIGN|236|/ 238");
    game.pad("a");
    win(&mut game, &par(left[0]));
    choose(&mut game, "Next world");
    game.pad("a a");
    game.wait(420);
    assert!(game.title().contains(&left[1].title), "{}", game.title());
    win(&mut game, &par(left[1]));
    choose(&mut game, "Finish");
    assert_eq!(game.menu(), "Ending");
}

#[test]
fn continue_goes_on_to_the_next_pack_once_one_is_complete() {
    let packs = bundled_packs();
    let left = [&packs[0].entries[2], &packs[2].entries[0]];
    let (mut game, home) = with_all_solved_but(&left);
    choose(&mut game, "Play");
    win(&mut game, &par(left[0]));
    game.quit();
    let mut game = Headless::start(home.path());
    choose(&mut game, "Continue");
    assert!(game.title().contains(&left[1].title), "{}", game.title());
}

#[test]
fn the_finale_leads_to_the_ending_and_that_to_what_was_passed_over() {
    let (mut game, _home) = at_title();
    choose(&mut game, "Map > First Steps");
    game.keys("p End Enter");
    win(&mut game, &par(&bundled_packs()[7].entries[14]));
    choose(&mut game, "Finish");
    game.pad("a");
    assert_shows(&mut game, "194 levels");
    choose(&mut game, "Next unsolved");
    assert!(game.title().starts_with("First Steps 1/15"));
    assert_eq!((game.menu().as_str(), game.moves().as_str()), ("None", ""));
}

#[test]
fn every_pack_has_a_theme_that_loads() {
    let (mut game, _home) = at_title();
    choose(&mut game, "Map > First Steps");
    let mut backdrops = std::collections::HashSet::new();
    for pack in bundled_packs() {
        game.wait(100);
        assert_shows(&mut game, &pack.title);
        assert!(backdrops.insert(game.backdrop()), "{}", pack.title);
        game.pad("rb");
    }
}

#[test]
fn a_player_who_had_finished_before_the_lessons_came_has_still_finished() {
    let packs = bundled_packs();
    let lessons: Vec<_> = packs
        .iter()
        .flat_map(|pack| &pack.entries)
        .filter(|entry| entry.notes.contains("Lesson: "))
        .collect();
    let (mut game, _home) = with_all_solved_but(&lessons);
    choose(&mut game, "Map > Windfall");
    assert_shows(&mut game, "CAMPAIGN|195|/ 238");
    game.keys("End Enter");
    win(&mut game, &par(packs[1].entries.last().unwrap()));
    choose(&mut game, "Next world");
    assert_shows(&mut game, "RESTORED, WITH 8 LESSONS LEFT|Windfall");
    assert_eq!(game.restored_worlds().len(), 8);
    game.pad("a b");
    game.keys("Tab");
    win(&mut game, &par(lessons[0]));
    assert_eq!(game.focused().unwrap(), "Next level");
}
