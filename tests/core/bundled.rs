//! The packs that come with the game.

use std::collections::HashSet;

use sokoban::puzzle::{Position, Replay};
use sokoban::solver::{Options, Verdict, solve};

use crate::support::{Home, bundled_packs, files_below, levels_folder};
use crate::{boards, read, twins};

#[test]
fn the_index_lists_every_file_and_the_campaign_is_whole() {
    let packs = bundled_packs();
    assert_eq!(files_below(&levels_folder()).len(), packs.len() + 1);
    let sizes: Vec<_> = packs.iter().map(|pack| pack.playable().count()).collect();
    assert_eq!(sizes, [15, 30, 30, 30, 30, 30]);
}

#[test]
fn every_level_has_a_title_of_its_own_and_a_par_with_the_fewest_pushes() {
    let (mut titles, mut options) = (HashSet::new(), Options::default());
    (options.fewest_pushes, options.time_limit) = (true, std::time::Duration::MAX);
    for entry in bundled_packs().iter().flat_map(|pack| &pack.entries) {
        let (title, level) = (&entry.title, entry.level.as_ref().unwrap());
        assert!(!title.is_empty() && titles.insert(title.clone()), "{title}");
        assert_eq!(entry.recordings.len(), 1, "{title}");
        let par = Replay::new(level, entry.recordings[0].moves().unwrap().directions());
        assert!(par.solves(), "{title}");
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
        let arguments = pack.entries[0].notes.split_once("Made by sokoban ").unwrap().1;
        assert_eq!(boards(&read(Home::new().run(arguments).out)), boards(pack)[..1]);
    }
}
