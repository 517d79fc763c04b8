//! The cheapest way through a stretch of a solution, move by move.
//!
//! A state is a layout of crates and the man's very square. There are only two costs, a step and a
//! push, so two plain queues stay in order and take the place of Dijkstra's heap. With every layout
//! allowed, only lost and hopeless ones are left out, and so the result is proved best.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use super::cost::{Cost, Measure};
use super::line::{Line, Step};
use super::vicinity::{Leeway, Vicinity};
use crate::solver::board::{Board, cells_of, flip_bit, has_bit};
use crate::solver::budget::Budget;
use crate::solver::floor::{Cell, Floor, WALL, Way};
use crate::solver::matching::Matcher;
use crate::solver::prune::Freeze;
use crate::solver::store::{NodeId, Store};
use crate::solver::work::Work;

const NO_TRAIL: u32 = u32::MAX;
const LOST: u32 = u32::MAX;

pub(super) struct Task<'a> {
    pub floor: &'a Floor,
    pub line: &'a Line,
    pub stretch: Range<usize>,
    /// `None` allows every layout.
    pub leeway: Option<Leeway>,
    pub measure: Measure,
    pub memory_limit: usize,
}

pub(super) struct Found {
    /// A whole solution, if there is a cheaper one.
    pub better: Option<Vec<Step>>,
    /// The latest step of the line that was reached.
    pub reached: usize,
    /// Neither time nor memory cut it short.
    pub is_complete: bool,
}

#[derive(Clone, Copy)]
struct State {
    cost: Cost,
    layout: NodeId,
    man: u32,
    trail: u32,
    /// Of the push that led here, if one did.
    side: u8,
}

/// One push of a way that has been found.
struct Trail {
    before: u32,
    from: u32,
    side: u8,
}

/// A way to the end: a trail, and then the line from a step on.
struct Best {
    cost: Cost,
    way: Option<(u32, usize)>,
}

struct Search<'a> {
    task: &'a Task<'a>,
    vicinity: Option<Vicinity<'a>>,
    layouts: Store,
    words: usize,
    /// For each layout, its crates and then the cells where the man has been, side by side for speed.
    maps: Vec<u64>,
    /// For each layout, a lower bound on the pushes left, or `LOST`.
    bounds: Vec<u32>,
    /// The states of the line, each with the steps that lead to it. Their layouts are the first.
    on_line: HashMap<(u32, u32), usize>,
    line_layouts: u32,
    walks: VecDeque<State>,
    pushes: VecDeque<State>,
    trails: Vec<Trail>,
    matcher: Option<Matcher<'a>>,
    freeze: Freeze,
    crates: Vec<u64>,
    best: Best,
    reached: usize,
}

pub(super) fn search(task: &Task, budget: &mut Budget) -> Found {
    let mut search = Search::new(task);
    let is_complete = search.add_line(budget).and_then(|()| search.run(budget)).is_some();
    Found { better: search.better(), reached: search.reached, is_complete }
}

impl<'a> Search<'a> {
    fn new(task: &'a Task<'a>) -> Self {
        let Task { floor, line, ref stretch, .. } = *task;
        let mut board = Board::new(floor);
        board.set_up(&floor.crates, floor.man);
        line.steps[..stretch.start].iter().for_each(|step| board.swap(step.from, step.to(floor)));
        let steps = &line.steps[stretch.clone()];
        Self {
            task,
            vicinity: task.leeway.map(|leeway| Vicinity::new(floor, &board.bits, steps, leeway)),
            layouts: Store::new(&board),
            words: board.bits.len(),
            maps: Vec::new(),
            bounds: Vec::new(),
            on_line: HashMap::new(),
            line_layouts: 0,
            walks: VecDeque::new(),
            pushes: VecDeque::new(),
            trails: Vec::new(),
            matcher: task.leeway.is_none().then(|| Matcher::new(floor, Way::Push)),
            freeze: Freeze::new(floor),
            crates: board.bits,
            best: Best { cost: line.cost(task.measure), way: None },
            reached: stretch.start,
        }
    }

    fn add_line(&mut self, budget: &mut Budget) -> Option<()> {
        let Task { floor, line, ref stretch, measure, .. } = *self.task;
        let man = stretch.start.checked_sub(1).map_or(floor.man, |last| line.steps[last].from);
        let (cost, layout) = (line.cost_of(stretch.start, measure), self.add_layout(0));
        self.walks.push_back(State { cost, layout, man: man as u32, trail: NO_TRAIL, side: 0 });
        for at in stretch.clone() {
            let step = line.steps[at];
            self.move_crate(step.from, step.to(floor));
            let layout = self.layouts.find_key(&self.crates, WALL);
            let layout = layout.unwrap_or_else(|| self.add_layout(0));
            self.on_line.insert((layout.0, step.from as u32), at + 1);
            self.spend(self.words + 20, budget)?;
        }
        self.line_layouts = self.layouts.len() as u32;
        Some(())
    }

