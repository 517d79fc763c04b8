//! Walks, and the routes of one crate, against plain searches that know only the rules.

use std::collections::{HashMap, HashSet, VecDeque};

use proptest::prelude::*;
use sokoban::puzzle::{CrateRoutes, Direction, Level, Position, Replay, Square, walk_to};

use crate::strategies::{crowded_level, level, seeded};

/// Every position that is reached by moving no crate but `movable`, fewest pushes first. Without
/// such a crate, fewest moves first.
fn positions(level: &Level, movable: Option<usize>) -> Vec<Position> {
    let (mut waiting, mut seen) = (VecDeque::from([Position::start(level)]), HashSet::new());
    let mut found = Vec::new();
    while let Some(position) = waiting.pop_front() {
        if !seen.insert((position.man(), position.crates().to_vec())) {
            continue;
        }
        for direction in Direction::ALL {
            let pushed = position.crate_at(position.man().step(direction)).map(|id| id.index());
            let mut next = position.clone();
            if (pushed.is_none() || pushed == movable) && next.step(level, direction).is_ok() {
                if pushed.is_none() && movable.is_some() {
                    waiting.push_front(next);
                } else {
                    waiting.push_back(next);
                }
            }
        }
        found.push(position);
    }
    found
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_walk_is_a_shortest_one_and_pushes_nothing(level in prop_oneof![level(), crowded_level()]) {
        let fewest: HashMap<_, _> = positions(&level, None).iter().map(|at| (at.man(), at.moves())).collect();
        for (square, _) in level.tiles() {
            let end = walk_to(&level, &Position::start(&level), square).map(|walk| Replay::new(&level, &walk).end);
            prop_assert_eq!(
                end.map(|end| (end.man(), end.moves(), end.pushes())),
                fewest.get(&square).map(|&moves| (square, moves, 0))
            );
        }
    }

    #[test]
    fn a_crate_goes_wherever_it_can_by_the_fewest_pushes(level in prop_oneof![level(), crowded_level()]) {
        let start = Position::start(&level);
        for (index, &from) in start.crates().iter().enumerate() {
            let mut fewest = HashMap::new();
            for position in positions(&level, Some(index)) {
                fewest.entry(position.crates()[index]).or_insert(position.pushes());
            }
            fewest.remove(&from);

            let routes = CrateRoutes::new(&level, &start, from);
            for (square, _) in level.tiles() {
                let moves = routes.moves_to(&level, &start, square);
                prop_assert_eq!([routes.reaches(square), moves.is_some()], [fewest.contains_key(&square); 2]);
                if let Some(moves) = moves {
                    let end = Replay::new(&level, &Vec::from_iter(moves.iter().map(|made| made.direction))).end;
                    let has_arrived = (end.crates()[index], end.pushes()) == (square, fewest[&square]);
                    prop_assert!(has_arrived || end.is_solved());
                }
            }
        }
    }
}

#[test]
fn a_square_without_a_crate_or_off_the_board_has_no_routes() {
    let level: Level = crate::support::ROOM.parse().unwrap();
    let start = Position::start(&level);
    for square in [start.man(), Square::new(0, 0), Square::new(-1, 900)] {
        let routes = CrateRoutes::new(&level, &start, square);
        assert!(level.tiles().all(|(square, _)| !routes.reaches(square)));
    }
    let routes = CrateRoutes::new(&level, &start, start.crates()[0]);
    assert_eq!(routes.moves_to(&level, &start, Square::new(-1, 900)), None);
}
