//! Playing with a screen reader. Nothing here looks at the screen.

use std::collections::{HashSet, VecDeque};

use sokoban::puzzle::{Direction, Level, Position};
use sokoban::testing::Headless;

use crate::menus::tour;
use crate::support::{Home, ROOM, bundled_packs, par};
use crate::{arrows, at_title, at_title_online, choose, dpad, playing};

/// One who can only press a key, named as X11 names it, and hear the answer.
pub trait Listener {
    fn press(&mut self, key: &str) -> String;
    /// What is said next, with no press.
    fn wait(&mut self) -> String;
}

struct AtKeyboard(Headless);
struct WithPad(Headless);

impl Listener for AtKeyboard {
    fn press(&mut self, key: &str) -> String {
        self.0.keys(&match key {
            "Left" | "Up" | "Right" | "Down" => format!("Arrow{key}"),
            "Return" => "Enter".to_owned(),
            _ => key.to_owned(),
        });
        self.0.heard()
    }

    fn wait(&mut self) -> String {
        self.0.wait(1000);
        self.0.heard()
    }
}

impl Listener for WithPad {
    fn press(&mut self, key: &str) -> String {
        let buttons = [("Return", "a"), ("Escape", "b"), ("c", "select"), ("o", "lt")];
        let button =
            buttons.iter().find(|(same, _)| *same == key).map_or(key, |(_, button)| button);
        self.0.pad(&button.to_lowercase());
        self.0.heard()
    }

    fn wait(&mut self) -> String {
        self.0.wait(1000);
        self.0.heard()
    }
}

fn number_after(words: &str, heard: &str) -> usize {
    let rest = heard.split_once(words).unwrap_or_else(|| panic!("no {words:?} in {heard:?}")).1;
    rest.chars().take_while(char::is_ascii_digit).collect::<String>().parse().unwrap()
}

/// "Row 2, from column 1: wall, floor times 3, wall." as a row of a level file.
fn row_from(heard: &str) -> String {
    let mut row = " ".repeat(number_after("from column ", heard) - 1);
    for run in heard.rsplit_once(": ").unwrap().1.trim_end_matches('.').split(", ") {
        let (thing, count) = run.split_once(" times ").unwrap_or((run, "1"));
        let things = ["wall", "floor", "goal", "crate", "crate on a goal", "you", "you on a goal"];
        let at = things.iter().position(|known| *known == thing).expect(heard);
        row += &"# .$*@+"[at..=at].repeat(count.parse().unwrap());
    }
    row
}

/// The shortest solution, by trying every line. These levels are small.
fn think_out(level: &Level) -> Vec<Direction> {
    let mut lines = VecDeque::from([(Position::start(level), Vec::new())]);
    let mut seen = HashSet::new();
    loop {
        let (position, moves) = lines.pop_front().expect("what was heard can be solved");
        if position.is_solved() {
            return moves;
        }
        for direction in Direction::ALL {
            let mut next = position.clone();
            if next.step(level, direction).is_ok()
                && seen.insert((next.man(), next.crates().to_vec()))
            {
                lines.push_back((next, [&moves[..], &[direction]].concat()));
            }
        }
    }
}

/// From the title screen, where Play has the focus.
pub fn solve_three_levels(player: &mut impl Listener) {
    for number in 1..=3 {
        let mut heard = player.press("Return");
        while !heard.contains("You are at") {
            heard += &player.wait();
        }
        assert!(heard.contains(&format!("First Steps, {number} of 15")), "{heard}");
        let rows: usize =
            heard.split(" rows by").next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
        assert!(player.press("c").starts_with("Cursor. You, row"));
        for _ in 1..number_after("You are at row ", &heard) {
            player.press("Up");
        }
        let mut board = row_from(&player.press("o"));
        for _ in 1..rows {
            player.press("Down");
            board = format!("{board}\n{}", row_from(&player.press("o")));
        }
        assert!(player.press("Escape").contains("You are at"));

        for direction in think_out(&board.parse().expect(&board)) {
            let name = direction.to_string();
            heard = player.press(&(name[..1].to_uppercase() + &name[1..]));
            assert!(heard.to_lowercase().contains(&name), "{heard}");
        }
        while !heard.contains("Next level") {
            heard += &player.wait();
        }
        assert!(heard.contains("Crates on goals: 1 of 1") && heard.contains("Solved!"), "{heard}");
        assert!(!heard.contains("First Steps"), "the level's name is read again: {heard}");
    }
}

fn listening((mut game, home): (Headless, Home)) -> (Headless, Home) {
    game.start_screen_reader();
    game.heard();
    (game, home)
}

