//! A room with a start and a solution: a level in the making.

use super::area::Area;
use super::recipe::Recipe;
use super::room::Room;
use super::search::{Push, Start, State};
use super::style::Style;

#[derive(Clone)]
pub(super) struct Candidate {
    pub room: Room,
    pub start: Start,
    /// A solution with the fewest pushes.
    pub line: Vec<Push>,
}

/// A push of the solution, and the board just after the one before it.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub crates: Area,
    pub man: Area,
    pub push: Push,
}

impl Candidate {
    /// Whether it has the character that was asked for.
    pub(super) fn suits(&self, recipe: &Recipe) -> bool {
        let Room { floor, goals } = self.room;
        match recipe.style {
            Style::Free => true,
            Style::Bay => goals.parts().count() == 1,
            Style::Almost => (goals - self.start.state.crates).len() == 1,
            Style::Pillars => self.room.pillars() > 0,
            Style::Mirror => recipe.with_twins(floor) == floor && recipe.with_twins(goals) == goals,
        }
    }

    /// Where the man stands for the first push.
    pub(super) fn first_stand(&self) -> Area {
        self.line.first().map_or(Area::NONE, |first| first.stand())
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        let (mut crates, mut man) = (self.start.state.crates, self.first_stand());
        self.line.iter().map(move |&push| {
            let step = Step { crates, man, push };
            (crates, man) = (push.applied(crates), push.from);
            step
        })
    }

    /// Walls in every square that this solution can do without. No shorter one can come of that.
    pub(super) fn tightened(mut self) -> Self {
        let used: Area = self.steps().map(|step| step.crates | step.push.stand()).collect();
        let used = used | self.room.goals;
        for spot in (self.room.floor - used).spots() {
            let floor = self.room.floor - spot;
            let can_walk = |Step { crates, man, push }| {
                man.waves(floor - crates).any(|wet| wet.meets(push.stand()))
            };
            if self.steps().all(can_walk) {
                self.room.floor = floor;
            }
        }
        self.start.state = State::new(self.room.floor, self.start.state.crates, self.first_stand());
        self
    }
}
