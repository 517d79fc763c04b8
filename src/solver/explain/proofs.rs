//! Finds the nudges. What is true of every solution is true of a known one, so that one suggests
//! the claims. Each is then proved by a search that is banned from doing it, and finds no solution.

use super::graph::{Ban, Found, Graph, Step};
use super::nudge::{Nudge, NudgeKind};
use super::{doors, order};
use crate::puzzle::{Direction, Level, Position, Push, Replay};
use crate::solver::Options;
use crate::solver::budget::Budget;
use crate::solver::clock::Deadline;
use crate::solver::floor::{Cell, FAR, Floor, Way};

/// In positions. It grows with each round, so that one hard claim does not hold up the easy ones.
const FIRST_PATIENCE: usize = 1000;
const GROWTH: usize = 8;
/// Of crates times goals times cells. Past this, finding the shortest routes takes too long.
const MOST_ROUTE_WORK: usize = 20_000_000;

#[derive(Clone, Copy, PartialEq)]
struct Claim {
    kind: NudgeKind,
    cell: Cell,
}

impl Claim {
    fn ban(self) -> Ban {
        match self.kind {
            NudgeKind::LeaveGoal => Ban::Leaving(self.cell),
            NudgeKind::Park => Ban::Waiting(self.cell),
            NudgeKind::FillLast => Ban::EndingOn(self.cell),
            _ => Ban::Entering(self.cell),
        }
    }
}

/// `solution` leads from the position to the end. The proved nudges come first.
pub(super) fn nudges(
    level: &Level,
    position: &Position,
    solution: &[Direction],
    options: &Options,
) -> Vec<Nudge> {
    let (deadline, floor) = (Deadline::after(options.time_limit), Floor::new(level, position));
    let moves = Replay::from_position(level, position.clone(), solution).moves;
    let pushes = Push::all_in(position.man(), &moves);
    let steps: Vec<_> = pushes.iter().map(|&push| Step::of(push, &floor)).collect();

    let claims = claims(&floor, &steps);
    let (proved, mut open) = prove(
        &floor,
        &claims,
        &Options { time_limit: options.time_limit / 3 * 2, ..options.clone() },
    );
    open.dedup_by_key(|claim| claim.kind);
    let nudge = |claim: &Claim| Nudge {
        kind: claim.kind,
        squares: vec![floor.square(claim.cell)],
        is_proved: proved.contains(claim),
    };
    let mut nudges: Vec<_> = claims
        .iter()
        .filter(|claim| proved.contains(claim) || open.contains(claim))
        .map(nudge)
        .collect();

    let options = Options { time_limit: deadline.time_left(), ..options.clone() };
    nudges.extend(doors::keep_open(level, position, &moves, &options));
    nudges.extend(order::fill_before(&floor));
    nudges.extend(order::fill_order(&floor, &steps));
    nudges.sort_by_key(|nudge| (!nudge.is_proved, nudge.kind));
    nudges
}

/// What the solution does that is not plain to see, the most surprising first.
fn claims(floor: &Floor, steps: &[Step]) -> Vec<Claim> {
    let (detours, mut claims) = (detours(floor), Vec::new());
    let has_crate = |cell: Cell| floor.crates.binary_search(&cell).is_ok();
    for (at, &Step { from, to }) in steps.iter().enumerate() {
        let (next, is_goal) = (steps.get(at + 1), floor.is_goal[to]);
        let suggested = [
            (NudgeKind::LeaveGoal, from, floor.is_goal[from] && has_crate(from)),
            (NudgeKind::ComeBack, to, !is_goal && has_crate(to)),
            (NudgeKind::Visit, to, !is_goal && !has_crate(to) && detours[to] > 0),
            (NudgeKind::Park, to, !is_goal && next.is_some_and(|next| next.from != to)),
            (NudgeKind::FillLast, to, next.is_none() && floor.goals.len() > 1),
        ];
        claims.extend(
            suggested
                .into_iter()
                .filter(|&(.., holds)| holds)
                .map(|(kind, cell, _)| Claim { kind, cell }),
        );
    }
    claims.sort_by_key(|claim| (claim.kind, std::cmp::Reverse(detours[claim.cell]), claim.cell));
    claims.dedup();
    claims
}

/// For each cell, the fewest pushes that a loose crate wastes by passing it on its way to a free goal.
fn detours(floor: &Floor) -> Vec<u32> {
    if floor.crates.len().saturating_mul(floor.goals.len()).saturating_mul(floor.len())
        > MOST_ROUTE_WORK
    {
        return vec![0; floor.len()];
    }
    let free = floor.goals.iter().filter(|goal| floor.crates.binary_search(goal).is_err());
    let to_goals: Vec<_> =
        free.map(|&goal| floor.distances(Way::Push, &[goal], |_| true)).collect();
    let mut detours = vec![FAR; floor.len()];
    for &start in floor.crates.iter().filter(|&&cell| !floor.is_goal[cell]) {
        let there = floor.distances(Way::Pull, &[start], |_| true);
        for onward in to_goals.iter().filter(|onward| onward[start] < FAR) {
            for cell in floor.cells() {
                detours[cell] = detours[cell].min(there[cell] + onward[cell] - onward[start]);
            }
        }
    }
    detours
}

/// Returns the claims that are proved, and those that are neither proved nor refuted.
fn prove(floor: &Floor, claims: &[Claim], options: &Options) -> (Vec<Claim>, Vec<Claim>) {
    let (mut budget, bytes) = (Budget::new(options), options.memory_limit);
    let mut pushes = Graph::new(floor, Way::Push, &floor.crates, Some(floor.man), bytes / 4 * 3);
    // The end of a large level is far from its start, and is seen much sooner by pulling.
    let mut pulls = (!floor.has_spare_goals())
        .then(|| Graph::new(floor, Way::Pull, &floor.goals, None, bytes / 4));
    let (mut proved, mut open, mut patience) = (Vec::new(), claims.to_vec(), FIRST_PATIENCE);
    while !open.is_empty() && !budget.is_over && !pushes.is_full() {
        for claim in open.clone() {
            if !open.contains(&claim) || budget.is_over {
                continue;
            }
            let by_pulling = match &mut pulls {
                Some(pulls) if claim.kind == NudgeKind::FillLast => {
                    pulls.search(claim.ban(), patience / GROWTH, &mut budget)
                }
                _ => Found::Unknown,
            };
            let found = match by_pulling {
                Found::Steps(pulled) => Found::Steps(
                    pulled.iter().rev().map(|step| Step { from: step.to, to: step.from }).collect(),
                ),
                Found::Nothing => Found::Nothing,
                Found::Unknown => pushes.search(claim.ban(), patience, &mut budget),
            };
            match found {
                // One solution often refutes several claims.
                Found::Steps(steps) => {
                    open.retain(|other| *other != claim && other.ban().is_broken_by(&steps))
                }
                Found::Nothing => {
                    open.retain(|other| *other != claim);
                    proved.push(claim);
                }
                Found::Unknown => {}
            }
        }
        patience = patience.saturating_mul(GROWTH);
    }
    (proved, open)
}
