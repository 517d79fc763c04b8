//! The daily puzzle. Unless a test sets another, the date is Tuesday 2 March 2027.

use sokoban::formats::{Entry, read_pack};
use sokoban::testing::Headless;

use crate::support::{Home, par};
use crate::{assert_shows, at_title, choose, dpad, win};

/// As the command line gives it.
fn puzzle_of(date: &str) -> Entry {
    let text = Home::new().run(&format!("generate --daily {date}")).out;
    read_pack("", text.as_bytes()).unwrap().entries.remove(0)
}

fn board_of(date: &str) -> Vec<String> {
    puzzle_of(date).draft().unwrap().rows()
}

fn rows(game: &Headless) -> Vec<String> {
    game.board().lines().map(str::to_owned).collect()
}

pub fn open_calendar(game: &mut Headless) {
    choose(game, "Daily");
    game.settle();
}

/// Solves the day that those buttons lead to from today, and returns to the calendar.
pub fn solve(game: &mut Headless, buttons: &str, date: &str) {
    game.pad(&format!("{buttons} a"));
    game.settle();
    win(game, &par(&puzzle_of(date)));
    choose(game, "Calendar");
}

#[test]
fn today_is_the_level_of_the_local_date_and_its_attempt_resumes() {
    let (mut game, home) = at_title();
    open_calendar(&mut game);
    assert_eq!(game.focused().unwrap(), "Tuesday 2 March 2027");
    game.pad("a");
    game.settle();
    assert_eq!(rows(&game), board_of("2027-03-02"));
    let moves = &par(&puzzle_of("2027-03-02"))[..5];
    game.pad(&dpad(moves));
    game.pad("rb");
    assert_shows(&mut game, "The next puzzle comes tomorrow");
    game.quit();
    let mut game = Headless::start(home.path());
    choose(&mut game, "Continue");
    assert_eq!(game.moves(), moves);
}

#[test]
fn the_days_of_2026_to_2032_need_no_search_and_any_other_day_is_generated() {
    let (mut game, _home) = at_title();
    game.set_date("2040-01-01");
    let open = |game: &mut Headless, date: &str| {
        game.set_clipboard(&format!("#daily={date}"));
        game.keys("ctrl+v");
        game.settle();
    };
    for date in ["2025-12-29", "2033-01-03"] {
        open(&mut game, date);
        assert_eq!(rows(&game), board_of(date));
    }
    game.hold_searches();
    for year in 2026..=2032 {
        open(&mut game, &format!("{year}-12-31"));
        assert!(game.title().contains(&format!("31 December {year}")), "{}", game.title());
        assert_eq!(game.menu(), "None");
    }
}

#[test]
fn the_calendar_counts_the_streak_and_opens_earlier_days_but_no_later_one() {
    let (mut game, home) = at_title();
    open_calendar(&mut game);
    game.pad("right a");
    assert_shows(&mut game, "still to come");
    assert_eq!(game.menu(), "Daily");
    solve(&mut game, "left", "2027-03-02");
    assert_shows(&mut game, "STREAK|1|");
    solve(&mut game, "left", "2027-03-01");
    assert_shows(&mut game, "STREAK|2|");
    game.pad("lb");
    assert_shows(&mut game, "February 2027");
    game.quit();
    // A streak lasts through the day after it, and no longer.
    for (date, streak) in [("2027-03-03", 2), ("2027-03-04", 0)] {
        let mut game = Headless::start(home.path());
        game.set_date(date);
        open_calendar(&mut game);
        assert_shows(&mut game, &format!("STREAK|{streak}|"));
        assert_shows(&mut game, "SOLVED|2|");
    }
}

#[test]
fn share_copies_the_result_and_a_link_that_opens_the_day_without_its_solution() {
    let (mut game, _home) = at_title();
    open_calendar(&mut game);
    solve(&mut game, "", "2027-03-02");
    game.pad("y");
    let score = puzzle_of("2027-03-02").solutions().next().unwrap().1.score();
    let result = format!("★★★ {} moves, {1} pushes (par {1})", score.moves, score.pushes);
    assert_eq!(
        game.clipboard(),
        format!("Sokoban, Tuesday 2 March 2027\n{result}\n#daily=2027-03-02")
    );

    let (mut friend, _other_home) = at_title();
    friend.set_clipboard(game.clipboard());
    friend.keys("ctrl+v");
    friend.settle();
    assert_eq!((rows(&friend), friend.moves().as_str()), (board_of("2027-03-02"), ""));
}

#[test]
fn a_link_to_a_wrong_day_says_why() {
    for (date, words) in [("2027-02-30", "a date that exists"), ("2027-03-09", "still to come")] {
        let (mut game, _home) = at_title();
        game.set_clipboard(&format!("https://example.org/#daily={date}"));
        game.keys("ctrl+v");
        assert_shows(&mut game, words);
        assert_eq!(game.menu(), "Title");
    }
}

#[test]
fn solved_days_go_into_a_backup() {
    let (mut game, home) = at_title();
    open_calendar(&mut game);
    solve(&mut game, "", "2027-03-02");
    game.quit();
    let (other, file) = (Home::new(), home.path().join("backup.zip"));
    assert_eq!(home.run(&format!("backup {}", file.display())).status, 0);
    assert_eq!(other.run(&format!("restore {}", file.display())).status, 0);
    let mut game = Headless::start(other.path());
    open_calendar(&mut game);
    assert_shows(&mut game, "SOLVED|1|");
}

#[test]
fn after_a_solved_day_continue_and_the_map_return_to_the_campaign() {
    let (mut game, home) = at_title();
    choose(&mut game, "Map > Thin Ice");
    game.pad("right a start");
    choose(&mut game, "Title screen");
    open_calendar(&mut game);
    solve(&mut game, "", "2027-03-02");
    game.quit();
    let mut game = Headless::start(home.path());
    choose(&mut game, "Map");
    assert_eq!(game.focused().unwrap(), "Thin Ice");
    game.pad("b");
    choose(&mut game, "Continue");
    assert!(game.title().starts_with("Thin Ice 2/38"), "{}", game.title());
}

#[test]
fn a_win_celebrates_the_streak_and_leads_to_share_and_difficulty_is_a_step_in_the_week() {
    let (mut game, _home) = at_title();
    open_calendar(&mut game);
    assert_shows(&mut game, "step 2 of the week's 7");
    solve(&mut game, "left", "2027-03-01");
    game.pad("a");
    game.settle();
    assert_shows(&mut game, "DAILY PUZZLE · STEP 2 OF 7");
    win(&mut game, &par(&puzzle_of("2027-03-02")));
    assert_shows(&mut game, "2 days in a row!");
    for (width, height) in [(1280, 720), (720, 520), (390, 844), (844, 390), (667, 340)] {
        game.resize(width, height, 1.0);
        assert_eq!(game.layout_faults(), [""; 0], "at {width}");
    }
    assert_eq!(game.focused().unwrap(), "Share");
    game.pad("a");
    assert!(game.clipboard().ends_with("2 days in a row\n#daily=2027-03-02"));
    choose(&mut game, "Menu > Title screen");
    assert_shows(&mut game, "Daily|2 days in a row");
}
