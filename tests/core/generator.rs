//! `sokoban generate`, judged by the rules and a plain search.

use chrono::{Datelike, NaiveDate};
use sokoban::puzzle::{Level, Position, Tile};

use crate::solver::brute_force;
use crate::support::Home;
use crate::{boards, read, titles, twins};

fn generate(arguments: &str) -> String {
    let run = Home::new().run(&format!("generate {arguments}"));
    assert_eq!((run.status, run.err.as_str()), (0, ""), "no progress bar, as this is no terminal");
    run.out
}

fn fewest_pushes(board: &str) -> Option<usize> {
    let level: Level = board.parse().ok()?;
    brute_force(&level, &Position::start(&level))
}

#[test]
fn a_seed_gives_the_same_levels_on_any_number_of_threads_and_another_seed_gives_others() {
    let alone = generate("--seed 1 --count 5 --difficulty 1 --threads 1");
    assert_eq!(generate("--seed 1 --count 5 --difficulty 1 --threads 4"), alone);
    let other = generate("--seed 2 --count 5 --difficulty 1");
    let all = [boards(&read(alone)), boards(&read(other))].concat();
    assert_eq!((all.len(), twins(&all)), (10, vec![]));
}

#[test]
fn the_seed_in_a_title_gives_that_level_again_even_if_none_was_asked_for() {
    let pack = read(generate("--count 2 --difficulty 1"));
    let seed = titles(&pack)[1].strip_prefix("Seed ").unwrap();
    let again = read(generate(&format!("--seed {seed} --count 1 --difficulty 1")));
    assert_eq!(boards(&again), boards(&pack)[1..]);
}

#[test]
fn each_level_has_a_solution_with_the_fewest_pushes_and_needs_every_square() {
    for arguments in ["--seed 3 --count 6 --difficulty 1", "--seed 3 --count 2 --difficulty 2"] {
        let pack = read(generate(arguments));
        for (entry, board) in pack.entries.iter().zip(boards(&pack)) {
            let pushes = entry.solutions().next().map(|(_, solution)| solution.score().pushes);
            assert!(pushes.is_some() && pushes == fewest_pushes(&board), "{board}");
            let level = entry.level.as_ref().unwrap();
            for (square, _) in level.tiles().filter(|&(_, tile)| tile == Tile::Floor) {
                let (mut rows, at) = (level.draft().rows(), square.column as usize);
                if &rows[square.row as usize][at..=at] == " " {
                    rows[square.row as usize].replace_range(at..=at, "#");
                    assert_ne!(fewest_pushes(&rows.join("\n")), pushes, "{square} of\n{board}");
                }
            }
        }
    }
}

#[test]
fn a_higher_difficulty_takes_a_longer_search_and_json_says_so() {
    let states = [1, 2, 3].map(|difficulty| {
        let run = Home::new()
            .run(&format!("generate --seed 4 --count 1 --json --difficulty {difficulty}"));
        let [row] = &run.rows()[..] else { panic!("{}", run.out) };
        assert_eq!((row["seed"].as_u64(), row["difficulty"].as_u64()), (Some(4), Some(difficulty)));
        assert!(row["detour"].as_u64().unwrap() >= 4);
        row["states"].as_u64().unwrap()
    });
    assert!(states.is_sorted_by(|easier, harder| easier < harder), "{states:?}");
}

#[test]
fn a_style_shapes_the_level() {
    let board = |style| {
        let text = generate(&format!("--seed 5 --count 1 --difficulty 1 --style {style}"));
        boards(&read(text)).remove(0)
    };
    assert_eq!(board("almost").matches('$').count(), 1);

    let mirror = board("mirror").replace(['*', '+'], ".").replace(['$', '@'], " ");
    let width = mirror.lines().map(str::len).max().unwrap();
    let rows: Vec<_> = mirror.lines().map(|row| format!("{row:width$}")).collect();
    let flipped: Vec<String> = rows.iter().map(|row| row.chars().rev().collect()).collect();
    assert!(rows == flipped || rows.iter().eq(flipped.iter().rev()), "{mirror}");
}

#[test]
fn wrong_usage_names_the_option() {
    for option in [
        "--difficulty=0",
        "--difficulty=6",
        "--count=0",
        "--seed -1",
        "--style=round",
        "--daily=2027-02-30",
    ] {
        let run = Home::new().run(&format!("generate {option}"));
        assert_eq!((run.status, run.out.as_str()), (2, ""));
        assert!(run.err.contains(option.split(['=', ' ']).next().unwrap()), "{}", run.err);
    }
}

#[test]
fn a_quick_level_is_new_for_each_seed_and_its_par_has_the_fewest_pushes() {
    let pack = read(generate("--seed 6 --count 3 --difficulty 4 --quick"));
    assert_eq!(twins(&boards(&pack)), []);
    for (entry, board) in pack.entries.iter().zip(boards(&pack)) {
        let pushes = entry.solutions().next().map(|(_, solution)| solution.score().pushes);
        assert!(pushes.is_some() && pushes == fewest_pushes(&board), "{board}");
    }
}

/// The sample may never change: everyone must have the same level for a date, in every release.
#[test]
fn a_date_keeps_its_level_and_a_week_grows_harder() {
    let week = read(include_str!("../samples/daily.sok"));
    let mut states = Vec::new();
    for (title, board) in titles(&week).iter().zip(boards(&week)) {
        let date = title.strip_prefix("Daily ").unwrap();
        let row = &Home::new().run(&format!("generate --daily {date} --json")).rows()[0];
        let rows: Vec<_> =
            row["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        assert_eq!(rows, Vec::from_iter(board.lines()), "{date}");
        states.push(row["states"].as_u64().unwrap());
    }
    assert!(
        states.len() == 7 && states.is_sorted_by(|easier, harder| easier < harder),
        "{states:?}"
    );
}

#[test]
fn the_ready_made_years_have_every_day_and_a_sample_is_what_the_generator_gives() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/daily");
    for (weekday, year) in (2026..=2032).enumerate() {
        let text = std::fs::read_to_string(folder.join(format!("{year}.sok"))).unwrap();
        let first = NaiveDate::from_ymd_opt(year, 1, 1).unwrap();
        let days = Vec::from_iter(first.iter_days().take_while(|day| day.year() == year));
        let pack = read(&text);
        assert_eq!(titles(&pack), Vec::from_iter(days.iter().map(|day| format!("Daily {day}"))));
        assert!(pack.entries.iter().all(|entry| entry.solutions().count() == 1), "{year}");

        // Each year gives another day of the week, from another season.
        let is_wanted = |day: &&NaiveDate| day.weekday().num_days_from_monday() as usize == weekday;
        let day = days[weekday * 50..].iter().find(is_wanted).unwrap();
        let made = Home::new().run(&format!("generate --daily {day}")).out;
        assert!(made.contains("Solution") && text.contains(&made), "{day}");
    }
}
