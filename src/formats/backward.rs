//! Replays a saved game that is played backward: `[rr]Ld` is a jump, a pull and a step.

use thiserror::Error;

use super::lurd::{write_out, written_length};
use super::{LurdError, Recording};
use crate::puzzle::{Direction, Level, Square, SquareMap, Tile};

/// Why a backward game cannot be played to its end.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub(crate) enum BackwardError {
    #[error(transparent)]
    Notation(#[from] LurdError),
    #[error("a level with spare goals cannot be played backward")]
    SpareGoals,
    #[error("a jump does not end on free floor")]
    BadLanding,
    #[error("a jump comes after the first pull")]
    LateJump,
    #[error("move {0} ({1}) is illegal: a wall or a crate is in the way")]
    Blocked(usize, Direction),
    #[error("move {0} ({1}) is illegal: there is no crate to pull")]
    NothingToPull(usize, Direction),
}

/// What came of a backward game. The counts stop before an error, and leave jumps out.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only `verify` reports the counts"))]
pub(crate) struct BackwardReplay {
    pub moves: usize,
    pub pulls: usize,
    /// The crates stand as at the start of the level, and the man can walk to his square.
    pub is_complete: bool,
    pub error: Option<BackwardError>,
}

impl BackwardReplay {
    pub(crate) fn new(level: &Level, recording: &Recording) -> Self {
        let mut game = Game::start(level);
        let error = game.play(recording.text()).err();
        let is_complete = error.is_none() && game.is_complete();
        Self { moves: game.moves, pulls: game.pulls, is_complete, error }
    }
}

struct Game<'a> {
    level: &'a Level,
    man: Square,
    crates: SquareMap<bool>,
    moves: usize,
    pulls: usize,
}

impl<'a> Game<'a> {
    fn start(level: &'a Level) -> Self {
        let mut crates = SquareMap::filled(level.width(), level.height(), false);
        for (square, tile) in level.tiles() {
            crates.set(square, tile == Tile::Goal);
        }
        Self { level, man: level.man(), crates, moves: 0, pulls: 0 }
    }

    fn play(&mut self, text: &str) -> Result<(), BackwardError> {
        let goals = self.level.tiles().filter(|&(_, tile)| tile == Tile::Goal).count();
        if goals != self.level.crate_count() {
            return Err(BackwardError::SpareGoals);
        }
        written_length(text)?;
        let symbols = write_out(text)?;
        let mut rest = symbols.as_str();
        while let Some(symbol) = rest.chars().next() {
            rest = &rest[symbol.len_utf8()..];
            if symbol == '[' {
                let (jump, after) = rest.split_once(']').ok_or(LurdError::Unbalanced)?;
                self.jump(jump)?;
                rest = after;
            } else {
                self.step(direction_of(symbol)?, symbol.is_uppercase())?;
            }
        }
        Ok(())
    }

    /// A jump passes over anything, even the edge of the board.
    fn jump(&mut self, letters: &str) -> Result<(), BackwardError> {
        if self.pulls > 0 {
            return Err(BackwardError::LateJump);
        }
        let (mut column, mut row) = (i32::from(self.man.column), i32::from(self.man.row));
        for letter in letters.chars() {
            let offset = Square::new(0, 0).step(direction_of(letter)?);
            column += i32::from(offset.column);
            row += i32::from(offset.row);
        }
        match (i16::try_from(column), i16::try_from(row)) {
            (Ok(column), Ok(row)) if self.is_free(Square::new(column, row)) => {
                self.man = Square::new(column, row);
                Ok(())
            }
            _ => Err(BackwardError::BadLanding),
        }
    }

    fn step(&mut self, direction: Direction, is_pull: bool) -> Result<(), BackwardError> {
        let (ahead, behind) = (self.man.step(direction), self.man.step(direction.opposite()));
        if !self.is_free(ahead) {
            return Err(BackwardError::Blocked(self.moves + 1, direction));
        }
        if is_pull {
            if !self.has_crate(behind) {
                return Err(BackwardError::NothingToPull(self.moves + 1, direction));
            }
            self.crates.set(behind, false);
            self.crates.set(self.man, true);
            self.pulls += 1;
        }
        self.man = ahead;
        self.moves += 1;
        Ok(())
    }

    fn is_complete(&self) -> bool {
        self.pulls > 0
            && self.level.crates().all(|square| self.has_crate(square))
            && self.can_walk_to(self.level.man())
    }

    fn can_walk_to(&self, target: Square) -> bool {
        let mut seen = self.crates.like(false);
        let mut pending = vec![self.man];
        while let Some(square) = pending.pop() {
            if self.is_free(square) && seen.get(square) == Some(false) {
                seen.set(square, true);
                pending.extend(Direction::ALL.map(|direction| square.step(direction)));
            }
        }
        seen.get(target) == Some(true)
    }

    fn has_crate(&self, square: Square) -> bool {
        self.crates.get(square) == Some(true)
    }

    fn is_free(&self, square: Square) -> bool {
        self.level.tile(square).is_walkable() && !self.has_crate(square)
    }
}

/// The reader lets nothing but letters and brackets into a recording.
fn direction_of(symbol: char) -> Result<Direction, LurdError> {
    Direction::from_letter(symbol).ok_or(LurdError::Unbalanced)
}
