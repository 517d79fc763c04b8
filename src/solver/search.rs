//! What every search offers to the portfolio that runs it.

use std::sync::atomic::AtomicUsize;

use super::budget::Budget;
use super::floor::Floor;
use super::meeting::Meeting;
use super::prune::{Destination, SharedLessons};
use super::starts::Starts;
use super::store::{NodeId, Store};
use crate::puzzle::Push;

pub(super) trait Search: Send {
    /// Expands one position. `None` if the budget ran out.
    fn advance(&mut self, partner: Option<&Store>, budget: &mut Budget) -> Option<Progress>;
    fn store(&self) -> &Store;
    fn bytes(&self) -> usize;
}

pub(super) enum Progress {
    Going,
    Exhausted,
    /// This node is solved, or is that node of the partner's.
    Reached(NodeId, Option<NodeId>),
    /// These pushes solve the level.
    Solved(Vec<Push>),
}

/// What all the searches of a level have in common, on every thread.
pub(super) struct Shared<'a> {
    pub floor: &'a Floor,
    pub starts: Starts,
    pub meeting: Meeting<'a>,
    pub lessons: SharedLessons,
    /// Where pulling must end.
    pub start: Destination,
    /// Those that have begun.
    pub planned_runs: AtomicUsize,
}

impl<'a> Shared<'a> {
    /// `None` if there are too many positions to start from. Only the sparse search can then run.
    pub(super) fn new(floor: &'a Floor, meeting_bytes: usize) -> Option<Self> {
        Some(Self {
            floor,
            starts: Starts::new(floor)?,
            meeting: Meeting::new(floor, meeting_bytes),
            lessons: SharedLessons::default(),
            start: Destination::new(floor, &floor.crates, Some(floor.man)),
            planned_runs: AtomicUsize::new(0),
        })
    }
}
