//! The positions that follow from one, kept with the pushes between them. So a second search, under
//! another ban, does not work them out again.
//!
//! The solver's stronger rules take for granted that any push may be made. Here only dead squares
//! and frozen crates are left out, which lose under any ban.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::puzzle::{Direction, Push};
use crate::solver::board::Board;
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Floor, WALL, Way};
use crate::solver::prune::Pruner;
use crate::solver::store::{NodeId, Store};

/// Of a node, beside the store: its own record, and a search's two marks and place in the queue.
const BYTES_A_NODE: usize = size_of::<Node>() + 32;

/// One crate, moved by one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub from: Cell,
    pub to: Cell,
}

impl Step {
    pub(super) fn of(push: Push, floor: &Floor) -> Self {
        Self { from: floor.spot(push.from), to: floor.spot(push.to()) }
    }

    pub(super) fn push(self, floor: &Floor) -> Push {
        let side = floor.around(self.from).iter().position(|&cell| cell == self.to).unwrap_or(0);
        Push { from: floor.square(self.from), direction: Direction::ALL[side] }
    }
}

/// What a solution may not do. If none is left, every solution does it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ban {
    Nothing,
    Leaving(Cell),
    Entering(Cell),
    /// Moving another crate straight after one has come here.
    Waiting(Cell),
    /// Pushing onto this goal last, which is to pull from it first.
    EndingOn(Cell),
}

impl Ban {
    /// `before` is where the last step ended. `is_final` says that the step is next to the solved board.
    fn forbids(self, before: Cell, step: Step, is_final: bool, way: Way) -> bool {
        match self {
            Self::Nothing => false,
            Self::Leaving(cell) => step.from == cell,
            Self::Entering(cell) => step.to == cell,
            Self::Waiting(cell) => before == cell && step.from != cell,
            Self::EndingOn(cell) => {
                is_final && cell == if way == Way::Push { step.to } else { step.from }
            }
        }
    }

    /// `pushes` are a whole solution.
    pub(super) fn is_broken_by(self, pushes: &[Step]) -> bool {
        let befores = [WALL].into_iter().chain(pushes.iter().map(|step| step.to));
        befores.zip(pushes).zip(1..).any(|((before, &step), count)| {
            self.forbids(before, step, count == pushes.len(), Way::Push)
        })
    }
}

pub(super) enum Found {
    Steps(Vec<Step>),
    /// A proof that there is no way.
    Nothing,
    Unknown,
}

struct Node {
    /// Its place in [`Graph::edges`], once it has been expanded.
    edges: Option<Range<u32>>,
    estimate: u32,
    is_end: bool,
}

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    next: NodeId,
}

impl Edge {
    fn step(self) -> Step {
        Step { from: self.from as Cell, to: self.to as Cell }
    }
}

/// How a search came to a state, which is twice a node's number, plus one if a crate is waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Came {
    Never,
    AtStart,
    By { state: u32, edge: u32 },
}

pub(super) struct Graph<'a> {
    way: Way,
    board: Board<'a>,
    child: Board<'a>,
    pruner: Pruner<'a>,
    store: Store,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The first this many nodes are where a search starts.
    roots: usize,
    most_bytes: usize,
}

impl<'a> Graph<'a> {
    /// Pushes end on goals. Pulls end where the floor has its crates, with the man able to reach his
    /// square. With no `man`, he starts anywhere.
    pub(super) fn new(
        floor: &'a Floor,
        way: Way,
        crates: &[Cell],
        man: Option<Cell>,
        most_bytes: usize,
    ) -> Self {
        let (board, mut child) = (Board::new(floor), Board::new(floor));
        crates.iter().for_each(|&cell| child.toggle(cell));
        let men = man.map_or_else(|| child.regions(), |man| vec![man]);
        let (pruner, store) = (Pruner::new(floor), Store::new(&board));
        let (nodes, edges) = (Vec::new(), Vec::new());
        let mut graph =
            Self { way, board, child, pruner, store, nodes, edges, roots: men.len(), most_bytes };
        for man in men {
            graph.add_child(man);
        }
        graph
    }

