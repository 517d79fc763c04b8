//! Whatever two copies of the game do, each push that was made and each board that was drawn is kept.

use std::collections::BTreeSet;
use std::fs;

use oorandom::Rand32;
use sokoban::formats::read_pack;
use sokoban::puzzle::{Direction, Square};
use sokoban::testing::{Headless, Setup};

use crate::choose;
use crate::support::{Home, files_below, many_levels};

/// Chance does not solve it, and it has a push in each direction near the man.
const BOARD: &str = "9#|#7-#|#-.-$-.-#|#7-#|#-$-@-$-#|#7-#|#-.-$-.-#|#7-#|9#";
const KEYS: [&str; 16] = [
    "w w", "a a", "s s", "d d", "w", "a", "s", "d", "z", "z z z", "y", "[", "]", "Home", "End", "r",
];

/// Each is where the man stands after it, seen from his start, and its letter.
type Pushes = Vec<(Square, char)>;

fn pushes(lurd: &str) -> Pushes {
    let mut man = Square::new(0, 0);
    let step = |letter: char| {
        man = man.step(Direction::from_letter(letter)?);
        letter.is_uppercase().then_some((man, letter))
    };
    lurd.chars().filter_map(step).collect()
}

struct Trial {
    home: Home,
    copies: [Headless; 2],
    dice: Rand32,
    /// The copy that the player is at.
    at: usize,
    played: Vec<String>,
    deleted: Vec<Pushes>,
    drawn: BTreeSet<String>,
}

fn open(home: &Home) -> Headless {
    let pack = Some(home.path().join("pack.sok"));
    Headless::with(home.path(), Setup { pack, holds_searches: true, ..Setup::default() })
}

impl Trial {
    fn new(seed: u64) -> Self {
        let home = Home::new();
        home.write("pack.sok", BOARD);
        let (copies, dice) = ([open(&home), open(&home)], Rand32::new(seed));
        let (played, deleted, drawn) = Default::default();
        Self { home, copies, dice, at: 0, played, deleted, drawn }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.dice.rand_range(0..limit as u32) as usize
    }

    fn game(&mut self) -> &mut Headless {
        &mut self.copies[self.at]
    }

    /// Each begins and ends on the board.
    fn act(&mut self) {
        match self.below(40) {
            0..=3 => self.change_copy(),
            4 | 5 => self.on_a_line("Enter"),
            6 => self.play_on(),
            7 => self.delete_a_line(),
            8 => self.paste(),
            9 | 10 => self.edit(),
            11 => self.back_up_or_restore(),
            12 => self.reopen(),
            13 => self.game().wait(500),
            _ => {
                let keys = KEYS[self.below(KEYS.len())];
                self.game().keys(keys);
            }
        }
        self.back_to_board();
        let moves = self.game().moves();
        self.played.push(moves);
    }

    fn back_to_board(&mut self) {
        while self.game().menu() != "None" {
            self.game().keys("Escape");
        }
        // A key straight after Enter would be taken for a double tap.
        self.game().keys("F9");
    }

    /// The system does not always say that a window has come to the front.
    fn change_copy(&mut self) {
        self.at = 1 - self.at;
        if self.below(2) == 0 {
            self.game().set_focus(true);
            self.game().settle();
        }
    }

    fn on_a_line(&mut self, keys: &str) {
        let steps = "ArrowRight ".repeat(self.below(6));
        self.game().keys(&format!("l {steps} {keys}"));
    }

    fn play_on(&mut self) {
        self.on_a_line("r");
        if self.game().menu() == "Options" {
            let steps = "ArrowRight ".repeat(self.below(8));
            self.game().keys(&format!("Enter Home {steps} r"));
        }
    }

    fn delete_a_line(&mut self) {
        self.on_a_line("r");
        if self.game().text().contains("|Delete") {
            choose(self.game(), "Copy");
            let line = pushes(self.game().clipboard());
            self.deleted.push(line);
            self.game().keys("r");
            choose(self.game(), "Delete > Delete");
        }
    }

    fn paste(&mut self) {
        let moves = ["uU", "lL", "dD", "rR", "ulldD"][self.below(5)];
        self.game().set_clipboard(moves);
        self.game().keys("ctrl+v");
        if self.game().menu() == "Question" {
            self.game().keys("Enter");
        }
    }

    fn edit(&mut self) {
        self.game().pad("start");
        choose(self.game(), "Title screen > Create");
        let number = self.below(1000);
        if self.below(3) == 0 {
            self.game().set_clipboard(&many_levels(number + 1)[number]);
            self.game().keys("ctrl+v");
        } else {
            // Drawing on a board is the one way to change it.
            let before = self.game().sketch();
            self.drawn.remove(&before);
            self.game().type_text(&format!("#{number:b}").replace('0', ".").replace('1', "$"));
        }
        let after = self.game().sketch();
        self.drawn.insert(after);
        self.game().pad("start");
        choose(self.game(), "Title screen > Continue");
    }

    fn back_up_or_restore(&mut self) {
        let zip = self.home.path().join("all.zip");
        if !zip.exists() || self.below(3) == 0 {
            return assert_eq!(self.home.run("backup all.zip").status, 0);
        }
        self.game().drop_file(&zip);
        choose(self.game(), "Restore > Continue");
    }

    fn reopen(&mut self) {
        self.game().close_window();
        self.copies[self.at] = open(&self.home);
    }

    fn check(self, seed: u64) {
        self.copies.into_iter().for_each(Headless::quit);
        let pack = read_pack("", self.home.run("export pack.sok").out.as_bytes()).unwrap();
        let lines: Vec<_> =
            pack.entries[0].recordings.iter().map(|line| pushes(line.text())).collect();
        for moves in &self.played {
            let made = pushes(moves);
            let is_kept = lines.iter().chain(&self.deleted).any(|line| line.starts_with(&made));
            assert!(is_kept || made.is_empty(), "seed {seed}: {moves} is lost");
        }
        let drafts = files_below(&self.home.data().join("drafts"));
        let rows = |text: String| {
            let board = text.split_once("board: [").unwrap().1.split_once(']').unwrap().0;
            Vec::from_iter(board.split('"').skip(1).step_by(2)).join("|")
        };
        let kept = drafts.iter().map(|file| rows(fs::read_to_string(file).unwrap())).collect();
        assert_eq!(Vec::from_iter(self.drawn.difference(&kept)), [""; 0], "seed {seed}");
        assert!(lines.len() > 1 && !self.drawn.is_empty(), "seed {seed} tried too little");
    }
}

/// `SEEDS=100` runs more of them.
#[test]
fn two_copies_lose_no_push_and_no_board() {
    for seed in 0..std::env::var("SEEDS").map_or(6, |count| count.parse().unwrap()) {
        let mut trial = Trial::new(seed);
        (0..160).for_each(|_| trial.act());
        trial.edit();
        trial.check(seed);
    }
}
