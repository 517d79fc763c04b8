//! Where one solution gains on another.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::ops::Range;

use super::{Level, Score, Solution, Square};

/// A stretch of the shorter solution, between two positions that both pass through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shortcut {
    pub moves: Range<usize>,
    /// What the longer solution takes between those positions, and what the shorter does.
    pub before: Score,
    pub after: Score,
}

impl Shortcut {
    /// The stretches in which `shorter` takes fewer moves or fewer pushes.
    pub(crate) fn all(level: &Level, longer: &Solution, shorter: &Solution) -> Vec<Self> {
        let mut visits = HashMap::<_, Vec<Score>>::new();
        for (position, score) in positions(level, longer) {
            visits.entry(position).or_default().push(score);
        }
        let between = |from: Score, to: Score| Score {
            moves: to.moves - from.moves,
            pushes: to.pushes - from.pushes,
        };
        let start = Score { moves: 0, pushes: 0 };
        let (mut shortcuts, mut last_old, mut last_new) = (Vec::new(), start, start);
        for (position, new) in positions(level, shorter) {
            let later = |visits: &Vec<Score>| {
                visits.get(visits.partition_point(|old| old.moves <= last_old.moves)).copied()
            };
            // They may end with the man on different squares.
            let end = (new == shorter.score()).then(|| longer.score());
            let Some(old) = end.or_else(|| later(visits.get(&position)?)) else { continue };
            let (before, after) = (between(last_old, old), between(last_new, new));
            if after.moves < before.moves || after.pushes < before.pushes {
                shortcuts.push(Self { moves: last_new.moves..new.moves, before, after });
            }
            (last_old, last_new) = (old, new);
        }
        shortcuts
    }
}

/// After each move: the man and a hash of the crates that have moved, and the counts so far.
fn positions<'a>(
    level: &Level,
    solution: &'a Solution,
) -> impl Iterator<Item = ((Square, u64), Score)> + 'a {
    let hash = |square: Square| foldhash::quality::FixedState::default().hash_one(square);
    let mut man = super::Position::start(level).man();
    let (mut crates, mut score) = (0, Score { moves: 0, pushes: 0 });
    solution.moves().iter().map(move |made| {
        man = man.step(made.direction);
        score.moves += 1;
        if made.is_push {
            crates ^= hash(man) ^ hash(man.step(made.direction));
            score.pushes += 1;
        }
        ((man, crates), score)
    })
}
