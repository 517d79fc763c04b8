use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use sokoban::puzzle::{Direction, Level};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1982),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn direction() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

/// A small walled room with things strewn in it, sealed-off corners and spare goals included.
pub fn level() -> impl Strategy<Value = Level> {
    let squares = prop::collection::vec(select(&b"          ###$..*"[..]), 25);
    (3..6_usize, 3..6_usize, squares, 0..25_usize).prop_filter_map(
        "playable",
        |(width, height, mut squares, man)| {
            squares[man % (width * height)] = b'@';
            let edge = "#".repeat(width + 2);
            let rows = squares
                .chunks(width)
                .take(height)
                .map(|row| format!("#{}#\n", str::from_utf8(row).unwrap()));
            format!("{edge}\n{}{edge}", rows.collect::<String>()).parse().ok()
        },
    )
}

/// A goal for each crate and none to spare, made by pulling crates about, so that most are solvable
/// and many are tight.
pub fn crowded_level() -> impl Strategy<Value = Level> {
    const SIDE: isize = 8;
    let inside = || (1..SIDE - 1, 1..SIDE - 2).prop_map(|(x, y)| y * SIDE + x);
    let some = move |count| prop::collection::btree_set(inside(), count);
    let pulls =
        prop::collection::vec((select(&[-1, 1, -SIDE, SIDE][..]), prop::bool::weighted(0.7)), 150);
    (some(3..9), some(2..5), inside(), pulls).prop_filter_map(
        "playable",
        |(walls, goals, mut man, pulls)| {
            let is_floor = |at: isize| {
                (1..SIDE - 1).contains(&(at % SIDE))
                    && (1..SIDE - 2).contains(&(at / SIDE))
                    && (!walls.contains(&at) || goals.contains(&at))
            };
            let mut crates = goals.clone();
            for (step, pulls) in pulls {
                if is_floor(man + step) && !crates.contains(&(man + step)) {
                    if pulls
                        && is_floor(man)
                        && !crates.contains(&man)
                        && crates.remove(&(man - step))
                    {
                        crates.insert(man);
                    }
                    man += step;
                }
            }
            let symbol = |at| match (is_floor(at), goals.contains(&at)) {
                (false, _) => '#',
                (_, is_goal) => [[' ', '.'], ['$', '*'], ['@', '+']]
                    [if at == man { 2 } else { usize::from(crates.contains(&at)) }]
                    [usize::from(is_goal)],
            };
            (0..SIDE - 1)
                .map(|y| (0..SIDE).map(|x| symbol(y * SIDE + x)).collect::<String>() + "\n")
                .collect::<String>()
                .parse()
                .ok()
        },
    )
}
