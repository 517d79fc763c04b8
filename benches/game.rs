//! `cargo bench --bench game`: whole frames of the headless game, with layout but no rendering.

#[path = "../tests/support/mod.rs"]
mod support;

use divan::Bencher;
use sokoban::testing::Headless;
use support::{Home, ROOM, many_levels};

fn main() {
    divan::main();
}

fn playing(pack: &str) -> (Headless, Home) {
    let home = Home::new();
    (Headless::open(home.path(), &home.write("pack.sok", pack)), home)
}

/// The frame in which a key is pressed and its move is made.
fn one_move(bencher: Bencher, game: &mut Headless) {
    game.wait(3000);
    let mut keys = ["s", "w"].into_iter().cycle();
    bencher.bench_local(|| keys.next().map(|key| game.keys(key)));
}

#[divan::bench(sample_count = 1000)]
fn move_on_a_tiny_board(bencher: Bencher) {
    let (mut game, _home) = playing(ROOM);
    one_move(bencher, &mut game);
}

/// 200 x 200, with a crate or a goal on every square but the man's corridor.
#[divan::bench(sample_count = 1000)]
fn move_on_a_huge_board(bencher: Bencher) {
    let (mut game, _home) = playing("200#|98(#99($.)#|)#99-@98-#|#198-#|98(#99($.)#|)200#");
    one_move(bencher, &mut game);
}

#[divan::bench(sample_count = 1000)]
fn move_after_100_000_moves(bencher: Bencher) {
    let (mut game, _home) = playing(ROOM);
    game.set_clipboard("50000(du)");
    game.keys("ctrl+v");
    assert_eq!(game.moves().len(), 100_000);
    one_move(bencher, &mut game);
}

fn paused_in(levels: usize) -> (Headless, Home) {
    let (mut game, home) = playing(&many_levels(levels).join("\n"));
    game.pad("start down down down");
    (game, home)
}

/// Opens the browser and closes it again.
#[divan::bench(args = [30, 10_000])]
fn open_browser(bencher: Bencher, levels: usize) {
    let (mut game, _home) = paused_in(levels);
    bencher.bench_local(|| ["a", "b"].map(|button| game.pad(button)));
}

/// Turns a page and turns back.
#[divan::bench(args = [30, 10_000])]
fn turn_browser_page(bencher: Bencher, levels: usize) {
    let (mut game, _home) = paused_in(levels);
    game.pad("a");
    bencher.bench_local(|| ["rt", "lt"].map(|button| game.pad(button)));
}
