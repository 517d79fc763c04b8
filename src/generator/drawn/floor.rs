//! The inside of a level as numbered spots, and what crates would need there if each were alone.

use std::collections::VecDeque;

use crate::puzzle::{Direction, Level, Square, SquareMap, Tile};

pub(super) type Spot = usize;
/// Stands for every square that is not floor.
pub(super) const WALL: Spot = 0;
const FAR: usize = 1 << 20;
/// With more goals than this, pairing them with crates takes too long.
const MOST_PAIRED: usize = 12;

pub(super) struct Floor {
    pub squares: Vec<Square>,
    pub goals: Vec<Spot>,
    spots: SquareMap<Spot>,
    neighbours: Vec<[Spot; 4]>,
    to_nearest_goal: Vec<usize>,
}

impl Floor {
    pub(super) fn new(level: &Level) -> Self {
        let mut spots = SquareMap::filled(level.width(), level.height(), WALL);
        let (mut squares, mut goals) = (vec![Square::new(-2, -2)], Vec::new());
        for (square, tile) in level.tiles().filter(|(_, tile)| tile.is_walkable()) {
            spots.set(square, squares.len());
            goals.extend((tile == Tile::Goal).then_some(squares.len()));
            squares.push(square);
        }
        let around =
            |square: &Square| Direction::ALL.map(|way| spots.get(square.step(way)).unwrap_or(WALL));
        let neighbours = squares.iter().map(around).collect();
        let mut floor = Self { squares, goals, spots, neighbours, to_nearest_goal: Vec::new() };
        floor.to_nearest_goal = floor.pushes_to(&floor.goals);
        floor
    }

    pub(super) fn spot(&self, square: Square) -> Spot {
        self.spots.get(square).unwrap_or(WALL)
    }

    pub(super) fn around(&self, spot: Spot) -> [Spot; 4] {
        self.neighbours[spot]
    }

    pub(super) fn step(&self, spot: Spot, direction: Direction) -> Spot {
        self.neighbours[spot][direction as usize]
    }

    /// Whether a crate can get from there to a goal.
    pub(super) fn is_live(&self, spot: Spot) -> bool {
        self.to_nearest_goal[spot] < FAR
    }

    /// The pushes that would take each crate to its nearest goal.
    pub(super) fn rough_bound(&self, crates: &[Spot]) -> usize {
        crates.iter().map(|&spot| self.to_nearest_goal[spot]).sum()
    }

    /// The pushes of the cheapest pairing of crates with goals.
    pub(super) fn lower_bound(&self, crates: &[Spot]) -> usize {
        if self.goals.len() > MOST_PAIRED {
            return self.rough_bound(crates);
        }
        let to_goals: Vec<_> = self.goals.iter().map(|&goal| self.pushes_to(&[goal])).collect();
        // Indexed by the set of goals that the first crates have taken.
        let (mut best, mut least) = (vec![0; 1 << to_goals.len()], FAR);
        for taken in 1..best.len() {
            let count = taken.count_ones() as usize;
            let Some(&latest) = crates.get(count - 1) else { continue };
            let goals = (0..to_goals.len()).filter(|goal| taken >> goal & 1 == 1);
            let costs = goals.map(|goal| best[taken ^ 1 << goal] + to_goals[goal][latest]);
            best[taken] = costs.min().unwrap_or(FAR);
            if count == crates.len() {
                least = least.min(best[taken]);
            }
        }
        least
    }

    fn pushes_to(&self, goals: &[Spot]) -> Vec<usize> {
        let mut pushes = vec![FAR; self.squares.len()];
        goals.iter().for_each(|&goal| pushes[goal] = 0);
        let mut waiting = VecDeque::from_iter(goals.iter().copied());
        while let Some(spot) = waiting.pop_front() {
            for direction in Direction::ALL {
                let from = self.step(spot, direction);
                if self.step(from, direction) != WALL && pushes[from] == FAR {
                    pushes[from] = pushes[spot] + 1;
                    waiting.push_back(from);
                }
            }
        }
        pushes
    }
}
