//! The states that a search has met, in the order it met them.

use std::collections::HashMap;
use std::iter::successors;

use foldhash::fast::FixedState;

use super::{Area, State};

pub(super) struct Table<T> {
    rows: Vec<Row<T>>,
    /// Filed by crates alone, so a state is found from the man's square without a flood fill.
    latest: HashMap<Area, u32, FixedState>,
}

struct Row<T> {
    state: State,
    value: T,
    /// An earlier state with the same crates, and the man on another side of them.
    sibling: Option<u32>,
}

impl<T: Copy> Table<T> {
    pub(super) fn new() -> Self {
        let latest = HashMap::with_capacity_and_hasher(256, FixedState::default());
        Self { rows: Vec::with_capacity(256), latest }
    }

    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn get(&self, index: usize) -> Option<(State, T)> {
        self.rows.get(index).map(|row| (row.state, row.value))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (State, T)> {
        self.rows.iter().map(|row| (row.state, row.value))
    }

    pub(super) fn find(&self, crates: Area, man: Area) -> Option<(State, T)> {
        self.get(self.index_of(crates, man)?)
    }

    pub(super) fn find_mut(&mut self, crates: Area, man: Area) -> Option<&mut T> {
        self.index_of(crates, man).map(|index| &mut self.rows[index].value)
    }

    pub(super) fn add(&mut self, state: State, value: T) {
        let sibling = self.latest.insert(state.crates, self.rows.len() as u32);
        self.rows.push(Row { state, value, sibling });
    }

    fn index_of(&self, crates: Area, man: Area) -> Option<usize> {
        successors(self.latest.get(&crates).copied(), |&index| self.rows[index as usize].sibling)
            .map(|index| index as usize)
            .find(|&index| self.rows[index].state.reach.meets(man))
    }
}
