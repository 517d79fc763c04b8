//! What every search offers to the portfolio that runs it.

use super::budget::Budget;
use super::store::{NodeId, Store};
use crate::puzzle::Push;

pub(super) trait Search {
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
