//! What the game tells a player: stuck crates, and advice.

use proptest::prelude::*;
use sokoban::formats::Lurd;
use sokoban::puzzle::{Direction, Level, Position, Square};
use sokoban::solver::{Advice, DeadlockDetector, KnownSolution, advise};

use crate::solver::{brute_force, patient};
use crate::strategies::{crowded_level, level, seeded};
use crate::support::ROOM;

fn moves(lurd: &str) -> Vec<Direction> {
    lurd.parse::<Lurd>().unwrap().directions().to_vec()
}

fn stuck_at_the_start(level: &Level) -> Vec<Square> {
    DeadlockDetector::new(level).stuck_crates(&Position::start(level), level.crates())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_stuck_crate_means_a_lost_level(level in prop_oneof![level(), crowded_level()]) {
        prop_assert!(stuck_at_the_start(&level).is_empty() || brute_force(&level, &Position::start(&level)).is_none());
    }
}

#[test]
fn a_crate_that_freezes_its_neighbour_gives_both_away() {
    let level: Level = "########\n#. $$ .#\n#  @   #\n########".parse().unwrap();
    let both: Vec<_> = level.crates().collect();
    let mut detector = DeadlockDetector::new(&level);
    assert_eq!(detector.stuck_crates(&Position::start(&level), level.crates().take(1)), both);
    assert!(detector.is_dead(Square::new(1, 2)) && !detector.is_dead(Square::new(2, 1)));
}

#[test]
fn advice_joins_a_known_solution_without_a_search() {
    let level: Level = ROOM.parse().unwrap();
    let known = [KnownSolution::new(&level, &Position::start(&level), &moves("RR"))];
    let mut no_room = patient();
    no_room.memory_limit = 0;
    assert_eq!(advise(&level, &moves("Rl"), &known, &no_room), Advice::Solution(moves("rR")));
    assert_eq!(advise(&level, &moves("drU"), &known, &no_room), Advice::OffTrack { keep: 2 });
    assert_eq!(advise(&level, &moves("drU"), &[], &no_room), Advice::Unknown);
}

#[test]
fn advice_names_the_last_position_that_could_be_won() {
    let level: Level = ROOM.parse().unwrap();
    let advice = advise(&level, &moves("RurDl"), &[], &patient());
    assert_eq!(advice, Advice::Lost { keep: 3, is_sure_win: true });

    let hopeless: Level = "#####\n#$@.#\n#####".parse().unwrap();
    assert_eq!(advise(&hopeless, &[], &[], &patient()), Advice::Impossible);
}
