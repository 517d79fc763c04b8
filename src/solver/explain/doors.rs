//! Doorways that the man cannot do without, although there is a way round them.

use super::culprits::judge;
use super::nudge::{Nudge, NudgeKind};
use crate::puzzle::{Direction, Level, Move, Position, Push, Square, Tile};
use crate::solver::clock::Deadline;
use crate::solver::{Options, Verdict};

/// Each costs a search of its own.
const MOST_DOORS: usize = 6;

/// `moves` are a solution. A doorway through which it takes a crate is plain to see, and is left out.
pub(super) fn keep_open(
    level: &Level,
    position: &Position,
    moves: &[Move],
    options: &Options,
) -> Vec<Nudge> {
    let deadline = Deadline::after(options.time_limit);
    let doors = doorways(level, position, moves);
    let mut nudges = Vec::new();
    for (tried, &door) in doors.iter().enumerate() {
        let time_limit = deadline.time_left() / (doors.len() - tried) as u32;
        let Some(walled) = position.with_wall_on(level, door) else { continue };
        if judge(&walled, &Position::start(&walled), &Options { time_limit, ..options.clone() })
            == Verdict::Unsolvable
        {
            nudges.push(Nudge { kind: NudgeKind::KeepOpen, squares: vec![door], is_proved: true });
        }
    }
    nudges
}

/// The squares between two walls that the man walks straight through. One stands for a whole corridor.
fn doorways(level: &Level, position: &Position, moves: &[Move]) -> Vec<Square> {
    let pushes = Push::all_in(position.man(), moves);
    let is_narrow = |square: Square, way: Direction| {
        way.sides().iter().all(|&side| level.tile(square.step(side)) == Tile::Wall)
    };
    let is_unused = |square: Square| {
        level.tile(square) == Tile::Floor
            && square != position.man()
            && pushes.iter().all(|push| push.from != square)
    };
    let (mut man, mut doors, mut corridor) = (position.man(), Vec::new(), Vec::new());
    for pair in moves.windows(2) {
        let way = pair[0].direction;
        man = man.step(way);
        if doors.len() < MOST_DOORS
            && pair[1].direction == way
            && is_narrow(man, way)
            && !corridor.contains(&man)
            && is_unused(man)
        {
            doors.extend((!corridor.contains(&man.step(way.opposite()))).then_some(man));
            corridor.push(man);
        }
    }
    doors
}
