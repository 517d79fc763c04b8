//! The site's collections, and one of them as an ordinary pack.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{LevelId, Reply, SiteError};
use crate::formats::limits::MAX_SIDE;
use crate::formats::{Entry, Pack, Refusal, Source, plain_text, write_sok};
use crate::puzzle::{Cell, Draft, Level};

/// By the digit that stands for each in a map. The last is the outside.
const CELLS: [Cell; 8] = [
    Cell::Empty,
    Cell::Wall,
    Cell::Man,
    Cell::Crate,
    Cell::Goal,
    Cell::CrateOnGoal,
    Cell::ManOnGoal,
    Cell::Empty,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct CollectionId(pub u64);

#[derive(Clone)]
pub(crate) struct Collection {
    pub id: CollectionId,
    pub title: String,
    pub author: String,
    pub description: String,
    pub levels: usize,
}

/// A collection's levels, as the text of a pack.
pub(crate) struct Download {
    /// `None` if no level could be read.
    pub source: Option<Source>,
    pub left_out: Vec<MapError>,
}

/// Why a level of a collection was left out.
#[derive(Clone, Copy, Debug, Error)]
pub(crate) enum MapError {
    #[error(
        "level {id} is left out: its map has length {length}, but should have {width} x {height} digits"
    )]
    WrongLength { id: LevelId, length: usize, width: usize, height: usize },
    #[error("level {0} is left out: its map has something other than the digits 0 to 7")]
    UnknownDigit(LevelId),
    #[error("level {0} is left out: its map is blank, or larger than {MAX_SIDE} x {MAX_SIDE}")]
    WrongSize(LevelId),
}

#[derive(Deserialize)]
struct Listed {
    id: CollectionId,
    title: Option<String>,
    author: Option<String>,
    description: Option<String>,
    levels: Option<usize>,
}

#[derive(Deserialize)]
struct SiteLevel {
    id: LevelId,
    width: usize,
    height: usize,
    title: Option<String>,
    author: Option<String>,
    map: String,
}

impl std::fmt::Display for CollectionId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Collection {
    /// One of which only the number is known. Its title is stored, so it stays English.
    pub(crate) fn unlisted(id: CollectionId) -> Self {
        let (author, description) = Default::default();
        Self { id, title: format!("LetsLogic {id}"), author, description, levels: 0 }
    }

    pub(crate) fn all_in(reply: &Reply) -> Result<Vec<Self>, SiteError> {
        let line = |text: Option<String>| plain_text(&text.unwrap_or_default());
        let read = |Listed { id, title, author, description, levels }| Self {
            id,
            title: Some(line(title))
                .filter(|title| !title.is_empty())
                .unwrap_or(Self::unlisted(id).title),
            author: line(author),
            description: line(description),
            levels: levels.unwrap_or(0),
        };
        Ok(reply.json::<Vec<Listed>>()?.into_iter().map(read).collect())
    }

    /// `reply` is that to [`super::Call::Collection`].
    pub(crate) fn download(&self, reply: &Reply) -> Result<Download, SiteError> {
        let (mut pack, mut left_out) = (Pack::default(), Vec::new());
        (pack.title, pack.author) = (self.title.clone(), self.author.clone());
        pack.notes.clone_from(&self.description);
        for level in reply.json::<Vec<SiteLevel>>()? {
            match level.entry() {
                Ok(entry) => pack.entries.push(entry),
                Err(error) => left_out.push(error),
            }
        }
        let mut text = Vec::new();
        write_sok(&pack, &mut text).expect("writing to memory");
        let source = Source::Memory { name: pack.title, bytes: text.into() };
        Ok(Download { source: (!pack.entries.is_empty()).then_some(source), left_out })
    }
}

impl SiteLevel {
    /// A board that cannot be played is kept, as it is in any other pack.
    fn entry(self) -> Result<Entry, MapError> {
        let draft = self.draft()?;
        let level = match Level::new(&draft) {
            Ok(level) => Ok(level.into()),
            Err(fault) => Err(Refusal { fault: fault.into(), draft: Some(draft) }),
        };
        let [title, author] =
            [self.title, self.author].map(|text| plain_text(&text.unwrap_or_default()));
        Ok(Entry { title, author, notes: format!("ID: {}", self.id), ..Entry::new(level) })
    }

    fn draft(&self) -> Result<Draft, MapError> {
        let &Self { id, width, height, .. } = self;
        let cell = |digit: char| CELLS.get(digit.to_digit(10)? as usize).copied();
        let cells: Option<Vec<_>> = self.map.trim().chars().map(cell).collect();
        let cells = cells.ok_or(MapError::UnknownDigit(id))?;
        if width.checked_mul(height) != Some(cells.len()) {
            return Err(MapError::WrongLength { id, length: cells.len(), width, height });
        }
        if width.max(height) > MAX_SIDE || !cells.contains(&Cell::Wall) {
            return Err(MapError::WrongSize(id));
        }
        let rows: Vec<_> = cells.chunks(width).map(<[Cell]>::to_vec).collect();
        Draft::new(&rows).or(Err(MapError::WrongSize(id)))
    }
}
