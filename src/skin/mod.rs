//! Skins in the layout that YASC, JSoko and others share. `docs/themes.md` describes it.

mod layout;
mod tile;

use std::io::{Cursor, Read};

use image::{ImageFormat, ImageReader};
use thiserror::Error;

pub(crate) use tile::Tile;

use crate::formats::{SkinGrid, Source};
use crate::puzzle::Direction;
use layout::Layout;

pub(crate) const MAX_BYTES: usize = 32 << 20;
pub(crate) const MAX_SIDE: u32 = 4096;
/// Shows where the floor itself is clear.
const GROUND: [u8; 4] = [70, 70, 82, 255];

#[derive(Clone, Debug, Error)]
pub(crate) enum SkinError {
    #[error("the file is too large: the limit for a skin is {} MiB", MAX_BYTES >> 20)]
    FileTooLarge,
    #[error("the picture is too large at {0} x {1}: the limit is {MAX_SIDE} pixels a side")]
    TooLarge(u32, u32),
    #[error("a skin must be a PNG or BMP picture")]
    OtherFormat,
    #[error("the picture cannot be read: {0}")]
    Damaged(String),
    #[error(
        "the picture is no skin: it has no grid of floor, man, crates and walls, at least 4 tiles each way"
    )]
    NoGrid,
}

/// Pieces are clear where the skin has painted what lies beneath them, so that they can slide.
pub(crate) struct Skin {
    /// Those that fit its picture, the likeliest first.
    pub grids: Vec<SkinGrid>,
    pub floor: Tile,
    pub goal: Tile,
    /// On floor, and on a goal.
    pub crates: [Tile; 2],
    /// Likewise, each in the order of [`Direction::ALL`].
    pub men: [[Tile; 4]; 2],
    pub lone_wall: Tile,
    pub wall_across: Tile,
    pub wall_along: Tile,
    pub wall_cross: Tile,
    pub wall_cap: Tile,
}

/// The usual extension, if the bytes begin as a picture of any common kind does.
pub(crate) fn picture_extension(start: &[u8]) -> Option<&'static str> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    match image::guess_format(start).ok()? {
        // A pack's title may begin with its two letters too.
        Bmp if !start.iter().take(32).any(|&byte| byte == 0) => None,
        format @ (Bmp | Gif | Jpeg | Png | WebP) => format.extensions_str().first().copied(),
        _ => None,
    }
}

/// The bytes of a file that is a picture, as far as is needed to accept or refuse it.
pub(crate) fn picture_at(source: &Source) -> Option<Vec<u8>> {
    let (mut file, mut bytes) = (source.open().ok()?, Vec::new());
    file.by_ref().take(32).read_to_end(&mut bytes).ok()?;
    picture_extension(&bytes)?;
    file.take(MAX_BYTES as u64).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}

impl Skin {
    /// Cuts it by the `wanted` grid if that fits, and otherwise by the likeliest.
    pub(crate) fn read(bytes: &[u8], wanted: Option<SkinGrid>) -> Result<Self, SkinError> {
        let sheet = decode(bytes)?;
        let layouts = Layout::all(&sheet);
        let chosen = layouts.iter().find(|layout| Some(layout.grid()) == wanted);
        let layout = *chosen.or(layouts.first()).ok_or(SkinError::NoGrid)?;
        let floor = layout.tile(0, 0).over(&Tile::filled(GROUND));
        let goal = layout.tile(0, 1);
        let beneath = [floor.clone(), goal.over(&floor)];
        let wall = |column, row| layout.tile(column, row).over(&floor);
        let piece = |column, row, on: usize| layout.tile(column, row).without(&beneath[on]);
        let man = |on: usize, facing: Direction| {
            let (column, row, turns) = layout.man(on, facing);
            // Rows of men go by turns: on floor, and on a goal.
            (0..turns).fold(piece(column, row, row as usize % 2), |man, _| man.turned_left())
        };
        Ok(Self {
            grids: layouts.iter().map(|layout| layout.grid()).collect(),
            goal: goal.without(&floor),
            crates: [piece(2, 0, 0), piece(2, 1, 1)],
            men: [0, 1].map(|on| Direction::ALL.map(|facing| man(on, facing))),
            lone_wall: wall(1, 3),
            wall_across: wall(1, 2),
            wall_along: wall(0, 3),
            wall_cross: wall(0, 2),
            wall_cap: if layout.has_cap() { wall(2, 2) } else { wall(0, 2) },
            floor,
        })
    }
}

fn decode(bytes: &[u8]) -> Result<Tile, SkinError> {
    let format = match image::guess_format(bytes) {
        _ if bytes.len() > MAX_BYTES => return Err(SkinError::FileTooLarge),
        Ok(format @ (ImageFormat::Png | ImageFormat::Bmp)) => format,
        _ => return Err(SkinError::OtherFormat),
    };
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let damaged = |error: image::ImageError| SkinError::Damaged(error.to_string());
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    if width.max(height) > MAX_SIDE {
        return Err(SkinError::TooLarge(width, height));
    }
    Ok(Tile(reader().decode().map_err(damaged)?.into_rgba8()))
}
