//! Positions that are met by pushing or by pulling, each with the one that it came from.

use std::collections::HashSet;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;

use super::floor::Floor;
use crate::puzzle::numbering::{Spot, WALL};
use crate::puzzle::{Direction, Push};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shifting {
    Pushes,
    Pulls,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub man: Spot,
    pub depth: usize,
    /// The node before, and the way that the man stepped from it.
    parent: Option<(usize, Direction)>,
    /// Of the crates.
    hash: u64,
}

pub(super) struct Tree<'a> {
    floor: &'a Floor,
    pub nodes: Vec<Node>,
    /// Roughly the squares that have been looked at or stored.
    pub work: usize,
    /// Those of every node, one node after the other.
    crates: Vec<Spot>,
    crate_count: usize,
    /// For a crate and for the man, on each spot.
    keys: Vec<[u64; 2]>,
    /// With the man where he stands, and with the first spot that he can reach.
    queued: HashSet<u64, foldhash::fast::FixedState>,
    visited: HashSet<u64, foldhash::fast::FixedState>,
    /// In the latest visit, `stamp` is a crate and `stamp + 1` is within reach.
    marks: Vec<u32>,
    stamp: u32,
    reached: Vec<Spot>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(floor: &'a Floor, crate_count: usize) -> Self {
        let key =
            |spot: usize| [0_u8, 1].map(|kind| FixedState::default().hash_one((spot as u32, kind)));
        let mut marks = vec![0; floor.len()];
        marks[WALL] = u32::MAX;
        Self {
            floor,
            nodes: Vec::new(),
            work: 0,
            crates: Vec::new(),
            crate_count,
            keys: (0..floor.len()).map(key).collect(),
            queued: HashSet::default(),
            visited: HashSet::default(),
            marks,
            stamp: 0,
            reached: Vec::new(),
        }
    }

    pub(super) fn add_root(&mut self, crates: &[Spot], man: Spot) {
        let hash = crates.iter().fold(0, |hash, &spot| hash ^ self.keys[spot][0]);
        self.nodes.push(Node { man, depth: 0, parent: None, hash });
        self.crates.extend(crates);
    }

    pub(super) fn crates(&self, node: usize) -> &[Spot] {
        &self.crates[node * self.crate_count..][..self.crate_count]
    }

    /// Adds the node's children. False if its position was met before, with the man a walk away.
    pub(super) fn visit(&mut self, index: usize, shifting: Shifting) -> bool {
        let (node, floor) = (self.nodes[index], self.floor);
        let first = self.flood(index);
        if !self.visited.insert(node.hash ^ self.keys[first][1]) {
            return false;
        }
        for place in 0..self.crate_count {
            let from = self.crates(index)[place];
            for direction in Direction::ALL {
                let to = floor.step(from, direction);
                let (stand, man) = match shifting {
                    Shifting::Pushes => (floor.step(from, direction.opposite()), from),
                    Shifting::Pulls => (floor.step(to, direction), floor.step(to, direction)),
                };
                let is_open = self.marks[to] != self.stamp && floor.is_live(to);
                let hash = node.hash ^ self.keys[from][0] ^ self.keys[to][0];
                if is_open
                    && self.marks[stand] == self.stamp + 1
                    && self.queued.insert(hash ^ self.keys[man][1])
                {
                    let (start, end) = (index * self.crate_count, self.crates.len());
                    self.crates.extend_from_within(start..start + self.crate_count);
                    self.crates[end + place] = to;
                    let parent = Some((index, direction));
                    self.nodes.push(Node { man, depth: node.depth + 1, parent, hash });
                    self.work += 16 + 4 * self.crate_count;
                }
            }
        }
        true
    }

    /// The pushes that lead to a node of a tree that was pushed.
    pub(super) fn pushes_to(&self, mut index: usize) -> Vec<Push> {
        let mut pushes = Vec::new();
        while let Some((parent, direction)) = self.nodes[index].parent {
            pushes.push(Push { from: self.floor.square(self.nodes[index].man), direction });
            index = parent;
        }
        pushes.reverse();
        pushes
    }

    /// Marks the crates and the man's reach, and returns the first spot of that.
    fn flood(&mut self, index: usize) -> Spot {
        self.stamp += 2;
        for &spot in &self.crates[index * self.crate_count..][..self.crate_count] {
            self.marks[spot] = self.stamp;
        }
        let mut first = self.nodes[index].man;
        self.marks[first] = self.stamp + 1;
        self.reached.push(first);
        while let Some(spot) = self.reached.pop() {
            first = first.min(spot);
            self.work += 1;
            for next in self.floor.around(spot) {
                if self.marks[next] < self.stamp {
                    self.marks[next] = self.stamp + 1;
                    self.reached.push(next);
                }
            }
        }
        first
    }
}
