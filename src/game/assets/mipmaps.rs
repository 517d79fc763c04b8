//! Smaller copies of a picture, without which it shimmers when drawn small.

use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use image::RgbaImage;

/// Any more, and the cells of an atlas would bleed into each other.
const HALVINGS: u32 = 4;

/// Weighs colours by their alpha, so that clear pixels leave no fringe.
pub(crate) fn average(colours: impl Iterator<Item = [u8; 4]>) -> [u8; 4] {
    let (mut sums, mut count) = ([0_u32; 4], 0);
    for [red, green, blue, alpha] in colours.map(|colour| colour.map(u32::from)) {
        // Clear pixels keep a little weight, so that their colour survives too.
        let weight = alpha + 1;
        sums = [
            sums[0] + red * weight,
            sums[1] + green * weight,
            sums[2] + blue * weight,
            sums[3] + weight,
        ];
        count += 1;
    }
    let [red, green, blue, weight] = sums;
    let mean = |sum: u32| ((sum + weight / 2) / weight.max(1)) as u8;
    [mean(red), mean(green), mean(blue), (weight / count.max(1)).saturating_sub(1) as u8]
}

fn halve(colours: &[[u8; 4]], size: UVec2) -> RgbaImage {
    let (width, mut halved) = (size.x as usize, RgbaImage::new(size.x / 2, size.y / 2));
    for (rows, row) in colours.chunks_exact(2 * width).zip(halved.rows_mut()) {
        let (upper, lower) = rows.split_at(width);
        for (pixel, (&[a, b], &[c, d])) in
            row.zip(upper.as_chunks().0.iter().zip(lower.as_chunks().0))
        {
            pixel.0 =
                if a == b && a == c && a == d { a } else { average([a, b, c, d].into_iter()) };
        }
    }
    halved
}

/// Adds mipmaps to an 8-bit RGBA image, and returns the copy at half size.
pub(super) fn add(image: &mut Image) -> RgbaImage {
    let size = image.size();
    let Some(data) = image.data.as_mut() else {
        return RgbaImage::default();
    };
    let half = halve(data.as_chunks().0, size);
    data.reserve_exact(data.len() / 3);
    data.extend_from_slice(&half);
    let mut smaller: Option<RgbaImage> = None;
    for _ in 1..HALVINGS {
        let last = smaller.as_ref().unwrap_or(&half);
        let next = halve(last.as_chunks().0, last.dimensions().into());
        data.extend_from_slice(&next);
        smaller = Some(next);
    }
    image.texture_descriptor.mip_level_count = HALVINGS + 1;
    // Blending two sizes would blur, and doubles the work of a software renderer.
    let sampler = ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    };
    image.sampler = ImageSampler::Descriptor(sampler);
    half
}
