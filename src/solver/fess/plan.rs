//! A packing order, found by pulling crates off the solved board.
//!
//! A crate that can be pulled to a start cell not yet used is taken away. Where none can be, crates
//! are parked elsewhere first. Read backwards, the boards met on the way are the stages by which to
//! fill the goals. The plan only guides the search, so it need not be right.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::guide::{Planning, Unpacking};
use crate::solver::board::{Board, cells_of, has_bit};
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, FAR, Floor, WALL, Way};
use crate::solver::macro_moves::{MacroMove, MacroMoveFinder};
use crate::solver::starts::Starts;
use crate::solver::store::{NodeId, Store};

const MOST_WORK: usize = 15_000_000;
const CANDIDATES: usize = 4;

/// The crates of each stage, from none to all.
pub(super) type Stages = Vec<Vec<u64>>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    rank: [u32; 4],
    parent: NodeId,
    from: Cell,
    to: Cell,
    man: Cell,
    is_removal: bool,
}

struct Node {
    /// The start cells that no crate has been pulled to yet.
    sinks: Vec<u64>,
    parked: u32,
}

struct Planner<'a> {
    board: Board<'a>,
    finder: MacroMoveFinder,
    store: Store,
    nodes: Vec<Node>,
    /// By crates left and crates on goals. The groups are served in turn.
    groups: BTreeMap<(usize, usize), BinaryHeap<Reverse<Step>>>,
    is_narrow: &'a [bool],
    planning: Planning,
    /// The node with the fewest crates astray, with that count.
    best: ((usize, u32), NodeId),
}

/// Of a few plans, the one that keeps the floor in one piece for longest.
pub(super) fn best(
    floor: &Floor,
    starts: &Starts,
    is_narrow: &[bool],
    planning: Planning,
    budget: &mut Budget,
) -> Option<Stages> {
    let (mut board, mut plans, end) = (Board::new(floor), Vec::new(), budget.work + MOST_WORK / 8);
    while plans.len() < CANDIDATES && budget.work < end {
        let seed = planning.seed * CANDIDATES as u64 + plans.len() as u64;
        let plan = find(floor, starts, is_narrow, Planning { seed, ..planning }, budget)?;
        let regions = |stage: &Vec<u64>| {
            board.load_crates(stage);
            board.regions().len()
        };
        plans.push((plan.iter().map(regions).sum::<usize>(), plan));
    }
    plans.into_iter().min_by_key(|&(regions, _)| regions).map(|(_, plan)| plan)
}

fn find(
    floor: &Floor,
    starts: &Starts,
    is_narrow: &[bool],
    planning: Planning,
    budget: &mut Budget,
) -> Option<Stages> {
    let mut board = Board::new(floor);
    board.set_up(&floor.crates, floor.man);
    let (mut sinks, mut store) = (board.bits.clone(), Store::new(&board));
    if planning.has_one_source {
        sinks = largest_source(&mut board, budget)?;
    }
    let mut roots =
        starts.add_roots(Way::Pull, &mut board, &mut store, |board| Reverse(board.area));
    let nodes = roots.iter().map(|_| Node { sinks: sinks.clone(), parked: 0 }).collect();
    roots.sort_by_key(|&(_, area)| area);
    let Some(&(first, _)) = roots.first() else { return Some(Vec::new()) };
    let mut planner = Planner {
        board,
        finder: MacroMoveFinder::new(floor),
        store,
        nodes,
        groups: BTreeMap::new(),
        is_narrow,
        planning,
        best: ((usize::MAX, 0), first),
    };

    let end = budget.work + MOST_WORK;
    let mut group = (0, 0);
    let mut roots = roots.into_iter();
    while planner.best.0.0 > 0 && budget.work < end {
        let mut next = roots.next().map(|(id, _)| id);
        if next.is_none() {
            planner.groups.retain(|_, steps| !steps.is_empty());
            let Some(&key) =
                planner.groups.keys().find(|&&key| key > group).or(planner.groups.keys().next())
            else {
                break;
            };
            group = key;
            next = planner.groups.get_mut(&key)?.pop().and_then(|Reverse(step)| planner.take(step));
        }
        // For as long as crates can be taken away, nothing else is tried.
        while let Some(id) = next {
            next = planner.expand(id, budget)?.and_then(|step| planner.take(step));
        }
    }
    Some(planner.stages())
}

/// The largest group of start cells, off the goals, among which a lone crate can be pushed at will.
fn largest_source(board: &mut Board, budget: &mut Budget) -> Option<Vec<u64>> {
    let (floor, mut finder) = (board.floor, MacroMoveFinder::new(board.floor));
    let mut starts = Vec::new();
    for &cell in floor.crates.iter().filter(|&&cell| !floor.is_goal[cell]) {
        starts.push((cell, sources(board, &mut finder, &[cell], cell, budget)?));
    }
    let group = |(cell, reach): &(Cell, Vec<u64>)| {
        let both_ways =
            starts.iter().filter(|(other, back)| has_bit(reach, *other) && has_bit(back, *cell));
        both_ways.map(|&(other, _)| other).collect::<Vec<_>>()
    };
    let largest = starts.iter().map(group).max_by_key(Vec::len);
    board.set_up(largest.as_ref().unwrap_or(&floor.crates), floor.man);
    Some(board.bits.clone())
}

