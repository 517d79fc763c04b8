use std::fs;
use std::path::Path;

use png::{ColorType, Filter};
use resvg::tiny_skia::Pixmap;

use crate::Result;

/// What fills a cell round a picture that is smaller than it.
#[derive(Clone, Copy)]
pub enum Edge {
    /// The nearest pixel, so that filtering at a tile's edge finds no seam.
    Repeat,
    Clear,
}

/// A grid of square cells, filled in reading order.
pub struct Atlas {
    columns: u32,
    cell: u32,
    filled: u32,
    pixels: Vec<[u8; 4]>,
}

impl Atlas {
    pub fn new(columns: u32, cells: u32, cell: u32) -> Self {
        let pixels = vec![[0; 4]; (cells.next_multiple_of(columns) * cell * cell) as usize];
        Self { columns, cell, filled: 0, pixels }
    }

    pub fn add(&mut self, picture: &Pixmap, edge: Edge) {
        let (left, top) =
            (self.filled % self.columns * self.cell, self.filled / self.columns * self.cell);
        let padding = (self.cell - picture.width()) / 2;
        let inside = |at: u32| at.saturating_sub(padding).min(picture.width() - 1);
        // Filtering blends in the colour of clear pixels, so white shapes need white ones.
        let is_white = picture.pixels().iter().all(|pixel| pixel.blue() == pixel.alpha());
        let clear = if is_white { [255, 255, 255, 0] } else { [0; 4] };
        for y in 0..self.cell {
            for x in 0..self.cell {
                let pixel = match edge {
                    Edge::Repeat => picture.pixel(inside(x), inside(y)),
                    Edge::Clear => picture.pixel(x, y),
                };
                let colour =
                    pixel.map(|pixel| pixel.demultiply()).filter(|colour| colour.alpha() > 0);
                let at = (top + y) * self.columns * self.cell + left + x;
                self.pixels[at as usize] =
                    colour.map_or(clear, |c| [c.red(), c.green(), c.blue(), c.alpha()]);
            }
        }
        self.filled += 1;
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        save_pixels(&self.pixels, self.columns * self.cell, path)
    }
}

/// Saves a picture that has no cells.
pub fn save(picture: &Pixmap, path: &Path) -> Result<()> {
    let colours = picture.pixels().iter().map(|pixel| pixel.demultiply());
    let pixels: Vec<_> = colours.map(|c| [c.red(), c.green(), c.blue(), c.alpha()]).collect();
    save_pixels(&pixels, picture.width(), path)
}

fn save_pixels(pixels: &[[u8; 4]], width: u32, path: &Path) -> Result<()> {
    let is_opaque = pixels.iter().all(|pixel| pixel[3] == u8::MAX);
    let colour = if is_opaque { ColorType::Rgb } else { ColorType::Rgba };
    let data: Vec<_> =
        pixels.iter().flat_map(|pixel| &pixel[..colour.samples()]).copied().collect();
    let encode = |filter| -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, width, pixels.len() as u32 / width);
        encoder.set_color(colour);
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(filter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&data)?;
        writer.finish()?;
        Ok(bytes)
    };
    // Flat colour packs best unfiltered, and gradients filtered.
    let (plain, filtered) = (encode(Filter::NoFilter)?, encode(Filter::Adaptive)?);
    Ok(fs::write(path, if plain.len() < filtered.len() { plain } else { filtered })?)
}
