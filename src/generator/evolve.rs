//! Simulated annealing over rooms. A room is worth as much as the best level that it holds.
//!
//! Many lineages begin. After each round the worse ones die out, and the rest share their time.

use std::cmp::Reverse;

use super::candidate::Candidate;
use super::judge::Judge;
use super::recipe::Recipe;
use super::room::Room;
use super::seed::Dice;
use crate::solver::Control;

const ROUNDS: [Round; 4] = [
    Round { lineages: 10, heat: 55 },
    Round { lineages: 4, heat: 45 },
    Round { lineages: 2, heat: 35 },
    Round { lineages: 1, heat: 20 },
];

struct Round {
    lineages: usize,
    /// A room may score up to this much less than its parent, and still replace it.
    heat: usize,
}

#[derive(Clone, Copy)]
struct Scored {
    score: i32,
    room: Room,
}

#[derive(Clone, Copy, Default)]
struct Lineage {
    latest: Option<Scored>,
    best: Option<Scored>,
}

/// Each level that was the best so far, the very best last. Ends early if `control` says so.
pub(super) fn evolve(recipe: &Recipe, dice: &mut Dice, control: &Control) -> Vec<Candidate> {
    let mut judge = Judge::new(recipe);
    let mut lineages = Vec::<Lineage>::new();
    for Round { lineages: count, heat } in ROUNDS {
        lineages.sort_by_key(|lineage| Reverse(lineage.best.map(|best| best.score)));
        lineages.resize(count, Lineage::default());
        for lineage in &mut lineages {
            lineage.latest = lineage.best;
            let end = judge.work + recipe.effort / ROUNDS.len() / count;
            while judge.work < end && !control.is_stopped() {
                lineage.breed(&mut judge, dice.below(heat) as i32, dice);
            }
        }
    }
    judge.records
}

impl Lineage {
    fn breed(&mut self, judge: &mut Judge, slack: i32, dice: &mut Dice) {
        let (room, to_beat) = match self.latest {
            None => (Room::random(judge.recipe, dice), i32::MIN),
            Some(Scored { room, score }) => (room.mutated(judge.recipe, dice), score - slack),
        };
        judge.work += 1;
        let Some(room) = room else { return };
        let Some(score) = judge.score(room, to_beat) else { return };
        self.latest = Some(Scored { score, room });
        if self.best.is_none_or(|best| score > best.score) {
            self.best = self.latest;
        }
    }
}
