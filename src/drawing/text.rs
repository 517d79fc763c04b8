//! Sketches from boards and from text, and back.

use super::sketch::Sketch;
use crate::formats::{Entry, Fault, Link, ReadError, read_pack};
use crate::puzzle::{Cell, Direction, Draft, LevelError, MAX_SIDE, Square};

/// In a stored draft, and in a copied part of a board. A space is blank.
const FLOOR: char = '-';

/// What the clipboard holds for the editor.
pub(crate) enum Pasted {
    /// The first level of a pack.
    Level(Box<Entry>),
    Part(Sketch),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PasteError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Board(#[from] Fault),
}

impl Pasted {
    /// A board with a man and a wall is a level, playable or not. So is whatever a link holds.
    pub(crate) fn read(text: &str) -> Result<Self, PasteError> {
        let link = Link::fragment_of(text).and_then(|fragment| Link::read(fragment).ok());
        let bytes = link.map_or_else(|| text.into(), |link| Link::decode(&link.levels));
        let entry = read_pack("", &bytes).map(|mut pack| pack.entries.swap_remove(0));
        let draft = entry.as_ref().ok().and_then(Entry::draft).cloned();
        let is_whole =
            draft.as_ref().is_some_and(|draft| draft.cells().any(|(_, cell)| cell.has_man()));
        let part =
            Sketch::from_rows(text.lines().map(str::trim_end)).filter(|part| !part.is_blank());
        match (entry, part, draft) {
            (Ok(entry), ..) if is_whole => Ok(Self::Level(Box::new(entry))),
            (_, Some(part), _) => Ok(Self::Part(part)),
            (_, _, Some(draft)) => Ok(Self::Part(Sketch::of(&draft))),
            (entry, ..) => Err(entry?
                .level
                .err()
                .map_or(LevelError::NoMan.into(), |refusal| refusal.fault)
                .into()),
        }
    }
}

impl Sketch {
    /// A file does not tell floor from blank, so where there is a gap, that is a guess.
    pub(crate) fn of(draft: &Draft) -> Self {
        let mut sketch = Self(draft.cells().filter(|&(_, cell)| cell != Cell::Empty).collect());
        sketch.fill_rooms();
        let Some(area) = sketch.bounds() else { return sketch };
        let meets_wall = |from: Square, direction: Direction| {
            let ray = std::iter::successors(Some(from), |square| Some(square.step(direction)));
            ray.take_while(|&square| area.contains(square))
                .any(|square| sketch.get(square) == Some(Cell::Wall))
        };
        let mut guessed = sketch.clone();
        let mut waiting: Vec<_> = sketch.squares_with(Cell::has_man).collect();
        let mut seen = std::collections::HashSet::new();
        while let Some(square) = waiting.pop() {
            let is_indoors =
                || Direction::ALL.into_iter().filter(|&way| meets_wall(square, way)).count() >= 3;
            if seen.insert(square)
                && sketch.get(square).map_or_else(is_indoors, |cell| cell != Cell::Wall)
            {
                guessed.0.entry(square).or_insert(Cell::Empty);
                waiting.extend(Direction::ALL.map(|direction| square.step(direction)));
            }
        }
        guessed
    }

    /// `None` for an unknown symbol, or if it is too large.
    pub(crate) fn from_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut sketch = Self::default();
        for (row, line) in rows.enumerate() {
            for (column, symbol) in line.chars().enumerate().filter(|&(_, symbol)| symbol != ' ') {
                let cell = if symbol == FLOOR { Cell::Empty } else { Cell::from_symbol(symbol)? };
                let square =
                    (row.max(column) < MAX_SIDE).then(|| Square::new(column as i16, row as i16))?;
                sketch.0.insert(square, cell);
            }
        }
        sketch.fill_rooms();
        Some(sketch)
    }

    /// What [`Self::from_rows`] reads.
    pub(crate) fn to_rows(&self) -> Vec<String> {
        let symbol = |cell| match cell {
            None => ' ',
            Some(Cell::Empty) => FLOOR,
            Some(cell) => cell.symbol(),
        };
        self.rows(symbol)
            .into_iter()
            .map(|row| String::from_iter(row).trim_end().to_owned())
            .collect()
    }
}
