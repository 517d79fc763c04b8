//! A breadth-first search over pushes, which is what endless mode measures difficulty by.

use serde::{Deserialize, Serialize};

use super::floor::Floor;
use super::tree::{Shifting, Tree};
use crate::puzzle::{Direction, Level, Position, play_pushes};
use crate::solver::Control;

/// Enough for any level of the campaign.
const MOST_WORK: usize = 25_000_000;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Survey {
    /// The positions that were visited.
    pub states: usize,
    /// It has the fewest pushes. There is none if the search ended first.
    pub solution: Option<Vec<Direction>>,
}

pub(crate) fn survey(level: &Level, control: &Control) -> Survey {
    let floor = Floor::new(level);
    let crates: Vec<_> = level.crates().map(|square| floor.spot(square)).collect();
    let mut tree = Tree::new(&floor, crates.len());
    tree.add_root(&crates, floor.spot(level.man()));
    let (mut next, mut states) = (0, 0);
    while next < tree.nodes.len() && tree.work < MOST_WORK && !control.is_stopped() {
        if next > 0 && floor.rough_bound(tree.crates(next)) == 0 {
            let solution = play_pushes(level, &mut Position::start(level), tree.pushes_to(next));
            return Survey { states, solution };
        }
        states += usize::from(tree.visit(next, Shifting::Pushes));
        next += 1;
    }
    Survey { states, solution: None }
}
