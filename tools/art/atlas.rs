use std::fs::File;
use std::io::BufWriter;
use std::path::Path;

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
        let width = self.columns * self.cell;
        let mut encoder = png::Encoder::new(
            BufWriter::new(File::create(path)?),
            width,
            self.pixels.len() as u32 / width,
        );
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        Ok(encoder.write_header()?.write_image_data(self.pixels.as_flattened())?)
    }
}
