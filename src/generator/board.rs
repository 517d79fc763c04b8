//! Turns a candidate into a level and a solution that the rules have checked.

use super::area::{Area, HEIGHT, WIDTH};
use super::candidate::Candidate;
use super::search::{Solvable, shortest_of_best};
use crate::puzzle::{Cell, Direction, Draft, Level, Position, Push, Solution, Square, play_pushes};

pub(super) fn build(candidate: &Candidate, solvable: &Solvable) -> Option<(Level, Solution)> {
    let man = place_man(candidate)?;
    let row = |row| (-1..=WIDTH).map(move |column| cell(candidate, man, Square::new(column, row)));
    let rows: Vec<_> = (-1..=HEIGHT).map(|index| row(index).collect()).collect();
    let level = Level::new(&Draft::new(&rows).ok()?).ok()?;

    // The level is cropped, so its squares are counted from another corner than the frame's.
    let (from, to) = (man.squares().next()?, level.man());
    let on_level =
        |at: Square| Square::new(at.column - from.column + to.column, at.row - from.row + to.row);
    let mut pushes = Vec::new();
    for push in shortest_of_best(solvable, candidate.start, man) {
        pushes
            .push(Push { from: on_level(push.from.squares().next()?), direction: push.direction });
    }
    let directions = play_pushes(&level, &mut Position::start(&level), pushes)?;
    let solution = Solution::verify(&level, &directions)?;
    Some((level, solution))
}

/// In the open, off the goals, and not where he would give the first push away.
fn place_man(candidate: &Candidate) -> Option<Area> {
    let reach = candidate.start.state.reach;
    reach.spots().max_by_key(|&spot| {
        let elbow_room = (spot.grown() & reach).len();
        (!candidate.room.goals.meets(spot), spot != candidate.first_stand(), elbow_room)
    })
}

/// Walls stand only where they touch the floor, if just by a corner, or would leave a hole.
fn cell(candidate: &Candidate, man: Area, square: Square) -> Cell {
    let (spot, room) = (Area::from(square), candidate.room);
    if !room.floor.meets(spot) {
        let around = Direction::ALL.into_iter().flat_map(|way| {
            let beside = square.step(way);
            way.sides().map(|side| beside.step(side)).into_iter().chain([beside])
        });
        let is_wall = room.floor.meets(around.collect()) || room.pockets().meets(spot);
        return if is_wall { Cell::Wall } else { Cell::Empty };
    }
    let [on_floor, on_goal] = if spot == man {
        [Cell::Man, Cell::ManOnGoal]
    } else if candidate.start.state.crates.meets(spot) {
        [Cell::Crate, Cell::CrateOnGoal]
    } else {
        [Cell::Empty, Cell::Goal]
    };
    if room.goals.meets(spot) { on_goal } else { on_floor }
}
