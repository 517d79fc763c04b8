//! Every position that a search has met, each with the one that it came from.
//!
//! Positions are compared in full, never by hash alone, so an exhausted search is a proof.

use std::hint::black_box;

use super::board::Board;
use super::floor::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(pub u32);

impl NodeId {
    /// The parent of a root.
    pub(super) const NONE: Self = Self(u32::MAX);

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The crates, and the lowest cell of the man's region.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct State {
    pub bits: Vec<u64>,
    pub man: Cell,
}

pub(super) struct Store {
    words: usize,
    /// For each node, the words of its crates, and one word with its man and its parent.
    nodes: Vec<u64>,
    /// Open addressing. A slot holds half a hash and a node's number plus one, or zero.
    slots: Vec<u64>,
}

impl Store {
    pub(super) fn new(board: &Board) -> Self {
        Self::with_words(board.bits.len())
    }

    /// For positions whose crates take this many words.
    pub(super) fn with_words(words: usize) -> Self {
        Self { words, nodes: Vec::new(), slots: vec![0; 256] }
    }

    pub(super) fn len(&self) -> usize {
        self.nodes.len() / (self.words + 1)
    }

    /// Allows for the next doubling of the table, once that is near.
    pub(super) fn bytes(&self) -> usize {
        let tables = if self.len() * 10 > self.slots.len() * 6 { 3 } else { 1 };
        8 * (self.nodes.len() + tables * self.slots.len())
    }

    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.slots.fill(0);
    }

    fn node(&self, id: NodeId) -> (&[u64], u64) {
        let start = id.index() * (self.words + 1);
        (&self.nodes[start..start + self.words], self.nodes[start + self.words])
    }

    pub(super) fn bits(&self, id: NodeId) -> &[u64] {
        self.node(id).0
    }

    pub(super) fn load(&self, id: NodeId, board: &mut Board) {
        let (bits, tail) = self.node(id);
        board.load(bits, tail as u32 as Cell);
    }

    pub(super) fn set_parent(&mut self, id: NodeId, parent: NodeId) {
        let tail = &mut self.nodes[id.index() * (self.words + 1) + self.words];
        *tail = u64::from(parent.0) << 32 | u64::from(*tail as u32);
    }

    /// The node, or else the slot for it and the half hash to put there.
    fn probe(&self, crates: &[u64], man: Cell) -> Result<NodeId, (usize, u64)> {
        let half = half_hash(crates, man);
        let mut at = half as usize & (self.slots.len() - 1);
        while self.slots[at] != 0 {
            if self.slots[at] >> 32 == half {
                let id = NodeId(self.slots[at] as u32 - 1);
                let (bits, tail) = self.node(id);
                if tail as u32 as Cell == man && bits.iter().eq(crates) {
                    return Ok(id);
                }
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        Err((at, half))
    }

    /// Brings a position's slot into the processor's cache. For several in a row, the waits overlap.
    pub(super) fn fetch_ahead(&self, crates: &[u64], man: Cell) {
        black_box(self.slots[half_hash(crates, man) as usize & (self.slots.len() - 1)]);
    }

    pub(super) fn find(&self, board: &Board) -> Option<NodeId> {
        self.find_key(&board.bits, board.man)
    }

    pub(super) fn find_key(&self, crates: &[u64], man: Cell) -> Option<NodeId> {
        self.probe(crates, man).ok()
    }

    /// The new node, or else the one that was there already.
    pub(super) fn add(&mut self, board: &Board, parent: NodeId) -> Result<NodeId, NodeId> {
        self.add_key(&board.bits, board.man, parent)
    }

    /// Likewise, for a search that has its own way to write the crates as words.
    pub(super) fn add_key(
        &mut self,
        crates: &[u64],
        man: Cell,
        parent: NodeId,
    ) -> Result<NodeId, NodeId> {
        let (at, half) = match self.probe(crates, man) {
            Ok(known) => return Err(known),
            Err(vacancy) => vacancy,
        };
        let id = NodeId(self.len() as u32);
        self.slots[at] = half << 32 | u64::from(id.0 + 1);
        self.nodes.extend_from_slice(crates);
        self.nodes.push(u64::from(parent.0) << 32 | man as u64);
        if id.index() * 3 > self.slots.len() * 2 {
            self.grow();
        }
        Ok(id)
    }

    fn grow(&mut self) {
        let mask = self.slots.len() * 2 - 1;
        for slot in std::mem::replace(&mut self.slots, vec![0; mask + 1])
            .into_iter()
            .filter(|&slot| slot != 0)
        {
            let mut at = (slot >> 32) as usize & mask;
            while self.slots[at] != 0 {
                at = (at + 1) & mask;
            }
            self.slots[at] = slot;
        }
    }

    /// From this node back to its root.
    pub(super) fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let parent = |&id: &NodeId| {
            Some(NodeId((self.node(id).1 >> 32) as u32)).filter(|&parent| parent != NodeId::NONE)
        };
        std::iter::successors(Some(id), parent)
    }

    pub(super) fn state(&self, id: NodeId) -> State {
        let (bits, tail) = self.node(id);
        State { bits: bits.to_vec(), man: tail as u32 as Cell }
    }

    /// The positions of its ancestry.
    pub(super) fn lineage(&self, id: NodeId) -> Vec<State> {
        self.ancestry(id).map(|id| self.state(id)).collect()
    }
}

fn half_hash(crates: &[u64], man: Cell) -> u64 {
    let mix = |hash: u64, &word: &u64| {
        let wide = u128::from(hash ^ word) * 0x9e37_79b9_7f4a_7c15;
        wide as u64 ^ (wide >> 64) as u64
    };
    mix(crates.iter().fold(0x243f_6a88_85a3_08d3, mix), &(man as u64)) >> 32
}