    fn run(&mut self, budget: &mut Budget) -> Option<()> {
        let Task { floor, line, ref stretch, measure, .. } = *self.task;
        let beyond = line.cost(measure) - line.cost_of(stretch.end, measure);
        loop {
            let is_push = match (self.walks.front(), self.pushes.front()) {
                (Some(walk), Some(push)) => push.cost <= walk.cost,
                (walk, _) => walk.is_none(),
            };
            let next = if is_push { self.pushes.pop_front() } else { self.walks.pop_front() };
            let Some(mut state) = next.filter(|state| state.cost + beyond < self.best.cost) else {
                return Some(());
            };
            let (start, man) = (2 * self.words * state.layout.index(), state.man as Cell);
            let is_new = !has_bit(&self.maps[start + self.words..], man);
            // A level that starts solved is won by coming back to where the man has been.
            if is_push && (is_new || state.layout.index() == 0) {
                self.arrive(&mut state);
                self.spend(20, budget)?;
            }
            if !is_new {
                continue;
            }
            self.maps[start + self.words + man / 64] |= 1 << (man % 64);
            budget.work += 4;
            for (side, next) in floor.around(man).into_iter().enumerate() {
                if has_bit(&self.maps[start..], next) {
                    self.push(state, Step { from: next, side }, beyond, budget);
                } else if next != WALL && !has_bit(&self.maps[start + self.words..], next) {
                    let cost = state.cost + measure.of_walk(1);
                    self.walks.push_back(State { cost, man: next as u32, ..state });
                }
            }
        }
    }

    /// Notes the push, and whether it wins or joins the line more cheaply.
    fn arrive(&mut self, state: &mut State) {
        let Task { floor, line, measure, .. } = *self.task;
        self.trails.push(Trail { before: state.trail, from: state.man, side: state.side });
        state.trail = self.trails.len() as u32 - 1;
        let crates = &self.maps[2 * self.words * state.layout.index()..][..self.words];
        let joined = if cells_of(crates).all(|cell| floor.is_goal[cell]) {
            line.steps.len()
        } else if state.layout.0 < self.line_layouts
            && let Some(&steps) = self.on_line.get(&(state.layout.0, state.man))
        {
            steps
        } else {
            return;
        };
        self.reached = self.reached.max(joined);
        let cost = state.cost + line.cost(measure) - line.cost_of(joined, measure);
        if cost < self.best.cost {
            self.best = Best { cost, way: Some((state.trail, joined)) };
        }
    }

    fn push(&mut self, state: State, step: Step, beyond: Cost, budget: &mut Budget) {
        let Task { floor, measure, .. } = *self.task;
        let (before, to) =
            (&self.maps[2 * self.words * state.layout.index()..][..self.words], step.to(floor));
        if !floor.is_live(Way::Push, to) || has_bit(before, to) {
            return;
        }
        self.crates.copy_from_slice(before);
        self.move_crate(step.from, to);
        budget.work += 10 + self.words;
        let known = self.layouts.find_key(&self.crates, WALL);
        let Some(layout) = known.or_else(|| self.admit(to, &mut budget.work)) else { return };
        let (cost, bound) = (state.cost + measure.of_pushes(1), self.bounds[layout.index()]);
        if bound != LOST && cost + measure.of_pushes(bound as usize).max(beyond) < self.best.cost {
            let (man, side) = (step.from as u32, step.side as u8);
            self.pushes.push_back(State { cost, layout, man, side, ..state });
        }
    }

    /// Adds the layout in `crates`, in which one has just come to `moved`, unless it is left out.
    fn admit(&mut self, moved: Cell, work: &mut Work) -> Option<NodeId> {
        let (floor, crates) = (self.task.floor, &self.crates);
        if self.vicinity.as_ref().is_some_and(|vicinity| !vicinity.contains(crates, work)) {
            return None;
        }
        let is_blocked = |cell| cell == WALL || has_bit(crates, cell);
        let frozen = self.freeze.frozen_among(floor, is_blocked, &[moved]);
        if frozen.iter().any(|&cell| !floor.is_goal[cell]) {
            return None;
        }
        let bound = self.matcher.as_mut().map_or(0, |matcher| {
            *work += 3 * matcher.work();
            matcher.assign(cells_of(crates)).unwrap_or(LOST)
        });
        Some(self.add_layout(bound))
    }

    fn add_layout(&mut self, bound: u32) -> NodeId {
        self.maps.extend(&self.crates);
        self.maps.resize(self.maps.len() + self.words, 0);
        self.bounds.push(bound);
        self.layouts.add_key(&self.crates, WALL, NodeId::NONE).unwrap_or_else(|known| known)
    }

    fn move_crate(&mut self, from: Cell, to: Cell) {
        flip_bit(&mut self.crates, from);
        flip_bit(&mut self.crates, to);
    }

    fn spend(&self, work: usize, budget: &mut Budget) -> Option<()> {
        // A queue that doubles needs its old memory and its new at once.
        let queued = 2 * (self.walks.capacity() + self.pushes.capacity());
        let bytes = self.layouts.bytes()
            + size_of_val(&self.maps[..])
            + size_of_val(&self.bounds[..])
            + size_of_val(&self.trails[..])
            + queued * size_of::<State>()
            + self.on_line.capacity() * size_of::<[usize; 3]>();
        budget.spend(work).filter(|()| bytes <= self.task.memory_limit)
    }

    fn better(&self) -> Option<Vec<Step>> {
        let (last, joined) = self.best.way?;
        let trail = |at: u32| self.trails.get(at as usize);
        let mut found: Vec<_> = std::iter::successors(trail(last), |push| trail(push.before))
            .map(|push| Step { from: push.from as Cell, side: push.side.into() })
            .collect();
        found.reverse();
        let steps = &self.task.line.steps;
        Some([&steps[..self.task.stretch.start], &found, &steps[joined..]].concat())
    }
}
