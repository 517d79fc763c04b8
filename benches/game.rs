//! `cargo bench --bench game`: whole frames of the headless game, with layout but no rendering.

#[path = "../tests/support/mod.rs"]
#[expect(dead_code, reason = "the core tests use the rest")]
mod support;

use std::sync::atomic::{AtomicU32, Ordering};

use divan::Bencher;
use sokoban::formats::write_sok;
use sokoban::testing::{Headless, Setup};
use support::{Home, ROOM, bundled_packs, many_levels};

fn main() {
    divan::main();
}

fn playing(pack: &str) -> (Headless, Home) {
    let home = Home::new();
    let pack = Some(home.write("pack.sok", pack));
    (Headless::with(home.path(), Setup { pack, time_factor: Some(1), ..Setup::default() }), home)
}

/// The frame in which a key is pressed and its move is made.
fn one_move(bencher: Bencher, game: &mut Headless, keys: [&str; 2]) {
    game.wait(3000);
    game.waits_for_solver = false;
    let mut keys = keys.into_iter().cycle();
    bencher.bench_local(|| keys.next().map(|key| game.keys(key)));
}

const WALK: [&str; 2] = ["s", "w"];
const PUSH_AND_UNDO: [&str; 2] = ["d", "z"];

fn board(size: &str) -> &'static str {
    // The huge one has a crate or a goal on every square but those of the man's corridor.
    if size == "tiny" { ROOM } else { "200#|98(#99($.)#|)#99-@$-.95-#|#198-#|98(#99($.)#|)200#" }
}

#[divan::bench(args = ["tiny", "200 x 200"], sample_count = 1000)]
fn walk(bencher: Bencher, size: &str) {
    let (mut game, _home) = playing(board(size));
    one_move(bencher, &mut game, WALK);
}

#[divan::bench(args = ["tiny", "200 x 200"], sample_count = 1000)]
fn push(bencher: Bencher, size: &str) {
    let (mut game, _home) = playing(board(size));
    one_move(bencher, &mut game, PUSH_AND_UNDO);
}

#[divan::bench(sample_count = 1000)]
fn walk_after_100_000_moves(bencher: Bencher) {
    let (mut game, _home) = playing(ROOM);
    game.set_clipboard("50000(du)");
    game.keys("ctrl+v");
    assert_eq!(game.moves().len(), 100_000);
    one_move(bencher, &mut game, WALK);
}

/// From one end to the other, on the board or on the timeline.
#[divan::bench(args = ["board", "timeline"], sample_count = 100)]
fn seek_in_100_000_moves(bencher: Bencher, place: &str) {
    let (mut game, _home) = playing("9#|#7-#|#-@$4-#|#6-.#|9#");
    game.set_clipboard("6250(RRRurrdLLLulld du)");
    game.keys("ctrl+v");
    assert_eq!(game.moves().len(), 100_000);
    if place == "timeline" {
        game.keys("t");
    }
    one_move(bencher, &mut game, ["Home", "End"]);
}

const LARGEST: &str = "500#|#498-#|#-@$494-.#|496(#498-#|)500#";

#[divan::bench(args = ["zoomed in", "zoomed out"], sample_count = 300)]
fn walk_on_the_largest_board(bencher: Bencher, zoom: &str) {
    let (mut game, _home) = playing(LARGEST);
    if zoom == "zoomed out" {
        game.keys("- - -");
    }
    one_move(bencher, &mut game, WALK);
}

/// The frame of the press. The search for its routes is a job.
#[divan::bench(sample_count = 20, sample_size = 1)]
fn pick_a_crate_on_the_largest_board(bencher: Bencher) {
    let game = std::cell::RefCell::new(playing(LARGEST));
    let point_at_crate = || {
        let game = &mut game.borrow_mut().0;
        game.pad("start start select right");
        game.button("a", true);
        game.button("a", false);
    };
    bencher.with_inputs(point_at_crate).bench_local_values(|()| game.borrow_mut().0.frame());
}

fn paused_in(levels: usize) -> (Headless, Home) {
    let (mut game, home) = playing(&many_levels(levels).join("\n"));
    game.pad("start down");
    (game, home)
}

/// Opens the browser and closes it again.
#[divan::bench(args = [30, 100_000])]
fn open_browser(bencher: Bencher, levels: usize) {
    let (mut game, _home) = paused_in(levels);
    bencher.bench_local(|| ["a", "b"].map(|button| game.pad(button)));
}

/// Turns a page and turns back.
#[divan::bench(args = [30, 100_000])]
fn turn_browser_page(bencher: Bencher, levels: usize) {
    let (mut game, _home) = paused_in(levels);
    game.pad("a");
    bencher.bench_local(|| ["rt", "lt"].map(|button| game.pad(button)));
}

/// The frame in which a letter is typed or deleted, and all the levels are searched again.
#[divan::bench(args = ["7", "e"])]
fn find_among_100_000_levels(bencher: Bencher, letter: &str) {
    let (mut game, _home) = paused_in(100_000);
    game.keys("Enter f");
    assert_eq!(game.menu(), "Find");
    one_move(bencher, &mut game, [letter, "Backspace"]);
}

