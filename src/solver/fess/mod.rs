//! Feature-space search (FESS), after Shoham and Schaeffer.
//!
//! Positions are grouped by a few features, and the groups are served in turn, so progress on any
//! feature is followed up. A move is one crate hauled any distance. Advisors each name one move,
//! which costs nothing; any other costs one; and a group tries its cheapest move first. No move is
//! thrown away, so the search is complete.

mod features;
mod guide;
mod plan;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::board::{Board, has_bit};
use super::floor::{Cell, Floor, Way};
use super::hauls::Hauler;
use super::matching::Matcher;
use super::meter::Meter;
use super::portfolio::{Progress, Search, Seeds};
use super::prune::{Pruner, Untangler};
use super::store::{NodeId, Store};
use features::{Features, Judge, contacts};
pub(super) use guide::Guide;

/// A position's moves are queued this many at a time, and worked out again for the next batch.
const BATCH: usize = 12;
/// How many moves an advisor tries, if its first choices turn out lost.
const ADVISOR_TRIES: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move {
    features: Features,
    from: u16,
    to: u16,
    man: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    cost: u16,
    made: Move,
    parent: NodeId,
    /// If it is the last of a batch, how many of the parent's moves have been queued.
    queued: u32,
}

#[derive(Clone, Copy)]
struct Node {
    cost: u16,
    group: u32,
    /// The best features on the way here.
    best: Features,
}

pub(super) struct Fess<'a> {
    way: Way,
    guide: Guide,
    board: Board<'a>,
    trial: Board<'a>,
    store: Store,
    nodes: Vec<Node>,
    judge: Judge<'a>,
    hauler: Hauler,
    matcher: Matcher<'a>,
    matching_pays: bool,
    pruner: Pruner<'a>,
    untangler: Untangler<'a>,
    groups: Vec<BinaryHeap<Reverse<Queued>>>,
    group_of: HashMap<[u8; 5], u32>,
    turn: usize,
    waiting: usize,
    roots: Vec<NodeId>,
    moves: Vec<Move>,
}

impl<'a> Fess<'a> {
    pub fn new(
        floor: &'a Floor,
        way: Way,
        seeds: &Seeds,
        guide: Guide,
        meter: &mut Meter,
    ) -> Option<Self> {
        let mut board = Board::new(floor);
        let mut store = Store::new(&board);
        let roots: Vec<_> = seeds
            .plant(way, &mut board, &mut store, |_| ())
            .into_iter()
            .map(|(id, ())| id)
            .collect();
        let worst = Features {
            stranded: u8::MAX,
            tangled: u8::MAX,
            unpacked: u8::MAX,
            ..Features::default()
        };
        Some(Self {
            way,
            guide,
            trial: board.clone(),
            board,
            store,
            nodes: vec![Node { cost: 0, group: 0, best: worst }; roots.len()],
            judge: Judge::new(floor, way, seeds, guide, meter)?,
            hauler: Hauler::new(floor),
            matcher: Matcher::new(floor, way),
            matching_pays: false,
            pruner: Pruner::new(floor),
            untangler: Untangler::new(floor),
            groups: Vec::new(),
            group_of: HashMap::new(),
            turn: 0,
            waiting: 0,
            roots,
            moves: Vec::new(),
        })
    }

    fn next_move(&mut self) -> Option<Queued> {
        let count = self.groups.len();
        self.turn = (1..=count)
            .map(|ahead| (self.turn + ahead) % count)
            .find(|&group| !self.groups[group].is_empty())?;
        self.waiting -= 1;
        self.groups[self.turn].pop().map(|Reverse(queued)| queued)
    }

