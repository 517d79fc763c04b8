//! Why a sketch is no level, and the squares that show it.

use super::sketch::Sketch;
use crate::puzzle::{Cell, Direction, Level, LevelError, Square, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub kind: FlawKind,
    pub squares: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FlawKind {
    NoMan,
    SeveralMen(usize),
    NoCrate,
    NoCrateInReach,
    SpareCrates(usize),
    ManOutside,
    OneGap,
    NotWalledIn,
    Other(LevelError),
}

impl Sketch {
    /// The level's squares are counted from [`Self::corner`].
    pub(crate) fn level(&self) -> Result<Level, Flaw> {
        let level = self.draft().ok_or(LevelError::TooLarge).and_then(|draft| Level::new(&draft));
        level.map_err(|error| self.flaw(&error))
    }

    fn flaw(&self, error: &LevelError) -> Flaw {
        let men: Vec<_> = self.squares_with(Cell::has_man).collect();
        let (kind, squares) = match *error {
            LevelError::NoMan => (FlawKind::NoMan, Vec::new()),
            LevelError::SeveralMen(count) => (FlawKind::SeveralMen(count), men),
            LevelError::NoCrate => {
                let crates: Vec<_> = self.squares_with(Cell::has_crate).collect();
                (
                    if crates.is_empty() { FlawKind::NoCrate } else { FlawKind::NoCrateInReach },
                    crates,
                )
            }
            LevelError::TooFewGoals { crates, goals } => {
                (FlawKind::SpareCrates(crates - goals), self.spare_crates(men, crates - goals))
            }
            LevelError::Gap(_) => {
                let stands_alone = self.floor_from(men.clone()).len() == 1;
                let gaps = self.gaps(men);
                let kind = match gaps[..] {
                    [gap] if stands_alone && self.tile(gap).is_walkable() => FlawKind::ManOutside,
                    [_] => FlawKind::OneGap,
                    _ => FlawKind::NotWalledIn,
                };
                (kind, gaps)
            }
            _ => (FlawKind::Other(error.clone()), Vec::new()),
        };
        Flaw { kind, squares }
    }

    /// Where the man's floor ends in nothing. A blank between two walls is itself the gap.
    fn gaps(&self, men: Vec<Square>) -> Vec<Square> {
        let mut gaps = Vec::new();
        for square in self.floor_from(men) {
            for direction in
                Direction::ALL.into_iter().filter(|&way| self.get(square.step(way)).is_none())
            {
                let beyond = square.step(direction);
                let is_doorway = direction
                    .sides()
                    .iter()
                    .all(|&side| self.tile(beyond.step(side)) == Tile::Wall);
                gaps.push(if is_doorway { beyond } else { square });
            }
        }
        gaps.dedup();
        gaps
    }

    /// Those that the goals reach last, going through the floor.
    fn spare_crates(&self, men: Vec<Square>, count: usize) -> Vec<Square> {
        let mut floor = self.floor_from(men);
        let mut reached: Vec<_> =
            floor.extract_if(.., |&square| self.tile(square) == Tile::Goal).collect();
        let mut done = 0;
        while let Some(&square) = reached.get(done) {
            reached.extend(
                Direction::ALL
                    .map(|way| square.step(way))
                    .into_iter()
                    .filter(|next| floor.remove(next)),
            );
            done += 1;
        }
        let furthest_first = reached.into_iter().chain(floor).rev();
        furthest_first.filter(|&square| self.get(square) == Some(Cell::Crate)).take(count).collect()
    }
}
