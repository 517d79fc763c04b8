//! Runs several searches by turns, since no one of them is good at every kind of level.
//!
//! A team is a search that pushes and one that pulls, which look for each other's positions. Each
//! is complete, so any one that runs out of positions has proved the level unsolvable.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::Options;
use super::astar::AStar;
use super::budget::Budget;
use super::fess::Fess;
use super::floor::{Floor, Way};
use super::route::pushes_along;
use super::search::{Progress, Search};
use super::sparse::SparseAStar;
use super::starts::Starts;
use super::strategy::{Strategy, TimeShare};
use crate::puzzle::Push;

/// Work for one turn: a few milliseconds.
const TURN: usize = 300_000;
/// The work of the first planned run, about a quarter of a second. Each later one gets a little more.
const FIRST_RUN: usize = 30_000_000;
/// A* goes alone for this long, since it settles most small levels, and with short solutions.
const HEAD_START: usize = 2_000_000;
/// The work after which the shares change, about two seconds.
const OPENING: usize = 220_000_000;
/// What a search needs for each cell, before it has stored any position.
const BYTES_A_CELL: usize = 120;

pub(super) enum Outcome {
    Solved(Vec<Push>),
    Exhausted,
    Unfinished,
}

struct Team<'a> {
    strategy: Strategy,
    shares: [usize; 2],
    /// Its work so far, divided by its share. The team that has had the least goes next.
    served: usize,
    /// Pushing, then pulling. They are built at the first turn, which an easy level never gives.
    searches: Vec<Box<dyn Search + 'a>>,
    work: [usize; 2],
    bytes: usize,
}

pub(super) fn run(
    floor: &Floor,
    strategies: &[TimeShare],
    budget: Budget,
    options: &Options,
) -> Outcome {
    if floor.len() * BYTES_A_CELL > options.memory_limit {
        return Outcome::Unfinished;
    }
    let starts = Starts::new(floor);
    // Extra threads could only change which of the shortest solutions is found.
    let threads = if options.fewest_pushes { 1 } else { options.threads.min(strategies.len()) };
    let used = AtomicUsize::new(floor.len() * BYTES_A_CELL);
    let portfolio = Portfolio {
        floor,
        starts: starts.as_ref(),
        used: &used,
        memory_limit: options.memory_limit,
        teams: AtomicUsize::new(strategies.len()),
    };
    if threads <= 1 {
        return portfolio.run(strategies.iter().copied(), budget);
    }
    on_threads(threads, |thread| {
        portfolio.run(strategies.iter().copied().skip(thread).step_by(threads), budget.clone())
    })
}

/// The solver's only use of threads. The caller's own is the first of them.
fn on_threads(threads: usize, run: impl Fn(usize) -> Outcome + Sync) -> Outcome {
    let run = &run;
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|number| scope.spawn(move || run(number))).collect();
        let mut outcome = run(0);
        for other in others {
            if let (Outcome::Unfinished, Ok(theirs)) = (&outcome, other.join()) {
                outcome = theirs;
            }
        }
        outcome
    })
}

struct Portfolio<'a> {
    floor: &'a Floor,
    /// `None` if there are too many. Only the sparse search can then run.
    starts: Option<&'a Starts>,
    used: &'a AtomicUsize,
    memory_limit: usize,
    teams: AtomicUsize,
}