    /// Lists the moves from the position on the board, and returns its own features.
    fn list_moves(&mut self, meter: &mut Meter) -> Option<Option<Features>> {
        let tangle = (self.way == Way::Push && self.guide.untangles)
            .then(|| self.untangler.untangle(&self.board, &mut meter.work));
        if tangle.is_some_and(|tangle| tangle.is_lost) {
            return Some(None);
        }
        let knot =
            tangle.filter(|tangle| tangle.size > 0).map(|tangle| self.untangler.crates(tangle));
        let Self { board, hauler, judge, moves, way, .. } = self;
        let area = board.area as u32;
        let regions = board.count_regions();
        let (mut bits, mut crates, mut completions) =
            (board.bits.clone(), board.crates().collect::<Vec<_>>(), Vec::new());
        let own =
            judge.rate(&bits, &crates, judge.stage_without(&bits, &mut completions), regions, area);
        let floor = board.floor;
        // Crates are put down one by one, so that each contact between two counts once.
        let contact =
            |&cell: &Cell| contacts(floor, cell, |next| !board.is_blocked[next] || next > cell);
        let touching = self.guide.counts_contacts.then(|| crates.iter().map(contact).sum::<u32>());
        let own =
            Features { in_the_way: touching.map_or(own.in_the_way, |count| count as u8), ..own };
        let forced = (*way == Way::Push).then(|| self.pruner.forced_crates(board)).flatten();

        moves.clear();
        let flip = |bits: &mut [u64], cell: Cell| bits[cell / 64] ^= 1 << (cell % 64);
        for at in 0..crates.len() {
            let from = crates[at];
            if forced.is_some_and(|forced| !forced.contains(&from)) {
                continue;
            }
            let work = hauler.search(board, *way, from);
            if hauler.hauls.is_empty() {
                continue;
            }
            meter.spend(work + hauler.hauls.len() * crates.len())?;
            flip(&mut bits, from);
            let stage = judge.stage_without(&bits, &mut completions);
            let contact =
                |cell| contacts(floor, cell, |next| !board.is_blocked[next] || next == from);
            let others = touching.map(|count| count.wrapping_sub(contact(from)));
            for haul in &hauler.hauls {
                let stage = completions
                    .iter()
                    .find(|&&(cell, _)| cell == haul.to)
                    .map_or(stage, |&(_, stage)| stage);
                crates[at] = haul.to;
                flip(&mut bits, haul.to);
                let features = judge.rate(
                    &bits,
                    &crates,
                    stage,
                    regions + hauler.pieces(haul.to) - hauler.pieces(from),
                    hauler.area(haul),
                );
                flip(&mut bits, haul.to);
                let in_the_way = others.map_or(features.in_the_way, |count| {
                    count.wrapping_add(contact(haul.to)) as u8
                });
                let features = Features {
                    in_the_way,
                    tangled: u8::from(knot.is_some_and(|knot| !has_bit(knot, from))),
                    ..features
                };
                moves.push(Move {
                    features,
                    from: from as u16,
                    to: haul.to as u16,
                    man: haul.man as u16,
                });
            }
            crates[at] = from;
            flip(&mut bits, from);
        }
        meter.spend(3 * board.floor.len())?;
        Some(Some(Features { tangled: tangle.map_or(0, |tangle| tangle.size), ..own }))
    }

    /// Makes a move from the board on the trial board. False if that is lost, or has been seen.
    fn try_move(&mut self, made: Move, meter: &mut Meter) -> bool {
        let (trial, to) = (&mut self.trial, Cell::from(made.to));
        trial.bits.copy_from_slice(&self.board.bits);
        trial.is_blocked.copy_from_slice(&self.board.is_blocked);
        trial.swap(made.from.into(), to);
        meter.work += 20;
        if self.way == Way::Push && self.pruner.is_frozen_off_goal(trial, to) {
            return false;
        }
        trial.walk_from(made.man.into());
        let is_good = self.store.find(trial).is_none()
            && (self.way == Way::Pull || !self.pruner.is_lost(trial, to));
        meter.work += 2 * trial.area + self.pruner.take_work();
        is_good
    }

    fn queue(&mut self, parent: NodeId, made: Move, extra: u16, queued: usize) {
        let Node { cost, group, .. } = self.nodes[parent.index()];
        self.groups[group as usize].push(Reverse(Queued {
            cost: cost.saturating_add(extra),
            made,
            parent,
            queued: queued as u32,
        }));
        self.waiting += 1;
    }

