//! The rules: what one step does to the man and the crates.

use std::num::NonZeroU32;

use thiserror::Error;

use super::{Cell, Direction, Draft, Level, Square, SquareMap, Tile};

/// Why the man cannot step that way.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Blocked {
    /// He would step into a wall.
    #[error("a wall is in the way")]
    Wall,
    /// He would push a crate into a wall.
    #[error("the crate is against a wall")]
    CrateAgainstWall,
    /// He would push a crate into another.
    #[error("the crate is against another crate")]
    CrateAgainstCrate,
}

/// A move that the rules have allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The way that the man stepped.
    pub direction: Direction,
    /// Whether he pushed a crate.
    pub is_push: bool,
}

impl Move {
    /// The LURD letter: a capital for a push.
    pub fn letter(self) -> char {
        let letter = self.direction.letter();
        if self.is_push { letter.to_ascii_uppercase() } else { letter }
    }

    /// Where its crate starts and ends, if the man sets out from that square.
    pub(crate) fn crate_from_to(self, man: Square, is_pull: bool) -> [Square; 2] {
        let from = man.step(if is_pull { self.direction.opposite() } else { self.direction });
        [from, from.step(self.direction)]
    }
}

/// Names one crate, wherever it is pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CrateId(NonZeroU32);

impl CrateId {
    /// The crate's place in [`Level::crates`] and [`Position::crates`].
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Where the man and the crates stand. A move costs the same on a board of any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    man: Square,
    crates: Vec<Square>,
    occupants: SquareMap<Option<CrateId>>,
    stored: usize,
    moves: usize,
    pushes: usize,
    is_backward: bool,
}

impl Position {
    /// The position before any move.
    pub fn start(level: &Level) -> Self {
        Self::of(level, level.crates().collect(), level.man())
    }

    fn of(level: &Level, crates: Vec<Square>, man: Square) -> Self {
        let mut occupants = SquareMap::filled(level.width(), level.height(), None);
        for (&square, number) in crates.iter().zip(1..) {
            occupants.set(square, NonZeroU32::new(number).map(CrateId));
        }
        let stored = crates.iter().filter(|&&square| level.tile(square) == Tile::Goal).count();
        Self {
            man,
            crates,
            occupants,
            stored,
            moves: 0,
            pushes: 0,
            is_backward: level.is_backward(),
        }
    }

    /// With the other crates taken off the board.
    pub(crate) fn with_only(&self, level: &Level, crates: &[Square]) -> Self {
        Self { pushes: self.pushes, ..Self::of(level, crates.to_vec(), self.man) }
    }

    /// A level that starts here, with one more wall. `None` if that cuts off any other floor.
    pub(crate) fn with_wall_on(&self, level: &Level, square: Square) -> Option<Level> {
        let mut draft = self.draft(level);
        draft.cells.set(square, Cell::Wall);
        let floor = |level: &Level| level.tiles().filter(|(_, tile)| tile.is_walkable()).count();
        Level::new(&draft).ok().filter(|walled| floor(walled) + 1 == floor(level))
    }

    /// The rule of the game: walk onto free floor, or push one crate into free floor.
    ///
    /// # Errors
    ///
    /// Says what is in the way. The position is then unchanged.
    pub fn step(&mut self, level: &Level, direction: Direction) -> Result<Move, Blocked> {
        self.step_or_pull(level, direction, false)
    }

    /// Played backward, the man never pushes. If he `may_pull`, a crate behind him comes along.
    pub(crate) fn step_or_pull(
        &mut self,
        level: &Level,
        direction: Direction,
        may_pull: bool,
    ) -> Result<Move, Blocked> {
        let (target, behind) = (self.man.step(direction), self.man.step(direction.opposite()));
        let is_push = self.crate_at(target).is_some();
        if !level.tile(target).is_walkable() || (is_push && self.is_backward) {
            return Err(Blocked::Wall);
        }
        let is_pull = self.is_backward && may_pull && self.crate_at(behind).is_some();
        if is_push {
            let beyond = target.step(direction);
            if !level.tile(beyond).is_walkable() {
                return Err(Blocked::CrateAgainstWall);
            }
            if self.crate_at(beyond).is_some() {
                return Err(Blocked::CrateAgainstCrate);
            }
            self.shift_crate(level, target, beyond);
        } else if is_pull {
            self.shift_crate(level, behind, self.man);
        }
        self.man = target;
        self.moves += 1;
        self.pushes += usize::from(is_push || is_pull);
        Ok(Move { direction, is_push: is_push || is_pull })
    }

    /// Until his first pull, a man who plays backward may go anywhere: nobody knows where he ends.
    pub(crate) fn may_jump(&self) -> bool {
        self.is_backward && self.pushes == 0
    }

    /// False if he may not, or the square is not free.
    pub(crate) fn jump(&mut self, level: &Level, to: Square) -> bool {
        let lands = self.may_jump() && self.is_free(level, to);
        if lands {
            self.man = to;
        }
        lands
    }

    /// Floor with no crate on it.
    pub(crate) fn is_free(&self, level: &Level, square: Square) -> bool {
        level.tile(square).is_walkable() && self.crate_at(square).is_none()
    }

    /// Takes back `last`, which must be the latest move made.
    pub(super) fn take_back(&mut self, level: &Level, last: Move) {
        let before = self.man.step(last.direction.opposite());
        if last.is_push {
            let [from, to] = last.crate_from_to(before, self.is_backward);
            self.shift_crate(level, to, from);
            self.pushes -= 1;
        }
        self.man = before;
        self.moves -= 1;
    }

    fn shift_crate(&mut self, level: &Level, from: Square, to: Square) {
        let Some(id) = self.crate_at(from) else {
            return;
        };
        self.occupants.set(from, None);
        self.occupants.set(to, Some(id));
        self.crates[id.index()] = to;
        self.stored += usize::from(level.tile(to) == Tile::Goal);
        self.stored -= usize::from(level.tile(from) == Tile::Goal);
    }

    /// Every crate is on a goal. A level that starts that way needs at least one push.
    pub fn is_solved(&self) -> bool {
        self.stored == self.crates.len() && self.pushes > 0 && !self.is_backward
    }

    /// Where the man stands.
    pub fn man(&self) -> Square {
        self.man
    }

    /// Where each crate stands, by [`CrateId::index`].
    pub fn crates(&self) -> &[Square] {
        &self.crates
    }

    /// The crate on a square, if there is one.
    pub fn crate_at(&self, square: Square) -> Option<CrateId> {
        self.occupants.get(square).flatten()
    }

    /// How many crates are on goals.
    pub fn stored(&self) -> usize {
        self.stored
    }

    /// How many moves have been made, pushes included.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many pushes have been made.
    pub fn pushes(&self) -> usize {
        self.pushes
    }

    /// The board as it stands now.
    pub fn draft(&self, level: &Level) -> Draft {
        let mut draft = level.draft().clone();
        for (square, tile) in level.tiles().filter(|(_, tile)| tile.is_walkable()) {
            let has_crate = self.crate_at(square).is_some();
            draft.cells.set(square, Cell::of(tile == Tile::Goal, has_crate, square == self.man));
        }
        draft
    }
}