#[track_caller]
fn assert_answers(game: &mut Headless, answers: &[(&str, &str)]) {
    for (keys, answer) in answers {
        game.keys(keys);
        assert_eq!(game.heard(), *answer, "after {keys}");
    }
}

#[test]
fn three_levels_are_solved_by_keyboard_and_by_pad() {
    let (mut game, _home) = at_title();
    game.start_screen_reader();
    assert_eq!(game.heard(), "Sokoban. Play, 1 of 5. First Steps, 1 of 15.");
    solve_three_levels(&mut AtKeyboard(game));
    let (game, _home) = listening(at_title());
    solve_three_levels(&mut WithPad(game));
}

#[test]
fn each_step_bump_and_push_is_told_with_what_lies_around() {
    let (mut game, _home) =
        listening(playing("########\n#      #\n#@$ . .#\n#   $  #\n#   #  #\n########"));
    assert_answers(
        &mut game,
        &[
            ("a", "No way left: a wall is in the way. Wall left, crate right."),
            ("a", "No way left: a wall is in the way. Wall left, crate right."),
            ("z", "Back at the start. You are at row 3, column 2. Wall left, crate right."),
            ("d", "Pushed right. Beyond the crate: goal. Crate right."),
            (
                "d",
                "Pushed right. The crate is on a goal. Crates on goals: 1 of 2. Crate on a goal right.",
            ),
            (
                "d",
                "Pushed right. The crate has left its goal. Crates on goals: 0 of 2. Beyond the crate: goal. You stand on a goal. Crate right, crate down.",
            ),
            (
                "s",
                "No way down: the crate is against a wall. You stand on a goal. Crate right, crate down.",
            ),
            ("w", "Up. Wall up, goal down."),
            (
                "z",
                "Undone. You are at row 3, column 5. You stand on a goal. Crate right, crate down.",
            ),
            (
                "r",
                "Back at the start. Crates on goals: 0 of 2. You are at row 3, column 2. Wall left, crate right.",
            ),
        ],
    );
}

#[test]
fn keys_ask_for_more_and_the_cursor_explores_without_moving_the_man() {
    let (mut game, _home) = listening(playing("#######\n#     #\n#@$  .#\n#  *  #\n#######"));
    assert_answers(
        &mut game,
        &[
            (
                "i",
                "You are at row 3, column 2. Wall left. Up, 1 square of floor and then wall. Crate right. Down, 1 square of floor and then wall. 0 moves, 0 pushes.",
            ),
            ("o", "Row 3, from column 1: wall, you, crate, floor times 2, goal, wall."),
            ("v", "Column 2, from row 1: wall, floor, you, floor, wall."),
            (
                "k",
                "Crates: row 3, column 3. Free goals: row 3, column 6. On goals already: row 4, column 4.",
            ),
            ("e", "Crate, row 3, column 3. You can push it left, up, right, down."),
            (
                "x x",
                "Crate, row 3, column 3. You can push it left, up, right, down. Crate on a goal, row 4, column 4. You can push it left, right.",
            ),
            ("e", "Crate on a goal, row 4, column 4. You can push it left, right."),
        ],
    );
    game.keys("c");
    game.heard();
    assert_answers(
        &mut game,
        &[
            ("ArrowLeft", "Wall, row 3, column 1."),
            ("x", "Crate, row 3, column 3. You can push it left, up, right, down."),
            ("Enter", "Crate picked. Go to where it belongs, and confirm."),
            ("d", "Floor, row 3, column 4. Within reach."),
            ("v", "Column 4, from row 1: wall, floor times 2, crate on a goal, wall."),
        ],
    );
    assert_eq!(game.moves(), "");
}

#[test]
fn the_keys_are_told_for_the_device_in_hand() {
    let (mut game, _home) = playing(ROOM);
    game.start_screen_reader();
    assert!(game.heard().ends_with("Q reads the screen and its keys."));
    game.keys("q");
    let heard = game.heard();
    assert!(heard.contains("I: Say where you are.") && heard.contains("Z: Undo."), "{heard}");
    game.pad("select");
    let heard = game.heard();
    assert!(heard.contains("LT: Read the row.") && heard.contains("RB: Next crate."), "{heard}");
}

#[test]
fn a_menu_says_its_item_its_value_and_its_place() {
    let (mut game, _home) = listening(at_title());
    choose(&mut game, "Settings");
    crate::focus(&mut game, "Theme");
    game.heard();
    assert_answers(
        &mut game,
        &[
            ("s", "Text size, 100%, 5 of 23. Text grows as far as the window has room."),
            ("d", "110%."),
            ("s s", "Reduced motion, Off, 7 of 23. No particles, bounces or transitions."),
            ("Enter", "On."),
            ("m", "Sound off."),
        ],
    );
}

