//! Where the searches that push meet those that pull, whichever thread or run they belong to.
//!
//! Each leaves its positions here, and a hash of every position that is one macro move further. Two
//! searches thus meet while each is still a move from the other, which is far more likely. A hash
//! only suggests a meeting. The pushes are then worked out in full.

use std::hint::select_unpredictable;
use std::sync::{Mutex, PoisonError};

use super::board::{Board, flip_bit};
use super::floor::{Cell, Floor, Way};
use super::route::{is_one_move, pushes_along};
use super::store::{NodeId, State, Store};
use crate::puzzle::Push;

const FEWEST_SLOTS: usize = 1 << 10;

/// A position that is one macro move from another.
#[derive(Clone, Copy)]
pub(super) struct Neighbour {
    pub from: Cell,
    pub to: Cell,
    pub man: Cell,
    /// The cells that the man can reach. Their number is enough to tell most regions apart.
    pub area: u16,
}

pub(super) struct Meeting<'a> {
    floor: &'a Floor,
    /// A random number for each cell. Those of its crates make the hash of a position.
    keys: Vec<u32>,
    /// Pushing, then pulling.
    sides: Mutex<[Side; 2]>,
}

struct Side {
    store: Store,
    /// A hash with the node that it is next to. A newer one takes the place of an older.
    slots: Vec<(u32, NodeId)>,
    written: usize,
    most_slots: usize,
}

pub(super) enum Visit {
    /// The number that the position has here.
    Noted(NodeId),
    Solved(Vec<Push>),
}

impl<'a> Meeting<'a> {
    /// Its hashes take at most that many bytes.
    pub(super) fn new(floor: &'a Floor, bytes: usize) -> Self {
        let mut dice = oorandom::Rand32::new(0);
        let side = || Side {
            store: Store::with_words(floor.len().div_ceil(64)),
            slots: vec![(0, NodeId::NONE); FEWEST_SLOTS],
            written: 0,
            most_slots: bytes / 2 / size_of::<(u32, NodeId)>(),
        };
        let keys = (0..floor.len()).map(|_| dice.rand_u32()).collect();
        Self { floor, keys, sides: Mutex::new([side(), side()]) }
    }

    pub(super) fn bytes(&self) -> usize {
        let sides = self.sides.lock().unwrap_or_else(PoisonError::into_inner);
        sides.iter().map(|side| side.store.bytes() + size_of_val(&side.slots[..])).sum()
    }

    /// Notes the position on the board, which is one move from `parent`, and its neighbours.
    pub(super) fn visit(
        &self,
        way: Way,
        board: &Board,
        parent: NodeId,
        neighbours: impl Iterator<Item = Neighbour>,
    ) -> Visit {
        let mut sides = self.sides.lock().unwrap_or_else(PoisonError::into_inner);
        let [pushed, pulled] = &mut *sides;
        let (own, other) = if way == Way::Push { (pushed, pulled) } else { (pulled, pushed) };
        let id = match own.store.add(board, parent) {
            Ok(new) => new,
            Err(known) => return Visit::Noted(known),
        };
        let crates = board.crates().fold(0, |hash, cell| hash ^ self.keys[cell]);
        let hash_of = |next: &Neighbour| {
            crates ^ self.keys[next.from] ^ self.keys[next.to] ^ u32::from(next.area)
        };
        // All are looked up before any is judged, so that the waits for memory overlap.
        let neighbours: Vec<_> = neighbours.map(|next| (next, hash_of(&next))).collect();
        let met: Vec<_> = neighbours.iter().map(|&(_, hash)| other.slot(hash)).collect();
        neighbours.iter().for_each(|&(_, hash)| own.write(hash, id));
        for (&(next, hash), (their_hash, theirs)) in neighbours.iter().zip(met) {
            if hash == their_hash && theirs != NodeId::NONE {
                let mut between = State { bits: board.bits.clone(), man: next.man };
                flip_bit(&mut between.bits, next.from);
                flip_bit(&mut between.bits, next.to);
                let mut ends = [(&own.store, id), (&other.store, theirs)];
                ends.rotate_left(way as usize);
                if let Some(pushes) = self.join(ends, between) {
                    return Visit::Solved(pushes);
                }
            }
        }
        Visit::Noted(id)
    }

    /// The pushes from the start to the position on the board, which is one move from `parent`.
    pub(super) fn pushes_to(&self, parent: NodeId, board: &Board) -> Option<Vec<Push>> {
        let sides = self.sides.lock().unwrap_or_else(PoisonError::into_inner);
        let mut path = vec![State { bits: board.bits.clone(), man: board.man }];
        if parent != NodeId::NONE {
            path.extend(sides[Way::Push as usize].store.lineage(parent));
        }
        path.reverse();
        pushes_along(self.floor, &path)
    }

    fn join(&self, ends: [(&Store, NodeId); 2], between: State) -> Option<Vec<Push>> {
        let [before, after] = ends.map(|(store, id)| store.state(id));
        if !is_one_move(self.floor, &before, &between) || !is_one_move(self.floor, &between, &after)
        {
            return None;
        }
        let [mut path, rest] = ends.map(|(store, id)| store.lineage(id));
        path.reverse();
        path.extend([between].into_iter().chain(rest));
        pushes_along(self.floor, &path)
    }
}

impl Side {
    fn slot(&self, hash: u32) -> (u32, NodeId) {
        self.slots[hash as usize & (self.slots.len() - 1)]
    }

    fn write(&mut self, hash: u32, id: NodeId) {
        let mask = self.slots.len() - 1;
        let old = std::mem::replace(&mut self.slots[hash as usize & mask], (hash, id));
        self.written += usize::from(old.1 == NodeId::NONE);
        if 4 * self.written > self.slots.len() && 2 * self.slots.len() <= self.most_slots {
            // Each hash is now in both of the slots where it might be looked for.
            self.slots.extend_from_within(..);
            let mask = self.slots.len() - 1;
            for (at, slot) in self.slots.iter_mut().enumerate() {
                slot.1 = select_unpredictable(slot.0 as usize & mask == at, slot.1, NodeId::NONE);
            }
        }
    }
}
