//! The editor. Sketches are written with `-` for floor and `|` between the rows.

mod drafts;
mod drawing;
mod my_levels;
mod solver;

use sokoban::testing::{Headless, Setup};

use crate::choose;
use crate::support::Home;

/// Two pushes, in a room that has much harder starts.
pub const EASY_START: &str = "8#|#3-#2-#|#-$.3-#|#@$.#2-#|#6-#|#2-#3-#|8#";

/// As `sokoban edit` does.
fn start_editor(home: &Home) -> Headless {
    Headless::with(home.path(), Setup { edits: Some(1), ..Setup::default() })
}

/// With that board pasted in, if there is one.
fn editing(board: &str) -> (Headless, Home) {
    let home = Home::new();
    let mut game = start_editor(&home);
    if !board.is_empty() {
        paste(&mut game, board);
    }
    (game, home)
}

fn paste(game: &mut Headless, text: &str) {
    game.set_clipboard(text);
    game.keys("ctrl+v");
}

fn type_rows(game: &mut Headless, rows: &str) {
    for row in rows.split('|') {
        game.type_text(row);
        game.keys("Enter");
    }
}

#[track_caller]
fn in_menu(game: &mut Headless, path: &str) {
    game.pad("start");
    choose(game, path);
    game.settle();
}