/// From the press to the nudge, or to the offer to rewind, on each bundled level in turn, after this
/// many random moves. The slowest is what matters.
#[divan::bench(args = [0, 30, 100], sample_count = 714, sample_size = 1)]
fn hint(bencher: Bencher, random_moves: usize) {
    let mut all = Vec::new();
    bundled_packs().iter().try_for_each(|pack| write_sok(pack, &mut all)).unwrap();
    let (game, _home) = playing(&String::from_utf8(all).unwrap());
    let game = std::cell::RefCell::new(game);
    let mut luck = 1_u32;
    let prepare = || {
        let mut game = game.borrow_mut();
        if game.menu() != "None" {
            game.keys("Escape");
        }
        game.keys("n r");
        for _ in 0..random_moves {
            luck = luck.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            game.keys(["w", "a", "s", "d"][luck as usize >> 30]);
        }
    };
    let prepare = std::cell::RefCell::new(prepare);
    bencher
        .with_inputs(|| prepare.borrow_mut()())
        .bench_local_values(|()| game.borrow_mut().keys("h"));
}

/// From choosing a difficulty for the first time to the level on the board.
#[divan::bench(args = [1, 2, 3, 4, 5], sample_count = 40, sample_size = 1)]
fn first_endless_level(bencher: Bencher, difficulty: usize) {
    let seeds = AtomicU32::new(1);
    let choosing = || {
        let (home, seed) = (Home::new(), seeds.fetch_add(1, Ordering::Relaxed));
        let mut game = Headless::with(home.path(), Setup { seed, ..Setup::default() });
        game.pad(&format!("down down down a {}", "down ".repeat(difficulty - 1)));
        game.waits_for_solver = false;
        (game, home)
    };
    bencher.with_inputs(choosing).bench_local_refs(|(game, _)| wait_for_level(game, "a"));
}

/// From asking for the next level to having it on the board, with no time spent on the one before. So
/// it is the longest that a player can wait after a win.
#[divan::bench(args = [4, 5], sample_count = 40, sample_size = 1)]
fn next_endless_level(bencher: Bencher, difficulty: usize) {
    let home = Home::new();
    let mut game = Headless::start(home.path());
    game.pad(&format!("down down down a {}", "down ".repeat(difficulty - 1)));
    game.waits_for_solver = false;
    wait_for_level(&mut game, "a");
    bencher.bench_local(|| wait_for_level(&mut game, "rb"));
}

fn wait_for_level(game: &mut Headless, button: &str) {
    game.pad(button);
    while game.menu() != "None" {
        std::thread::sleep(std::time::Duration::from_millis(4));
        game.frame();
    }
}

fn in_the_editor() -> (Headless, Home) {
    let home = Home::new();
    let mut game = Headless::with(
        home.path(),
        Setup { edits: Some(1), time_factor: Some(1), ..Setup::default() },
    );
    game.waits_for_solver = false;
    (game, home)
}

/// From pasting each level of the first six worlds, without its solution, to the whole verdict: its fewest pushes and
/// its difficulty. The slowest is what matters.
#[divan::bench(sample_count = 165, sample_size = 1)]
fn editor_verdict(bencher: Bencher) {
    let ((mut game, _home), packs) = (in_the_editor(), bundled_packs());
    let mut boards = packs[..6]
        .iter()
        .flat_map(|pack| &pack.entries)
        .map(|entry| entry.draft().unwrap().rows().join("\n"))
        .cycle();
    bencher.bench_local(|| {
        game.set_clipboard(&boards.next().unwrap());
        game.keys("ctrl+v");
        while !game.text().contains("the fewest. Difficulty") {
            std::thread::sleep(std::time::Duration::from_millis(2));
            game.frame();
        }
    });
}

/// The frame in which a wall is typed or taken back.
#[divan::bench(args = ["tiny", "200 x 200"])]
fn editor_stroke(bencher: Bencher, size: &str) {
    let (mut game, _home) = in_the_editor();
    game.set_clipboard(board(size));
    game.keys("ctrl+v s d");
    one_move(bencher, &mut game, ["x", "z"]);
}

/// From the launch until the title screen has answered a key.
#[divan::bench(args = [0, 20_000], sample_count = 5, sample_size = 1)]
fn first_key_with_played_boards(bencher: Bencher, boards: usize) {
    let home = Home::new();
    let pack: String =
        many_levels(boards).iter().map(|board| format!("{board}\nSolution\nR\n\n")).collect();
    home.run_with_input("import - --mine", pack.as_bytes());
    bencher.bench_local(|| {
        let mut game =
            Headless::with(home.path(), Setup { returns_at_once: true, ..Setup::default() });
        game.key("s", true);
        while game.focused().as_deref() != Some("Map") {
            game.frame();
        }
        game
    });
}
