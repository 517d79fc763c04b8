//! The packs that come with the game.

use std::collections::HashSet;

use sokoban::formats::Entry;
use sokoban::puzzle::{CrateRoutes, Level, Position, Replay, Tile};
use sokoban::solver::{Options, Verdict, solve};

use crate::support::{Home, bundled_packs, files_below, levels_folder};
use crate::{boards, read, twins};

#[test]
fn the_index_lists_every_file_and_the_campaign_is_whole() {
    let packs = bundled_packs();
    assert_eq!(files_below(&levels_folder()).len(), packs.len() + 1);
    let sizes: Vec<_> = packs.iter().map(|pack| pack.playable().count()).collect();
    assert_eq!(sizes, [15, 38, 38, 38, 38, 38, 18, 15]);
}

#[test]
fn every_level_has_a_title_of_its_own_and_a_par_which_on_small_ones_has_the_fewest_pushes() {
    let (mut titles, mut options) = (HashSet::new(), Options::default());
    (options.fewest_pushes, options.time_limit) = (true, std::time::Duration::MAX);
    for entry in bundled_packs().iter().flat_map(|pack| &pack.entries) {
        let (title, level) = (&entry.title, entry.level.as_ref().unwrap());
        assert!(!title.is_empty() && titles.insert(title.clone()), "{title}");
        assert_eq!(entry.recordings.len(), 1, "{title}");
        let par = Replay::new(level, entry.recordings[0].moves().unwrap().directions());
        assert!(par.solves(), "{title}");
        if level.crate_count() >= 8 {
            continue;
        }
        let Verdict::Solved(best) = solve(level, &Position::start(level), &options) else {
            panic!("{title} was not solved")
        };
        assert_eq!(par.end.pushes(), Replay::new(level, &best).end.pushes(), "{title}");
    }
}

#[test]
fn no_two_levels_are_the_same_however_they_are_turned_and_wherever_the_man_starts() {
    let mut all: Vec<_> = bundled_packs().iter().flat_map(boards).collect();
    assert_eq!(twins(&all), []);

    let upside_down: Vec<_> = all[40].lines().rev().collect();
    all.push(upside_down.join("\n"));
    assert_eq!(twins(&all), [(40, all.len() - 1)]);
}

/// The packs were made by a release build, so this also shows that a seed keeps its level.
#[test]
fn the_command_in_the_notes_of_a_level_makes_that_level() {
    for pack in &bundled_packs()[1..4] {
        let made = |(at, entry): (usize, &Entry)| {
            Some((at, entry.notes.split_once("Made by sokoban ")?.1.to_owned()))
        };
        let (at, arguments) = pack.entries.iter().enumerate().find_map(made).unwrap();
        assert_eq!(boards(&read(Home::new().run(&arguments).out)), boards(pack)[at..=at]);
    }
}

fn is_lesson(entry: &Entry) -> bool {
    entry.notes.contains("Lesson: ")
}

fn large_levels() -> impl Iterator<Item = Entry> {
    bundled_packs()
        .into_iter()
        .skip(6)
        .flat_map(|pack| pack.entries)
        .filter(|entry| !is_lesson(entry))
}

#[test]
fn every_world_has_three_tips_and_those_in_the_middle_open_with_three_lessons() {
    for (pack, place) in bundled_packs().iter().zip(1..) {
        let tips = pack.entries.iter().filter(|entry| entry.notes.starts_with("Tip: "));
        assert!(tips.count() >= 3, "{}", pack.title);
        assert_eq!(
            pack.entries[..3].iter().all(is_lesson),
            (2..=7).contains(&place),
            "{}",
            pack.title
        );
    }
}

#[test]
fn the_large_levels_are_large_and_name_their_idea() {
    for entry in large_levels() {
        let level = entry.level.as_ref().unwrap();
        let squares = level.tiles().filter(|(_, tile)| tile.is_walkable()).count();
        assert!(
            (8..=16).contains(&level.crate_count()) && (55..=140).contains(&squares),
            "{}",
            entry.title
        );
        assert!(entry.notes.contains("Idea: "), "{}", entry.title);
    }
}

/// Whether each crate in turn can be taken straight to a goal, in any order. To be generous, a crate
/// vanishes when it arrives, leaves its goal free, and lets the man go back. Taking one away then never
/// hinders another, so one order tells for all of them.
fn may_be_won_by_hauling(level: &Level) -> bool {
    let start = Position::start(level);
    let goals: Vec<_> =
        level.tiles().filter(|&(_, tile)| tile == Tile::Goal).map(|(goal, _)| goal).collect();
    let is_hauled = |&load: &_| {
        let routes = CrateRoutes::new(level, &start, load);
        goals.iter().any(|&goal| goal == load || routes.reaches(goal))
    };
    let Some(load) = level.crates().find(is_hauled) else { return false };
    let (mut rows, at) = (level.draft().rows(), load.column as usize);
    rows[load.row as usize].replace_range(at..=at, if goals.contains(&load) { "." } else { " " });
    level.crate_count() == 1 || may_be_won_by_hauling(&rows.join("\n").parse().unwrap())
}

#[test]
fn no_large_level_is_won_by_hauling_one_crate_after_another() {
    assert!(may_be_won_by_hauling(
        &"#########\n#       #\n#@$ $ ..#\n#       #\n#########".parse().unwrap()
    ));
    for entry in large_levels() {
        assert!(!may_be_won_by_hauling(entry.level.as_ref().unwrap()), "{}", entry.title);
    }
}
