//! Walls and goals: the part of a level that evolves.

use super::area::{Area, HEIGHT, WIDTH};
use super::recipe::Recipe;
use super::seed::Dice;
use super::style::Style;
use crate::puzzle::{Direction, Square};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Room {
    pub floor: Area,
    pub goals: Area,
}

#[derive(Clone, Copy)]
enum Mutation {
    Dig,
    Fill,
    MoveWall,
    MoveGoal,
    NudgeGoal,
}

impl Room {
    /// Overlapping boxes with a few walls in them. `None` if that does not suit the recipe.
    pub(super) fn random(recipe: &Recipe, dice: &mut Dice) -> Option<Self> {
        let mut floor = Area::from(Square::new(WIDTH / 2, HEIGHT / 2));
        while floor.len() < recipe.floor {
            let block = dice.spot(floor.grown());
            let block = block | block.step(dice.pick([Direction::Left, Direction::Right]));
            let block = block | block.step(dice.pick([Direction::Up, Direction::Down]));
            floor = recipe.with_twins((floor | block) & recipe.frame());
        }
        for _ in 0..dice.pick([1, 2, 3]) {
            floor = floor - recipe.with_twins(dice.spot(floor));
        }
        Self { floor, goals: Area::NONE }.mended(recipe, dice)
    }

    /// The room after a few small changes. `None` if they spoil it.
    pub(super) fn mutated(mut self, recipe: &Recipe, dice: &mut Dice) -> Option<Self> {
        use Mutation::{Dig, Fill, MoveGoal, MoveWall, NudgeGoal};
        for _ in 0..dice.pick([1, 1, 2, 2, 3]) {
            let Self { floor, goals } = self;
            let walls = (floor.grown() - floor) & recipe.frame();
            let (dug, filled) =
                match dice.pick([Dig, Dig, Fill, Fill, MoveWall, MoveGoal, NudgeGoal]) {
                    Dig => (dice.spot(walls), Area::NONE),
                    Fill => (Area::NONE, dice.spot(floor)),
                    MoveWall => {
                        let wall = dice.spot(walls);
                        (wall, dice.spot(wall.grown() & floor))
                    }
                    MoveGoal => {
                        self.goals = goals - recipe.with_twins(dice.spot(goals));
                        continue;
                    }
                    NudgeGoal => {
                        let goal = dice.spot(goals);
                        let beside = dice.spot((goal.grown() & floor) - goals);
                        self.goals = (goals - recipe.with_twins(goal)) | recipe.with_twins(beside);
                        continue;
                    }
                };
            self.floor = (floor | recipe.with_twins(dug)) - recipe.with_twins(filled);
        }
        self.mended(recipe, dice)
    }

    /// Drops what is cut off, and makes up the number of goals.
    fn mended(self, recipe: &Recipe, dice: &mut Dice) -> Option<Self> {
        let floor = self.floor.parts().max_by_key(|part| part.len())?;
        let mut goals = self.goals & floor;
        let is_bay = recipe.style == Style::Bay;
        for _ in 0..recipe.crates {
            if goals.len() < recipe.crates {
                let places =
                    if is_bay && !goals.is_empty() { goals.grown() & floor } else { floor };
                goals = goals | recipe.with_twins(dice.spot(places - goals));
            }
        }
        let suits = goals.len() == recipe.crates
            && recipe.with_twins(floor) == floor
            && (!is_bay || goals.parts().count() == 1);
        suits.then_some(Self { floor, goals })
    }
}
