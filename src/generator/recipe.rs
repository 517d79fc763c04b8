//! What the search aims at, for one difficulty and one seed.

use super::Difficulty;
use super::area::Area;
use super::seed::Dice;
use super::style::{Style, Symmetry};

pub(super) struct Recipe {
    pub style: Style,
    pub symmetry: Option<Symmetry>,
    pub crates: usize,
    /// The floor of the first room that is tried.
    pub floor: usize,
    /// How many positions a breadth-first search should need.
    pub states: usize,
    /// Past these, more of the same earns nothing.
    pub detour: usize,
    pub changes: usize,
    pub traps: usize,
    /// Past this, a solution is a chore.
    pub pushes: usize,
    /// The work to spend on evolving. It is counted, not timed, so every machine stops alike.
    pub effort: usize,
}

impl Recipe {
    pub(super) fn new(difficulty: Difficulty, style: Style, dice: &mut Dice) -> Self {
        let percent = dice.pick([45, 60, 80, 100, 125, 160, 210]);
        let states = difficulty.states() * percent / 100;
        let crates =
            dice.pick(difficulty.select([[2, 2, 3], [3, 3, 3], [4, 4, 4], [4, 5, 5], [5, 6, 6]]));
        Self {
            style,
            symmetry: (style == Style::Mirror).then(|| Symmetry::roll(crates, dice)),
            crates,
            floor: difficulty.select([20, 22, 26, 28, 32]),
            states,
            detour: difficulty.select([8, 12, 16, 20, 24]) + dice.pick([0, 0, 2, 4]),
            changes: difficulty.select([6, 9, 13, 17, 21]),
            traps: difficulty.select([4, 8, 14, 20, 26]),
            pushes: difficulty.select([18, 26, 34, 42, 50]),
            effort: difficulty.select([2, 3, 4, 16, 48]) * 1_000_000,
        }
    }

    /// No search of a finished level goes further.
    pub(super) fn most_states(&self) -> usize {
        8 * self.states + 1_000
    }

    /// The area together with its mirror image, if the style has one.
    pub(super) fn with_twins(&self, area: Area) -> Area {
        self.symmetry.map_or(area, |symmetry| area | symmetry.image(area))
    }

    /// The squares that a room may use.
    pub(super) fn frame(&self) -> Area {
        self.symmetry.map_or(Area::FRAME, |symmetry| symmetry.image(Area::FRAME))
    }
}
