//! Runs several searches by turns, since no one of them is good at every kind of level.
//!
//! A team is a search that pushes and one that pulls, which look for each other's positions. Each
//! is complete, so any one that runs out of positions has proved the level unsolvable.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::Options;
use super::astar::AStar;
use super::fess::Fess;
use super::floor::{Floor, Way};
use super::meter::Meter;
use super::seeds::Seeds;
use super::store::{NodeId, State, Store};
use super::strategy::{Entrant, Strategy};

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

pub(super) trait Search {
    /// Expands one position. `None` if the meter ran out.
    fn advance(&mut self, partner: Option<&Store>, meter: &mut Meter) -> Option<Progress>;
    fn store(&self) -> &Store;
    fn bytes(&self) -> usize;
}

pub(super) enum Progress {
    Going,
    Exhausted,
    /// This node is solved, or is that node of the partner's.
    Reached(NodeId, Option<NodeId>),
}

pub(super) enum Outcome {
    /// From the start to the solved board, with one crate moved between each and the next.
    Path(Vec<State>),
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
    strategies: &[Entrant],
    meter: Meter,
    options: &Options,
) -> Outcome {
    let Some(seeds) =
        Seeds::new(floor).filter(|_| floor.len() * BYTES_A_CELL <= options.memory_limit)
    else {
        return Outcome::Unfinished;
    };
    let threads = options.threads.min(strategies.len()).max(1);
    let used = AtomicUsize::new(floor.len() * BYTES_A_CELL);
    let race = Race {
        floor,
        seeds: &seeds,
        used: &used,
        memory_limit: options.memory_limit,
        teams: AtomicUsize::new(strategies.len()),
    };
    let lane = |lane: usize| {
        race.run(strategies.iter().copied().skip(lane).step_by(threads), meter.clone())
    };
    thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|number| scope.spawn(move || lane(number))).collect();
        let outcomes =
            [lane(0)].into_iter().chain(others.into_iter().filter_map(|other| other.join().ok()));
        outcomes
            .reduce(|one, other| if matches!(one, Outcome::Unfinished) { other } else { one })
            .unwrap_or(Outcome::Unfinished)
    })
}

struct Race<'a> {
    floor: &'a Floor,
    seeds: &'a Seeds,
    used: &'a AtomicUsize,
    memory_limit: usize,
    teams: AtomicUsize,
}

impl<'a> Race<'a> {
    fn run(&self, entrants: impl Iterator<Item = Entrant>, mut meter: Meter) -> Outcome {
        let team = |(strategy, shares): Entrant| {
            let served = if strategy.guide().is_some() { HEAD_START } else { 0 };
            Team { strategy, shares, served, searches: Vec::new(), work: [0; 2], bytes: 0 }
        };
        let mut teams: Vec<_> = entrants.map(team).collect();
        while let Some(at) = (0..teams.len()).min_by_key(|&at| teams[at].served) {
            let (team, before) = (&mut teams[at], meter.work);
            match self.take_turn(team, &mut meter) {
                Some(Outcome::Unfinished) => {}
                Some(outcome) => {
                    meter.race.stop();
                    return outcome;
                }
                None => break,
            }
            team.served += (meter.work - before) / team.shares[usize::from(before > OPENING)];
            let bytes = team.searches.iter().map(|search| search.bytes()).sum();
            let change = usize::wrapping_sub(bytes, std::mem::replace(&mut team.bytes, bytes));
            let used = self.used.fetch_add(change, Relaxed).wrapping_add(change);
            // When memory runs out, a team with more than its share drops out, and frees it.
            if used > self.memory_limit
                && bytes * self.teams.load(Relaxed) + self.floor.len() * BYTES_A_CELL
                    >= self.memory_limit
            {
                teams.remove(at);
                self.used.fetch_sub(bytes, Relaxed);
                self.teams.fetch_sub(1, Relaxed);
            }
        }
        Outcome::Unfinished
    }

    fn take_turn(&self, team: &mut Team<'a>, meter: &mut Meter) -> Option<Outcome> {
        if let Strategy::Planned { run, stride } = &mut team.strategy
            && team.work[0] > FIRST_RUN / 16 * (16 + *run / *stride)
        {
            *run += *stride;
            team.work = [0; 2];
            team.searches.clear();
        }
        if team.searches.is_empty() {
            team.searches = self.build(team.strategy, meter)?;
        }
        let pushes_for_each_pull =
            team.strategy.guide().map_or(1, |guide| guide.pushes_for_each_pull);
        // A turn always has room for its usual needs. The check after it decides who drops out.
        meter.room = self.memory_limit.saturating_sub(self.used.load(Relaxed)).max(2 * TURN);
        let end = meter.work + TURN;
        while meter.work < end {
            let pulls =
                team.searches.len() > 1 && team.work[1] * pushes_for_each_pull < team.work[0];
            let (forward, backward) = team.searches.split_at_mut(1);
            let (search, partner) = match (pulls, backward.first_mut()) {
                (true, Some(backward)) => (backward, Some(forward[0].store())),
                (_, backward) => (&mut forward[0], backward.map(|backward| backward.store())),
            };
            let before = meter.work;
            let progress = search.advance(partner, meter)?;
            team.work[usize::from(pulls)] += meter.work - before;
            match progress {
                Progress::Going => {}
                Progress::Exhausted => return Some(Outcome::Exhausted),
                Progress::Reached(own, met) => {
                    let theirs =
                        partner.zip(met).map(|(store, id)| store.lineage(id)).unwrap_or_default();
                    let own = search.store().lineage(own);
                    let (mut path, rest) = if pulls { (theirs, own) } else { (own, theirs) };
                    path.reverse();
                    path.extend(rest.into_iter().skip(1));
                    return Some(Outcome::Path(path));
                }
            }
        }
        Some(Outcome::Unfinished)
    }

    fn build(&self, strategy: Strategy, meter: &mut Meter) -> Option<Vec<Box<dyn Search + 'a>>> {
        let Self { floor, seeds, .. } = *self;
        let pulls = seeds.allow_pulling() && !matches!(strategy, Strategy::Exact);
        let build = |way| {
            Some::<Box<dyn Search>>(match (strategy.guide(), strategy) {
                (Some(guide), _) => Box::new(Fess::new(floor, way, seeds, guide, meter)?),
                (None, Strategy::BothEnds { greed }) => {
                    Box::new(AStar::new(floor, way, seeds, greed))
                }
                (None, _) => Box::new(AStar::new(floor, way, seeds, 1)),
            })
        };
        [Way::Push].into_iter().chain(pulls.then_some(Way::Pull)).map(build).collect()
    }
}
