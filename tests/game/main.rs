//! The whole game, driven by device messages in a headless app, and once in a real window.

#[cfg(target_os = "linux")]
mod at_spi;
mod backup;
mod backward;
mod browser;
mod by_ear;
mod campaign;
mod ceremonies;
mod challenges;
mod daily;
mod devices;
mod editor;
mod endless;
mod feel;
mod find;
mod first_minutes;
mod help;
mod hero;
mod improve;
mod jobs;
mod keyboards;
mod languages;
mod large_boards;
mod layout;
mod letslogic;
mod library;
mod lines;
mod links;
mod menus;
mod nothing_lost;
mod play;
mod pointing;
mod presentation;
mod progress;
mod reloading;
mod settings;
mod skins;
mod solutions;
#[path = "../support/mod.rs"]
#[expect(dead_code, reason = "the core tests use the rest")]
mod support;
mod teaching;
mod text_entry;
mod timeline;
mod touch;
mod two_copies;
mod widgets;
#[cfg(target_os = "linux")]
mod window;
mod wins;
mod worlds;

use std::time::{Duration, Instant};

use sokoban::testing::{Headless, Setup};
use support::Home;

/// A game opened straight into a pack with this text.
fn playing(pack: &str) -> (Headless, Home) {
    playing_with(pack, Setup::default())
}

fn playing_with(pack: &str, setup: Setup) -> (Headless, Home) {
    let home = Home::new();
    let pack = Some(home.write("pack.sok", pack));
    (Headless::with(home.path(), Setup { pack, ..setup }), home)
}

/// Like [`playing`], but no search begins until the test lets it.
fn playing_unhelped(pack: &str) -> (Headless, Home) {
    playing_with(pack, Setup { holds_searches: true, ..Setup::default() })
}

fn at_title() -> (Headless, Home) {
    let home = Home::new();
    (Headless::start(home.path()), home)
}

/// Likewise, with a mock of LetsLogic behind it.
fn at_title_online() -> (Headless, Home) {
    let home = Home::new();
    (online_in(&home), home)
}

fn online_in(home: &Home) -> Headless {
    let letslogic = Some(support::letslogic::Mock::start().url);
    Headless::with(home.path(), Setup { letslogic, ..Setup::default() })
}

/// The D-pad buttons for these moves.
fn dpad(lurd: &str) -> String {
    let name = |letter| sokoban::puzzle::Direction::from_letter(letter).unwrap().to_string() + " ";
    lurd.chars().map(name).collect()
}

fn arrows(lurd: &str) -> String {
    dpad(lurd)
        .split_whitespace()
        .map(|name| format!("Arrow{}{} ", name[..1].to_uppercase(), &name[1..]))
        .collect()
}

/// Plays the winning moves and waits for the strip.
fn win(game: &mut Headless, lurd: &str) {
    let directions = lurd.chars().filter_map(sokoban::puzzle::Direction::from_letter);
    let buttons: String = directions.map(|way| format!("{} ", game.on_screen(way))).collect();
    game.pad(&buttons);
    game.wait(1000);
    assert_eq!(game.menu(), "Complete");
}

/// Moves the focus to an item with the D-pad. In a short menu that lacks it, it looks behind More.
#[track_caller]
fn focus(game: &mut Headless, label: &str) {
    let has = |label| game.widgets().contains(&format!("Button: {label}"));
    if ["Title", "Pause", "Tools", "Complete", "PackEnd"].contains(&game.menu().as_str())
        && !has(label)
        && has("More")
    {
        focus(game, "More");
        game.pad("a");
    }
    if game.menu() == "Map" {
        game.pad(&"left up ".repeat(8));
    }
    for _ in 0..60 {
        let before = game.focused();
        if before.as_deref() == Some(label) {
            return;
        }
        let goes_right = ["Lines", "MyLevels", "Map"].contains(&game.menu().as_str());
        game.pad(if goes_right { "right" } else { "down" });
        if game.menu() == "Map" && game.focused() == before {
            game.pad("down");
        }
    }
    panic!("no {label:?} in {}: {}", game.menu(), game.text());
}

/// The names of the buttons on screen, prompts among them.
fn buttons(game: &Headless) -> Vec<String> {
    game.widgets()
        .iter()
        .filter_map(|widget| Some(widget.strip_prefix("Button: ")?.to_owned()))
        .collect()
}

/// Chooses one item after another by pad. Their labels are parted by " > ".
#[track_caller]
fn choose(game: &mut Headless, path: &str) {
    for label in path.split(" > ") {
        focus(game, label);
        game.pad("a");
    }
    // A second A straight away would be taken for a double tap.
    game.wait(420);
}

#[track_caller]
/// Answers the warning that watching counts as help.
fn agree_to_watch(game: &mut Headless) {
    assert_shows(game, "Watch the solution?|That counts as help");
    game.keys("ArrowLeft Enter");
}

fn assert_shows(game: &mut Headless, words: &str) {
    let text = game.text();
    assert!(text.contains(words), "{words:?} is not in {text:?}");
}

/// Runs frames until it holds. It is for news that the system brings in its own time.
#[track_caller]
fn until(game: &mut Headless, holds: impl Fn(&mut Headless) -> bool) {
    let began = Instant::now();
    while !holds(game) {
        assert!(began.elapsed() < Duration::from_secs(60), "it never happened: {}", game.text());
        std::thread::sleep(Duration::from_millis(5));
        game.settle();
    }
}
