//! Of the solutions with the fewest pushes, the one with the fewest moves.

use std::collections::BTreeMap;

use super::{Area, Push, Solvable, Start};

#[derive(Clone)]
struct Line {
    end: Start,
    man: Area,
    steps: usize,
    pushes: Vec<Push>,
}

pub(crate) fn shortest_of_best(solvable: &Solvable, start: Start, man: Area) -> Vec<Push> {
    let mut lines = vec![Line { end: start, man, steps: 0, pushes: Vec::new() }];
    for _ in 0..start.pushes.count {
        // Ordered, so that a tie falls the same way on every machine.
        let mut longer = BTreeMap::<_, Line>::new();
        for line in &lines {
            for (push, end) in solvable.best_pushes(line.end) {
                let steps = line.steps + line.man.steps_to(push.stand(), line.end.state.reach);
                let key = (end.state.crates, push.from);
                if longer.get(&key).is_none_or(|known| steps < known.steps) {
                    let pushes = [&line.pushes[..], &[push]].concat();
                    longer.insert(key, Line { end, man: push.from, steps, pushes });
                }
            }
        }
        lines = longer.into_values().collect();
    }
    lines.into_iter().min_by_key(|line| line.steps).map(|line| line.pushes).unwrap_or_default()
}
