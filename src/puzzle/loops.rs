//! Whether the man can get from one side of a crate to another, answered at once for any square.
//!
//! He can exactly when the two steps away from the crate lie on one loop of floor. One depth-first
//! search finds all such loops: they are the biconnected components of the floor.

use super::{Direction, Level, Square, SquareMap};

#[derive(Clone, Copy)]
struct Visit {
    /// Its place in the search.
    order: usize,
    /// The component of the step by which the search came to it.
    component: usize,
}

pub(super) struct Loops(SquareMap<Option<Visit>>);

impl Loops {
    pub fn new(level: &Level, root: Square, is_open: impl Fn(Square) -> bool) -> Self {
        struct Node {
            square: Square,
            parent: usize,
            /// The earliest node that a step from here or below leads back to.
            low: usize,
        }
        let mut visits = SquareMap::filled(level.width(), level.height(), None);
        visits.set(root, Some(Visit { order: 0, component: 0 }));
        let mut nodes = vec![Node { square: root, parent: 0, low: 0 }];
        let mut path = vec![(0, Direction::ALL.into_iter())];
        while let Some((at, untried)) = path.last_mut() {
            let at = *at;
            let Some(next) =
                untried.map(|way| nodes[at].square.step(way)).find(|&next| is_open(next))
            else {
                let Node { parent, low, .. } = nodes[at];
                nodes[parent].low = nodes[parent].low.min(low);
                path.pop();
                continue;
            };
            if let Some(Visit { order, .. }) = visits.get(next).flatten() {
                nodes[at].low = nodes[at].low.min(order);
            } else {
                let order = nodes.len();
                visits.set(next, Some(Visit { order, component: order }));
                nodes.push(Node { square: next, parent: at, low: order });
                path.push((order, Direction::ALL.into_iter()));
            }
        }
        for (order, node) in nodes.iter().enumerate().filter(|(_, node)| node.low < node.parent) {
            let above = visits.get(nodes[node.parent].square).flatten();
            visits
                .set(node.square, above.map(|Visit { component, .. }| Visit { order, component }));
        }
        Self(visits)
    }

    /// Whether two open neighbours of `blocked` are joined by a way that avoids it.
    pub fn can_go_round(&self, blocked: Square, one: Square, other: Square) -> bool {
        let component = |side| {
            let ends =
                [blocked, side].into_iter().filter_map(|square| self.0.get(square).flatten());
            ends.max_by_key(|visit| visit.order).map(|visit| visit.component)
        };
        component(one) == component(other)
    }
}
