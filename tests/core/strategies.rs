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
