//! Hard levels without the wait. Most of the usual time goes into finding a good room, so this begins
//! with one that was found before, changes it, and finds a new start in what comes of that.

use super::area::Area;
use super::candidate::Candidate;
use super::judge::Judge;
use super::recipe::Recipe;
use super::room::Room;
use super::search::Solvable;
use super::seed::Dice;
use super::style::Style;
use super::{Generated, LevelRequest, measured};
use crate::puzzle::{Level, Square, Tile};
use crate::solver::Control;

/// For each difficulty: boards from `sokoban generate --seed 17 --count 24`, with a blank line between.
const ROOMS: [&str; 5] =
    ["", "", include_str!("rooms-3.txt"), include_str!("rooms-4.txt"), include_str!("rooms-5.txt")];
/// In states.
const EFFORT: usize = 900_000;
/// Apart from those of the usual way.
const STREAM: u8 = 50;

pub(super) fn has_rooms(request: LevelRequest) -> bool {
    !request.difficulty.select(ROOMS).is_empty()
}

/// `None` only if `control` stops it.
pub(super) fn generate(request: LevelRequest, control: &Control) -> Option<Generated> {
    // Not by `read_pack`, which would double the size of the browser's worker.
    let rows: Vec<_> = request.difficulty.select(ROOMS).lines().collect();
    let boards: Vec<_> = rows.split(|row| row.is_empty()).map(|board| board.join("\n")).collect();
    let mut dice = Dice::new(request.seed, STREAM + u8::from(request.difficulty));
    while !control.is_stopped() {
        let parent = room_of(&boards[dice.below(boards.len())].parse().ok()?, &mut dice);
        let usual = Recipe::new(request.difficulty, Style::Free, &mut dice);
        let recipe = Recipe {
            crates: parent.goals.len(),
            states: request.difficulty.states() * 2 / 3,
            ..usual
        };
        let made = best_child(parent, &recipe, &mut dice).and_then(|candidate| {
            let solvable = Solvable::explore(candidate.room, recipe.states + 1_000)?;
            let start = solvable.find(candidate.start.state.crates, candidate.first_stand())?;
            measured(Candidate { start, ..candidate }, &solvable, &recipe, request.seed)
        });
        if let Some(made) =
            made.filter(|made| made.measures.states >= request.difficulty.states() * 9 / 20)
        {
            return Some(made);
        }
    }
    None
}

/// Mirrored either way, by chance.
fn room_of(level: &Level, dice: &mut Dice) -> Room {
    let flips = [dice.pick([false, true]), dice.pick([false, true])];
    let place =
        |at: i16, side: u16, is_flipped| if is_flipped { side as i16 - 2 - at } else { at - 1 };
    let area = |wanted: fn(Tile) -> bool| -> Area {
        let squares = level.tiles().filter(|&(_, tile)| wanted(tile));
        squares
            .map(|(at, _)| {
                Square::new(
                    place(at.column, level.width(), flips[0]),
                    place(at.row, level.height(), flips[1]),
                )
            })
            .collect()
    };
    Room { floor: area(Tile::is_walkable), goals: area(|tile| tile == Tile::Goal) }
}

/// Its goals are never those of the parent, so it is another puzzle.
fn best_child(parent: Room, recipe: &Recipe, dice: &mut Dice) -> Option<Candidate> {
    let (mut judge, mut room, mut best) = (Judge::new(recipe), parent, i32::MIN);
    while judge.work < EFFORT {
        judge.work += 1;
        if let Some(child) = room.mutated(recipe, dice).filter(|child| child.goals != parent.goals)
            && let Some(score) = judge.score(child, best)
        {
            (room, best) = (child, score);
        }
    }
    judge.records.pop()
}