/// The cells from which a crate could be pushed to `target`, among the other `crates`.
pub(super) fn sources(
    board: &mut Board,
    finder: &mut MacroMoveFinder,
    crates: &[Cell],
    target: Cell,
    budget: &mut Budget,
) -> Option<Vec<u64>> {
    let mut sources = vec![0; board.bits.len()];
    sources[target / 64] |= 1 << (target % 64);
    let mut tried = Vec::new();
    for man in
        board.floor.around(target).into_iter().filter(|&man| man != WALL && !crates.contains(&man))
    {
        board.set_up(crates, man);
        if !tried.contains(&board.man) {
            tried.push(board.man);
            budget.spend(finder.search(board, Way::Pull, target))?;
            finder
                .moves
                .iter()
                .for_each(|macro_move| sources[macro_move.to / 64] |= 1 << (macro_move.to % 64));
        }
    }
    Some(sources)
}

impl Planner<'_> {
    fn take(&mut self, Step { parent, from, to, man, is_removal, .. }: Step) -> Option<NodeId> {
        let Node { sinks, parked } = &self.nodes[parent.index()];
        let mut node = Node { sinks: sinks.clone(), parked: parked + u32::from(!is_removal) };
        self.store.load(parent, &mut self.board);
        self.board.toggle(from);
        if is_removal {
            node.sinks[to / 64] ^= u64::from(!self.planning.has_one_source) << (to % 64)
        } else {
            self.board.toggle(to)
        }
        self.board.walk_from(man);
        let id = self.store.add(&self.board, parent).ok()?;
        self.nodes.push(node);
        Some(id)
    }

    /// Queues the steps from a node, and returns the best removal among them.
    fn expand(&mut self, id: NodeId, budget: &mut Budget) -> Option<Option<Step>> {
        let Self { board, finder, .. } = self;
        let (floor, Node { sinks, parked }) = (board.floor, &self.nodes[id.index()]);
        self.store.load(id, board);
        let regions = board.count_regions();
        let crates: Vec<_> = board.crates().collect();
        let on_goals = crates.iter().filter(|&&cell| floor.is_goal[cell]).count();
        let astray = crates.iter().filter(|&&cell| !has_bit(sinks, cell)).count();
        self.best = self.best.min(((astray, *parked), id));
        budget.spend(3 * floor.len())?;

        let (mut removals, mut parkings) = (Vec::new(), Vec::new());
        for &from in &crates {
            budget.work += finder.search(board, Way::Pull, from);
            if finder.moves.is_empty() {
                continue;
            }
            let step = |rank, macro_move: &MacroMove, is_removal| Step {
                rank,
                parent: id,
                from,
                to: macro_move.to,
                man: macro_move.man,
                is_removal,
            };
            let without = (regions + 1).saturating_sub(finder.pieces(from));
            // The farthest crates are the last to be packed, so the first to be unpacked.
            let sink = finder
                .moves
                .iter()
                .filter(|macro_move| has_bit(sinks, macro_move.to) && macro_move.to != from)
                .max_by_key(|macro_move| (!floor.is_goal[macro_move.to], macro_move.steps));
            if let Some(macro_move) = sink {
                let preference = match self.planning.unpacking {
                    Unpacking::Doorways => u32::from(!self.is_narrow[from] && floor.is_goal[from]),
                    Unpacking::Freest => {
                        FAR - finder
                            .moves
                            .iter()
                            .filter(|macro_move| has_bit(sinks, macro_move.to))
                            .count() as u32
                    }
                    Unpacking::Outermost => {
                        floor.around(from).iter().filter(|&&cell| board.is_blocked[cell]).count()
                            as u32
                    }
                };
                let luck = ((self.planning.seed * (64 + from as u64))
                    .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                    >> 61) as u32;
                let rank =
                    [u32::from(has_bit(sinks, from)), without, preference, macro_move.steps + luck];
                removals.push(step(rank, macro_move, true));
            }
            parkings.extend(finder.moves.iter().map(|macro_move| {
                step(
                    [
                        without + finder.pieces(macro_move.to) - 1,
                        *parked,
                        floor.len() as u32 - finder.area(macro_move),
                        macro_move.steps,
                    ],
                    macro_move,
                    false,
                )
            }));
        }
        let best = removals.iter().min().copied();
        let must_park = removals.iter().all(|step| has_bit(sinks, step.from));
        if !must_park {
            parkings.clear();
        }
        for step in removals.into_iter().chain(parkings) {
            let left_goal = usize::from(floor.is_goal[step.from]);
            let (key, step) = match step.is_removal {
                true => (
                    (crates.len() - 1, on_goals - left_goal),
                    Step { rank: [step.rank[1], *parked, 0, step.rank[3]], ..step },
                ),
                false => (
                    (crates.len(), on_goals - left_goal + usize::from(floor.is_goal[step.to])),
                    step,
                ),
            };
            self.groups.entry(key).or_default().push(Reverse(step));
            budget.work += 10;
        }
        Some(if astray > 0 { best } else { None })
    }

    /// Whatever is left on the board comes first, the deepest in before the others.
    fn stages(&self) -> Stages {
        let lineage = self.store.lineage(self.best.1);
        let mut left: Vec<_> = cells_of(&lineage[0].bits).collect();
        left.sort_by_key(|&cell| Reverse(self.board.floor.nearest(Way::Pull, cell)));
        let mut bits = vec![0; self.board.bits.len()];
        let mut stages = Vec::new();
        for cell in left {
            stages.push(bits.clone());
            bits[cell / 64] |= 1 << (cell % 64);
        }
        stages.extend(lineage.into_iter().map(|state| state.bits));
        stages
    }
}