impl<'a> Portfolio<'a> {
    fn run(&self, strategies: impl Iterator<Item = TimeShare>, mut budget: Budget) -> Outcome {
        let team = |(strategy, shares): TimeShare| {
            let served = if strategy.guide().is_some() { HEAD_START } else { 0 };
            Team { strategy, shares, served, searches: Vec::new(), work: [0; 2], bytes: 0 }
        };
        let mut teams: Vec<_> = strategies.map(team).collect();
        while let Some(at) = (0..teams.len()).min_by_key(|&at| teams[at].served) {
            let (team, before) = (&mut teams[at], budget.work);
            let cannot_go_on = match self.take_turn(team, &mut budget) {
                Some(Outcome::Unfinished) => false,
                Some(outcome) => {
                    budget.answered.stop();
                    return outcome;
                }
                None if budget.is_over => break,
                None => true,
            };
            team.served += (budget.work - before) / team.shares[usize::from(before > OPENING)];
            let bytes = team.searches.iter().map(|search| search.bytes()).sum();
            let change = usize::wrapping_sub(bytes, std::mem::replace(&mut team.bytes, bytes));
            let used = self.used.fetch_add(change, Relaxed).wrapping_add(change);
            // When memory runs out, a team with more than its share drops out, and frees it.
            let is_over_its_share = bytes * self.teams.load(Relaxed)
                + self.floor.len() * BYTES_A_CELL
                >= self.memory_limit;
            if cannot_go_on || (used > self.memory_limit && is_over_its_share) {
                teams.remove(at);
                self.used.fetch_sub(bytes, Relaxed);
                self.teams.fetch_sub(1, Relaxed);
            }
        }
        Outcome::Unfinished
    }

    fn take_turn(&self, team: &mut Team<'a>, budget: &mut Budget) -> Option<Outcome> {
        if let Strategy::Planned { run, stride } = &mut team.strategy
            && team.work[0] > FIRST_RUN / 16 * (16 + *run / *stride)
        {
            *run += *stride;
            team.work = [0; 2];
            team.searches.clear();
        }
        if team.searches.is_empty() {
            team.searches = self.build(team.strategy, budget)?;
        }
        let pushes_for_each_pull =
            team.strategy.guide().map_or(1, |guide| guide.pushes_for_each_pull);
        // A turn always has room for its usual needs. The check after it decides who drops out.
        budget.room = self.memory_limit.saturating_sub(self.used.load(Relaxed)).max(2 * TURN);
        let end = budget.work + TURN;
        while budget.work < end {
            let pulls =
                team.searches.len() > 1 && team.work[1] * pushes_for_each_pull < team.work[0];
            let (forward, backward) = team.searches.split_at_mut(1);
            let (search, partner) = match (pulls, backward.first_mut()) {
                (true, Some(backward)) => (backward, Some(forward[0].store())),
                (_, backward) => (&mut forward[0], backward.map(|backward| backward.store())),
            };
            let before = budget.work;
            let progress = search.advance(partner, budget)?;
            team.work[usize::from(pulls)] += budget.work - before;
            match progress {
                Progress::Going => {}
                Progress::Exhausted => return Some(Outcome::Exhausted),
                Progress::Solved(pushes) => return Some(Outcome::Solved(pushes)),
                Progress::Reached(own, met) => {
                    let theirs =
                        partner.zip(met).map(|(store, id)| store.lineage(id)).unwrap_or_default();
                    let own = search.store().lineage(own);
                    let (mut path, rest) = if pulls { (theirs, own) } else { (own, theirs) };
                    path.reverse();
                    path.extend(rest.into_iter().skip(1));
                    return pushes_along(self.floor, &path).map(Outcome::Solved);
                }
            }
        }
        Some(Outcome::Unfinished)
    }

    fn build(&self, strategy: Strategy, budget: &mut Budget) -> Option<Vec<Box<dyn Search + 'a>>> {
        let floor = self.floor;
        if let Strategy::Sparse { greed } = strategy {
            let table_bytes = self.memory_limit.saturating_sub(self.used.load(Relaxed)) / 3;
            return Some(vec![Box::new(SparseAStar::new(floor, greed, table_bytes, budget)?)]);
        }
        let starts = self.starts?;
        let pulls = starts.allow_pulling() && !matches!(strategy, Strategy::Exact);
        let build = |way| {
            Some::<Box<dyn Search>>(match (strategy.guide(), strategy) {
                (Some(guide), _) => Box::new(Fess::new(floor, way, starts, guide, budget)?),
                (None, Strategy::BothEnds { greed }) => {
                    Box::new(AStar::new(floor, way, starts, greed))
                }
                (None, _) => Box::new(AStar::new(floor, way, starts, 1)),
            })
        };
        [Way::Push].into_iter().chain(pulls.then_some(Way::Pull)).map(build).collect()
    }
}