    pub(super) fn is_full(&self) -> bool {
        let edges = self.edges.capacity() * size_of::<Edge>();
        self.store.bytes() + self.nodes.capacity() * BYTES_A_NODE + edges > self.most_bytes
    }

    /// Goes on from at most `patience` positions, those with the crates nearest their targets first.
    pub(super) fn search(&mut self, ban: Ban, patience: usize, budget: &mut Budget) -> Found {
        let (mut came, mut queue) = (vec![Came::Never; 2 * self.roots], BinaryHeap::new());
        for root in 0..self.roots {
            came[2 * root] = Came::AtStart;
            queue.push((Reverse(self.nodes[root].estimate), 2 * root as u32));
        }
        for _ in 0..patience {
            let Some((_, state)) = queue.pop() else { return Found::Nothing };
            let node = state as usize / 2;
            if self.nodes[node].is_end {
                return Found::Steps(self.steps_to(state, &came));
            }
            let Some(edges) = self.edges_of(node, budget) else { break };
            came.resize(2 * self.nodes.len(), Came::Never);
            let before = match ban {
                Ban::Waiting(cell) if state % 2 == 1 => cell,
                _ => WALL,
            };
            for edge in edges {
                let (step, next) =
                    (self.edges[edge as usize].step(), self.edges[edge as usize].next);
                let Node { estimate, is_end, .. } = self.nodes[next.index()];
                let is_final = if self.way == Way::Push { is_end } else { node < self.roots };
                let next = 2 * next.0 + u32::from(ban == Ban::Waiting(step.to));
                if came[next as usize] == Came::Never
                    && !ban.forbids(before, step, is_final, self.way)
                {
                    came[next as usize] = Came::By { state, edge };
                    queue.push((Reverse(estimate), next));
                }
            }
        }
        Found::Unknown
    }

    fn steps_to(&self, mut end: u32, came: &[Came]) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Came::By { state, edge } = came[end as usize] {
            steps.push(self.edges[edge as usize].step());
            end = state;
        }
        steps.reverse();
        steps
    }

    /// `None` once the time or the memory has run out.
    fn edges_of(&mut self, node: usize, budget: &mut Budget) -> Option<Range<u32>> {
        if let Some(edges) = self.nodes[node].edges.clone() {
            return budget.spend(edges.len()).map(|()| edges);
        }
        let (first, way) = (self.edges.len() as u32, self.way);
        self.store.load(NodeId(node as u32), &mut self.board);
        let shifts: Vec<_> =
            self.board.crates().flat_map(|from| self.board.shifts(way, from)).collect();
        for shift in shifts {
            budget.spend(self.board.floor.len())?;
            if self.is_full() {
                return None;
            }
            self.child.load_crates(&self.board.bits);
            self.child.swap(shift.from, shift.to);
            if way == Way::Pull || !self.pruner.is_frozen_off_goal(&self.child, shift.to) {
                let next = self.add_child(shift.man);
                self.edges.push(Edge { from: shift.from as u32, to: shift.to as u32, next });
            }
        }
        self.nodes[node].edges = Some(first..self.edges.len() as u32);
        self.nodes[node].edges.clone()
    }

    fn add_child(&mut self, man: Cell) -> NodeId {
        self.child.walk_from(man);
        let id = match self.store.add(&self.child, NodeId::NONE) {
            Ok(new) => new,
            Err(known) => return known,
        };
        let floor = self.child.floor;
        let distances = self.child.crates().map(|cell| floor.nearest(self.way, cell));
        let estimate = distances.fold(0, u32::saturating_add);
        let is_end = estimate == 0 && (self.way == Way::Push || self.child.reach.has(floor.man));
        self.nodes.push(Node { edges: None, estimate, is_end });
        id
    }
}
