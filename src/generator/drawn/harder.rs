//! Other starts for the same walls and goals, found by pulling the crates off the goals.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::floor::Floor;
use super::tree::{Shifting, Tree};
use crate::puzzle::numbering::{Spot, WALL};
use crate::puzzle::{Cell, Draft, Level, Position, Solution, Tile};
use crate::solver::{Control, Options, Verdict, solve};

const MOST_WORK: usize = 80_000_000;
/// How many of the most promising starts are weighed, and how many of those are offered.
const SHORTLIST: usize = 300;
const OFFERED: usize = 6;
const TIME_TO_CHECK: Duration = Duration::from_millis(700);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct HarderStart {
    pub rows: Vec<String>,
    pub pushes: usize,
    /// Pushes beyond what the crates would need if each were alone.
    pub detour: usize,
    /// Otherwise the counts are those of the best solution found.
    pub is_exact: bool,
}

/// Those with a longer detour than the level has, if it takes that many pushes. The longest is first.
pub(crate) fn harder_starts(
    level: &Level,
    pushes: Option<usize>,
    control: &Control,
) -> Vec<HarderStart> {
    let floor = Floor::new(level);
    let crates: Vec<_> = level.crates().map(|square| floor.spot(square)).collect();
    let to_beat = pushes.map_or(0, |pushes| pushes.saturating_sub(floor.lower_bound(&crates)));
    let mut tree = Tree::new(&floor, floor.goals.len());
    let (mut nodes, is_exact) = pull_away(&floor, &mut tree, control);

    nodes.sort_by_cached_key(|&node| Reverse(rough_detour(&floor, &tree, node)));
    nodes.truncate(SHORTLIST.min(MOST_WORK / 100 / floor.len()).max(OFFERED));
    let detour =
        |node: usize| tree.nodes[node].depth.saturating_sub(floor.lower_bound(tree.crates(node)));
    // Of two with the same detour, the shorter has less hauling.
    nodes.sort_by_cached_key(|&node| (Reverse(detour(node)), tree.nodes[node].depth));

    let mut chosen = Vec::<usize>::new();
    for node in nodes {
        let is_like = |&other: &usize| {
            let moved = tree.crates(node).iter().filter(|spot| !tree.crates(other).contains(spot));
            moved.count() < floor.goals.len().div_ceil(3)
        };
        if chosen.len() < OFFERED && !chosen.iter().any(is_like) {
            chosen.push(node);
        }
    }
    let offer = |node: usize| {
        let start = with_start(level, &floor, tree.crates(node), tree.nodes[node].man)?;
        let shorter = if is_exact { None } else { solved_in(&start, control) };
        let saved = tree.nodes[node].depth.saturating_sub(shorter.unwrap_or(usize::MAX));
        let (pushes, detour) = (tree.nodes[node].depth - saved, detour(node).saturating_sub(saved));
        (detour > to_beat).then(|| HarderStart {
            rows: start.draft().rows(),
            pushes,
            detour,
            is_exact,
        })
    };
    let mut starts: Vec<_> = chosen.into_iter().filter_map(offer).collect();
    starts.sort_by_key(|start| Reverse(start.detour));
    starts
}

/// Breadth first, so that each node's depth is its fewest pushes. Where that would take too long, only
/// the most promising of each depth go on, and the second value is false.
fn pull_away(floor: &Floor, tree: &mut Tree, control: &Control) -> (Vec<usize>, bool) {
    for &goal in &floor.goals {
        for man in floor.around(goal) {
            if man != WALL && floor.rough_bound(&[man]) > 0 {
                tree.add_root(&floor.goals, man);
            }
        }
    }
    let (mut visited, mut is_exact, mut done) = (Vec::new(), true, 0);
    let deepest = 20 * floor.goals.len();
    let widest = (MOST_WORK / deepest / (2 * floor.len() + 20 * floor.goals.len())).max(20);
    while done < tree.nodes.len() && tree.work < MOST_WORK && !control.is_stopped() {
        let mut layer = Vec::from_iter(done..tree.nodes.len());
        done = tree.nodes.len();
        if layer.len() > widest && tree.work > MOST_WORK / 3 {
            layer.sort_by_cached_key(|&node| Reverse(floor.rough_bound(tree.crates(node))));
            layer.truncate(widest);
            is_exact = false;
        }
        for node in layer {
            if tree.work < MOST_WORK && tree.visit(node, Shifting::Pulls) {
                visited.push(node);
            }
        }
    }
    (visited, is_exact)
}

fn rough_detour(floor: &Floor, tree: &Tree, node: usize) -> usize {
    tree.nodes[node].depth.saturating_sub(floor.rough_bound(tree.crates(node)))
}

fn with_start(level: &Level, floor: &Floor, crates: &[Spot], man: Spot) -> Option<Level> {
    let mut rows = vec![Vec::new(); level.height().into()];
    for (square, cell) in level.draft().cells() {
        let (spot, tile) = (floor.spot(square), level.tile(square));
        let inside = || Cell::of(tile == Tile::Goal, crates.contains(&spot), spot == man);
        rows[square.row as usize].push(if tile.is_walkable() { inside() } else { cell });
    }
    Level::new(&Draft::new(&rows).ok()?).ok()
}

fn solved_in(level: &Level, control: &Control) -> Option<usize> {
    let options = Options {
        time_limit: TIME_TO_CHECK,
        memory_limit: 64 << 20,
        control: control.clone(),
        ..Options::default()
    };
    let Verdict::Solved(moves) = solve(level, &Position::start(level), &options) else {
        return None;
    };
    Some(Solution::verify(level, &moves)?.score().pushes)
}