    fn queue_batch(&mut self, parent: NodeId, done: usize) {
        // Batches double, so that a position is worked out only a few times in all.
        let end = self.moves.len().min(2 * done + BATCH);
        if end < self.moves.len() {
            self.moves.select_nth_unstable(end);
        }
        self.moves[..end].sort_unstable();
        for at in done..end {
            self.queue(
                parent,
                self.moves[at],
                if self.guide.grades_costs { 1 + (at / 2 + 1).ilog2() as u16 } else { 1 },
                if at + 1 == end && end < self.moves.len() { end } else { 0 },
            );
        }
    }

    fn expand(&mut self, id: NodeId, meter: &mut Meter) -> Option<()> {
        // On most levels matching never finds anything, and is then tried only now and again.
        if self.matching_pays || id.0 % 64 == 0 {
            meter.work += 3 * self.matcher.work();
            if self.matcher.assign(self.board.crates()).is_none() {
                self.matching_pays = true;
                return Some(());
            }
        }
        let Some(own) = self.list_moves(meter)? else { return Some(()) };
        let node = &mut self.nodes[id.index()];
        let key = |features| self.guide.group(features);
        if !self.guide.keeps_group || key(own) < key(node.best) {
            let count = self.groups.len() as u32;
            (node.best, node.group) = (own, *self.group_of.entry(key(own)).or_insert(count));
            self.groups.resize_with(self.group_of.len(), BinaryHeap::new);
        }

        let advisors: [fn(&Features, &Features) -> bool; 6] = [
            |new, old| new.unpacked < old.unpacked && new.stranded <= old.stranded,
            |new, old| new.regions < old.regions && new.unpacked <= old.unpacked,
            |new, old| new.stranded < old.stranded,
            |new, old| {
                new.in_the_way < old.in_the_way
                    && new.regions <= old.regions
                    && new.unpacked <= old.unpacked
            },
            |new, old| {
                new.hotspots < old.hotspots
                    && new.regions <= old.regions
                    && new.unpacked <= old.unpacked
            },
            |new, old| new.shut + 1 < old.shut && new.unpacked <= old.unpacked,
        ];
        let (mut advised, mut choices) = (Vec::new(), Vec::new());
        for improves in advisors {
            choices.clear();
            choices.extend(self.moves.iter().filter(|made| improves(&made.features, &own)));
            for _ in 0..ADVISOR_TRIES {
                let Some(best) = (0..choices.len()).min_by_key(|&at| choices[at]) else { break };
                let made: Move = choices.swap_remove(best);
                if advised.contains(&made) {
                    break;
                }
                if self.try_move(made, meter) {
                    advised.push(made);
                    self.queue(id, made, 0, 0);
                    break;
                }
            }
        }
        self.queue_batch(id, 0);
        Some(())
    }
}

impl Search for Fess<'_> {
    fn advance(&mut self, partner: Option<&Store>, meter: &mut Meter) -> Option<Progress> {
        let id = if let Some(root) = self.roots.pop() {
            self.store.load(root, &mut self.board);
            root
        } else {
            let Some(Queued { cost, made, parent, queued }) = self.next_move() else {
                return Some(Progress::Exhausted);
            };
            meter.spend(100)?;
            self.board.load_crates(self.store.bits(parent));
            if queued > 0 {
                self.store.load(parent, &mut self.board);
                self.list_moves(meter)?;
                self.queue_batch(parent, queued as usize);
            }
            if !self.try_move(made, meter) {
                return Some(Progress::Going);
            }
            std::mem::swap(&mut self.board, &mut self.trial);
            self.nodes.push(Node { cost, ..self.nodes[parent.index()] });
            self.store.add(&self.board, parent).ok()?
        };
        let met = partner.and_then(|partner| partner.find(&self.board));
        if met.is_some() || (self.way == Way::Push && self.board.is_solved()) {
            return Some(Progress::Reached(id, met));
        }
        self.expand(id, meter).map(|()| Progress::Going)
    }

    fn store(&self) -> &Store {
        &self.store
    }

    fn bytes(&self) -> usize {
        // A heap that has doubled leaves its old memory behind.
        self.store.bytes()
            + self.pruner.bytes()
            + self.untangler.bytes()
            + self.nodes.len() * size_of::<Node>()
            + self.waiting * size_of::<Queued>() * 3 / 2
    }
}
