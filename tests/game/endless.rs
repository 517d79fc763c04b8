//! Endless mode.

use std::fs;

use sokoban::formats::{Pack, Source, read_pack};
use sokoban::testing::{Headless, Setup};

use crate::support::{Home, par};
use crate::{assert_shows, at_title, choose, dpad, focus, win};

const GENTLE: &str = "Endless > Gentle";
const FILE: &str = ".local/share/sokoban/endless/Endless 1.sok";

fn stored(home: &Home) -> Pack {
    Source::Path(home.path().join(FILE)).read().unwrap()
}

/// The level's, as the header has it.
fn name(game: &mut Headless) -> String {
    game.text().split('|').nth(1).unwrap().to_owned()
}

fn start(home: &Home, path: &str) -> Headless {
    start_from_seed(home, path, 1)
}

fn start_from_seed(home: &Home, path: &str, seed: u32) -> Headless {
    let mut game = Headless::with(home.path(), Setup { seed, ..Setup::default() });
    choose(&mut game, path);
    game.settle();
    game
}

#[test]
fn the_next_level_is_ready_before_it_is_wanted_and_there_is_no_last_one() {
    let home = Home::new();
    let mut game = start(&home, GENTLE);
    for index in 0..4 {
        let entry = &stored(&home).entries[index];
        assert_eq!(
            game.title(),
            format!("Endless 1, level {}: {} - Sokoban", index + 1, name(&mut game))
        );
        win(&mut game, &par(entry));
        assert_shows(&mut game, "right on par");
        game.hold_searches();
        game.pad("a");
        assert_eq!(game.menu(), "None");
        game.release_searches();
    }
    game.pad("start");
    choose(&mut game, "Difficulty");
    assert_shows(&mut game, "4 solved");

    // A look back at a solved level does not lose the player's place.
    game.pad("start lb lb lb start");
    choose(&mut game, "Difficulty > Gentle");
    assert!(game.title().starts_with("Endless 1, level 5:"), "{}", game.title());
}

#[test]
fn a_player_who_outruns_the_generator_waits_and_then_plays_on() {
    let home = Home::new();
    let mut game = start(&home, GENTLE);
    game.pad("lb");
    assert_shows(&mut game, "This is the first level");
    game.hold_searches();
    game.pad("rb rb rb");
    assert_eq!(game.menu(), "Making");
    game.release_searches();
    assert!(game.title().starts_with("Endless 1, level 4:"), "{}", game.title());
    assert_eq!(game.menu(), "None");
}

#[test]
fn the_wait_can_be_left_which_cancels_its_search_and_nothing_opens_later() {
    let (mut game, home) = at_title();
    choose(&mut game, "Endless");
    focus(&mut game, "Fiendish");
    game.hold_searches();
    game.pad("a");
    assert_eq!(game.menu(), "Making");
    assert_eq!(game.searches(), ["The search for a new level"]);
    game.pad("b");
    assert_eq!(game.searches(), [""; 0]);
    game.release_searches();
    assert_eq!(game.menu(), "Endless");
    assert!(!home.data().join("endless").exists());
    choose(&mut game, "Gentle");
    assert!(game.title().starts_with("Endless 1, level 1:"), "{}", game.title());
}

#[test]
fn a_level_resumes_by_either_way_back_to_it() {
    let home = Home::new();
    let mut game = start(&home, GENTLE);
    game.pad("rb");
    let moves = &par(&stored(&home).entries[1])[..6];
    game.pad(&dpad(moves));
    let title = game.title();
    game.quit();
    for path in ["Continue", GENTLE, "Packs > First Steps > First Push"] {
        let mut game = start(&home, path);
        if !game.title().starts_with("Endless") {
            game.pad("start");
            choose(&mut game, &format!("Title screen > {GENTLE}"));
        }
        assert_eq!((game.title(), game.moves().as_str()), (title.clone(), moves), "{path}");
        game.quit();
    }
}

