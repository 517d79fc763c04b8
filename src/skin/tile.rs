//! A rectangle of pixels, and the little that is done to one.

use std::ops::Deref;

use image::{Rgba, RgbaImage, imageops};

/// RGBA, with straight alpha.
type Pixel = [u8; 4];

/// Comparisons look at no more than this many pixels each way.
const SAMPLES: u32 = 48;

#[derive(Clone)]
pub(crate) struct Tile(pub(super) RgbaImage);

impl Deref for Tile {
    type Target = RgbaImage;

    fn deref(&self) -> &RgbaImage {
        &self.0
    }
}

impl Tile {
    pub(super) fn filled(colour: Pixel) -> Self {
        Self(RgbaImage::from_pixel(1, 1, Rgba(colour)))
    }

    pub(super) fn from_fn(width: u32, height: u32, pixel: &dyn Fn(u32, u32) -> Pixel) -> Self {
        Self(RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y))))
    }

    /// Beyond the edge, the edge goes on.
    pub(crate) fn at(&self, x: u32, y: u32) -> Pixel {
        self.get_pixel(x.min(self.width() - 1), y.min(self.height() - 1)).0
    }

    /// `ground` must be opaque.
    pub(super) fn over(&self, ground: &Self) -> Self {
        Self::from_fn(self.width(), self.height(), &|x, y| {
            let (above, below) = (self.at(x, y).map(u32::from), ground.at(x, y).map(u32::from));
            let mix =
                |at: usize| ((above[at] * above[3] + below[at] * (255 - above[3])) / 255) as u8;
            [mix(0), mix(1), mix(2), 255]
        })
    }

    /// Clear wherever it shows just what `ground` does. One that is clear in part stays as it is.
    pub(super) fn without(&self, ground: &Self) -> Self {
        let is_opaque = self.pixels().all(|pixel| pixel[3] == 255);
        Self::from_fn(self.width(), self.height(), &|x, y| {
            let pixel @ [red, green, blue, _] = self.at(x, y);
            if is_opaque && distance(pixel, ground.at(x, y)) <= 1.0 {
                [red, green, blue, 0]
            } else {
                pixel
            }
        })
    }

    pub(super) fn turned_left(&self) -> Self {
        Self(imageops::rotate270(&self.0))
    }

    pub(super) fn mirrored(&self) -> Self {
        Self(imageops::flip_horizontal(&self.0))
    }

    pub(super) fn is_clear(&self) -> bool {
        self.pixels().all(|pixel| pixel[3] == 0)
    }

    pub(super) fn is_flat(&self) -> bool {
        self.pixels().all(|pixel| distance(pixel.0, self.at(0, 0)) == 0.0)
    }

    /// The mean [`distance`] between their pixels.
    pub(super) fn difference(&self, other: &Self) -> f32 {
        let (mut sum, mut count) = (0.0, 0.0);
        for y in (0..self.height()).step_by(self.height().div_ceil(SAMPLES) as usize) {
            for x in (0..self.width()).step_by(self.width().div_ceil(SAMPLES) as usize) {
                sum += distance(self.at(x, y), other.at(x, y));
                count += 1.0;
            }
        }
        sum / count
    }
}

/// From 0 to 255. The colour of a clear pixel does not count.
pub(super) fn distance(one: Pixel, other: Pixel) -> f32 {
    let shown = |pixel: Pixel, at: usize| f32::from(pixel[at]) * f32::from(pixel[3]) / 255.0;
    let colour: f32 = (0..3).map(|at| (shown(one, at) - shown(other, at)).abs()).sum();
    (colour / 3.0).max(one[3].abs_diff(other[3]).into())
}
