//! Undo and redo without limit. Each step keeps only the squares that it changed.

use super::sketch::Sketch;
use crate::puzzle::{Cell, Square};

/// What those squares hold on the other side of the step.
type Step = Vec<(Square, Option<Cell>)>;

#[derive(Clone, Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl History {
    pub(super) fn record(&mut self, before: &Sketch, after: &Sketch) {
        let added = after.0.keys().filter(|square| !before.0.contains_key(square));
        let changed = before.0.keys().chain(added).filter(|&&at| before.get(at) != after.get(at));
        let step: Step = changed.map(|&square| (square, before.get(square))).collect();
        if !step.is_empty() {
            self.done.push(step);
            self.undone.clear();
        }
    }

    pub(super) fn undo(&mut self, sketch: &mut Sketch) {
        self.undone.extend(self.done.pop().map(|step| cross(step, sketch)));
    }

    pub(super) fn redo(&mut self, sketch: &mut Sketch) {
        self.done.extend(self.undone.pop().map(|step| cross(step, sketch)));
    }
}

/// Takes the step, and returns the one that leads back.
fn cross(mut step: Step, sketch: &mut Sketch) -> Step {
    for (square, cell) in &mut step {
        let now = sketch.get(*square);
        sketch.set(*square, std::mem::replace(cell, now));
    }
    step
}
