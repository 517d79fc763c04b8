//! A saved game that is played backward: `[rr]Ld` is a jump, a pull and a step.

use thiserror::Error;

use super::LurdError;
use super::lurd::{write_out, written_length};
use crate::puzzle::{Direction, Level, Line, Move, Position, Solution, Square, Start, walk_to};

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
    /// The moves since the last jump.
    pub line: Result<Line, BackwardError>,
}

impl BackwardReplay {
    pub(crate) fn new(level: &Level, text: &str) -> Self {
        let Some(turned) = level.turned_round() else {
            let line = Err(BackwardError::SpareGoals);
            return Self { moves: 0, pulls: 0, is_complete: false, line };
        };
        let mut position = Position::start(&turned);
        let line = play(&turned, level.man(), &mut position, text);
        let is_complete = line.is_ok()
            && position.pushes() > 0
            && position.stored() == level.crate_count()
            && walk_to(&turned, &position, level.man()).is_some();
        Self { moves: position.moves(), pulls: position.pushes(), is_complete, line }
    }
}

/// The forward solution that a complete backward game stands for.
pub(super) fn solution_of(level: &Level, text: &str) -> Option<Solution> {
    let replay = BackwardReplay::new(level, text);
    if !replay.is_complete {
        return None;
    }
    let line = replay.line.ok()?;
    let Start::Backward(jump) = line.start else { return None };
    let moves: Vec<_> = line.moves().collect();
    let is_pull = |made: &Move| made.is_push;
    let (first, last) = (moves.iter().position(is_pull)?, moves.iter().rposition(is_pull)?);
    let step = |man: Square, made: &Move| man.step(made.direction);
    let stand = moves[..=last].iter().fold(level.man().moved_by(jump), step);
    let mut forward = walk_to(level, &Position::start(level), stand)?;
    forward.extend(moves[first..=last].iter().rev().map(|made| made.direction.opposite()));
    Solution::verify(level, &forward)
}

fn play(
    turned: &Level,
    home: Square,
    position: &mut Position,
    text: &str,
) -> Result<Line, BackwardError> {
    written_length(text)?;
    let symbols = write_out(text)?;
    let (mut rest, mut man) = (symbols.as_str(), home);
    let (mut landing, mut moves) = (position.man(), Vec::new());
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[symbol.len_utf8()..];
        if symbol == '[' {
            let (jump, after) = rest.split_once(']').ok_or(LurdError::Unbalanced)?;
            if !position.may_jump() {
                return Err(BackwardError::LateJump);
            }
            let to = read_jump(jump).map(|jump| man.moved_by(jump));
            landing =
                to.filter(|&to| position.jump(turned, to)).ok_or(BackwardError::BadLanding)?;
            moves.clear();
            rest = after;
        } else {
            // The reader lets nothing but letters and brackets into a recording.
            let direction = Direction::from_letter(symbol).ok_or(LurdError::Unbalanced)?;
            moves.push(step(turned, position, Move { direction, is_push: symbol.is_uppercase() })?);
        }
        man = position.man();
    }
    Ok(Line::new(Start::Backward(landing.seen_from(home)), moves, false))
}

fn step(turned: &Level, position: &mut Position, asked: Move) -> Result<Move, BackwardError> {
    let (Move { direction, is_push }, number) = (asked, position.moves() + 1);
    let ([load, _], ahead) =
        (asked.crate_from_to(position.man(), true), position.man().step(direction));
    if is_push && position.crate_at(load).is_none() && position.is_free(turned, ahead) {
        return Err(BackwardError::NothingToPull(number, direction));
    }
    position
        .step_or_pull(turned, direction, is_push)
        .map_err(|_| BackwardError::Blocked(number, direction))
}

/// In columns and rows. A jump passes over anything, even the edge of the board.
pub(crate) fn read_jump(letters: &str) -> Option<Square> {
    let (mut column, mut row) = (0, 0);
    for letter in letters.chars() {
        let offset = Square::new(0, 0).step(Direction::from_letter(letter)?);
        column += i64::from(offset.column);
        row += i64::from(offset.row);
    }
    Some(Square::new(column.try_into().ok()?, row.try_into().ok()?))
}

pub(crate) fn write_jump(Square { row, column }: Square) -> String {
    let letters = |count: i16, [less, more]: [&str; 2]| {
        if count < 0 { less } else { more }.repeat(count.unsigned_abs().into())
    };
    letters(column, ["l", "r"]) + &letters(row, ["u", "d"])
}