#[test]
fn a_copy_holds_the_level_and_the_command_that_makes_it_from_the_seed_in_its_details() {
    let home = Home::new();
    let mut game = start(&home, GENTLE);
    let board = game.board();
    game.pad(&dpad(&par(&stored(&home).entries[0])[..9]));
    game.pad("start");
    choose(&mut game, "Tools > Copy the level");
    let copied = read_pack("", game.clipboard().as_bytes()).unwrap().entries.remove(0);
    let shown = name(&mut game);
    assert!(!game.text().contains("Seed") && shown.split(' ').count() == 2, "{shown}");
    assert_eq!(stored(&home).entries[0].title, copied.title);
    game.pad("start");
    choose(&mut game, "Levels");
    assert_shows(&mut game, &format!("{shown}  ·  par "));
    assert_shows(&mut game, &format!("  ·  {}", copied.title));
    game.keys("f");
    game.type_text(&shown);
    assert_eq!(game.focused().unwrap(), shown);
    assert!(
        copied.notes.contains(&copied.title.replace("Seed", "--seed"))
            && copied.recordings.is_empty()
    );
    let made = home.run(copied.notes.strip_prefix("Made by sokoban ").unwrap()).out;
    assert!(made.contains(&board) && game.clipboard().contains(&board), "{made}");
}

#[test]
fn a_damaged_file_is_kept_aside() {
    let home = Home::new();
    let path = home.write(FILE, [0, 159, 146, 150]);
    let mut game = start(&home, GENTLE);
    assert_shows(&mut game, "kept aside");
    assert_eq!(fs::read(path.with_extension("sok.damaged-1")).unwrap(), [0, 159, 146, 150]);
    assert_eq!(stored(&home).playable().count(), 3);
}

#[test]
fn levels_that_cannot_be_saved_are_played_and_saved_later() {
    let home = Home::new();
    let obstacle = home.write(".local/share/sokoban/endless", "");
    let mut game = start(&home, GENTLE);
    assert!(game.title().starts_with("Endless 1, level 1:"));
    assert_shows(&mut game, "not a directory");
    fs::remove_file(obstacle).unwrap();
    game.pad("rb");
    assert_eq!(stored(&home).playable().count(), 4);
}

#[test]
fn two_copies_of_the_game_keep_each_others_levels() {
    let home = Home::new();
    let mut games = [1, 2].map(|seed| start_from_seed(&home, GENTLE, seed));
    games.iter_mut().for_each(|game| game.pad("rb"));
    assert_eq!(stored(&home).playable().count(), 5);
}

#[test]
fn what_version_1_stored_opens_whole() {
    let home = Home::with_sample("v1-endless");
    let before = fs::read(home.path().join(FILE)).unwrap();
    let mut game = start(&home, "Continue");
    let second = &stored(&home).entries[1];
    assert_eq!(game.title(), format!("Endless 1, level 2: {} - Sokoban", name(&mut game)));
    assert_eq!(game.moves(), par(second)[..6]);
    game.pad("rb");
    assert!(fs::read(home.path().join(FILE)).unwrap().starts_with(&before));
    assert_eq!(stored(&home).playable().count(), 5);
}

#[test]
fn one_seed_always_gives_the_same_levels() {
    let boards = [7, 7, 8].map(|seed| start_from_seed(&Home::new(), GENTLE, seed).board());
    assert!(boards[0] == boards[1] && boards[1] != boards[2], "{boards:?}");
}

#[test]
fn a_hard_level_that_is_waited_for_is_a_quick_one_and_its_notes_make_it_again() {
    let (mut game, home) = at_title();
    choose(&mut game, "Endless");
    focus(&mut game, "Hard");
    game.waits_for_solver = false;
    game.pad("a");
    crate::until(&mut game, |game| game.menu() == "None");
    game.pad("start");
    choose(&mut game, "Tools > Copy the level");
    let notes = read_pack("", game.clipboard().as_bytes()).unwrap().entries.remove(0).notes;
    assert!(notes.contains("--quick"), "{notes}");
    assert!(home.run(notes.strip_prefix("Made by sokoban ").unwrap()).out.contains(&game.board()));
}

#[test]
fn a_shift_of_five_ends_with_its_tally() {
    let home = Home::new();
    let mut game = start(&home, GENTLE);
    game.pad("rb");
    for index in 1..5 {
        assert_shows(&mut game, &format!("ENDLESS 1 · SHIFT 1, {} OF 5", index + 1));
        win(&mut game, &par(&stored(&home).entries[index]));
        if index < 4 {
            choose(&mut game, "Next level");
        }
    }
    assert_shows(&mut game, "Shift 1: 12 of 15 stars");
    for (width, height) in [(1280, 720), (720, 520), (390, 844), (844, 390), (667, 340)] {
        game.resize(width, height, 1.0);
        assert_eq!(game.layout_faults(), [""; 0], "at {width}");
    }
    choose(&mut game, "Next shift");
    assert_shows(&mut game, "SHIFT 2, 1 OF 5");
}