#[test]
fn no_screen_is_silent_and_each_names_its_focused_item() {
    let (mut game, _home) = listening(at_title_online());
    tour(&mut game, |game| {
        let (heard, menu) = (game.heard().to_lowercase(), game.menu());
        assert!(!heard.is_empty() || menu == "Title", "{menu} is silent");
        // One that has just been looked at has nothing new to say.
        if let Some(item) = game.focused().filter(|_| !heard.is_empty()) {
            assert!(heard.contains(&item.to_lowercase()), "{menu}: no {item:?} in {heard:?}");
        }
    });
}

#[test]
fn hints_and_losses_name_the_squares_that_they_light() {
    let (mut game, _home) = listening(playing(ROOM));
    for words in [
        "The next hint counts as help.",
        "This crate moves next. Marked: row 4, column 5.",
        "Move the crate at row 4, column 5 like this: right times 2.",
    ] {
        game.keys("h");
        game.settle();
        let heard = game.heard();
        assert!(heard.contains(words), "{heard}");
    }
    game.keys(&arrows("urd"));
    game.wait(500);
    game.settle();
    let heard = game.heard();
    assert!(heard.contains("so this cannot be won. Marked: row 5, column 5."), "{heard}");
}

#[test]
fn the_way_to_the_next_world_is_spoken() {
    let (mut game, _home) = listening(at_title());
    choose(&mut game, "Map > First Steps");
    game.keys("End Enter");
    game.wait(500);
    game.pad(&dpad(&par(&bundled_packs()[0].entries[14])));
    game.wait(1000);
    assert!(game.heard().contains("3 of 3 stars"));
    choose(&mut game, "Next world");
    game.watch(5000);
    let heard = game.heard();
    assert!(
        heard.contains("World 2 of 8. Windfall.") && heard.ends_with("Play, 1 of 1."),
        "{heard}"
    );
    game.pad("a");
    assert!(game.heard().starts_with("Room to Turn. Windfall, 1 of 38."));
}

#[test]
fn sounds_come_from_the_side_of_what_is_there_and_only_for_a_reader() {
    let (mut game, _home) = playing("#######\n#  .  #\n# $@$.#\n#     #\n#######");
    game.keys("s w");
    assert_eq!((game.sides_heard(), game.heard()), (vec![], String::new()));
    game.start_screen_reader();
    game.keys("s");
    game.keys("w");
    let mut sides = game.sides_heard();
    sides.sort_by(f32::total_cmp);
    assert_eq!(sides, [-1.0, 0.0, 1.0]);
    game.keys("s a a");
    game.sides_heard();
    game.keys("a");
    assert_eq!(game.sides_heard(), [-1.0]);
}

#[test]
fn it_speaks_the_games_language() {
    let (mut game, _home) = listening(playing(ROOM));
    game.set_language("zh-Hans");
    game.keys("w");
    let heard = game.heard();
    assert!(heard.ends_with('。') && !heard.contains("Up") && !heard.contains("row"), "{heard}");
}

#[test]
fn a_board_that_a_phone_has_turned_stands_upright_for_a_reader() {
    let wall = "#".repeat(20);
    let (mut game, _home) = playing(&format!("{wall}\n#@$.{}#\n{wall}", " ".repeat(15)));
    game.resize(390, 844, 1.0);
    assert_ne!(game.on_screen(Direction::Right).to_string(), "right");
    game.start_screen_reader();
    game.keys("d");
    assert!(game.heard().contains("Pushed right."));
}

#[test]
fn a_reader_can_click_a_button() {
    let (mut game, _home) = listening(at_title());
    game.click_by_reader("Button: Map");
    assert_eq!(game.menu(), "Map");
}

#[test]
fn its_keys_are_listed_only_for_a_reader_and_give_way_to_the_players_own() {
    let (mut game, _home) = playing(ROOM);
    game.pad("start");
    choose(&mut game, "Settings > Controls > Undo");
    game.keys("k");
    assert_eq!(game.menu(), "Bindings");
    assert!(!game.widgets().join("|").contains("Read the row"));
    game.start_screen_reader();
    choose(&mut game, "Read the row");
    game.keys("h");
    assert!(game.heard().contains("That one is needed for “Hint”"));
    game.pad("start");
    game.keys("w k");
    assert_eq!(game.moves(), "");
}
