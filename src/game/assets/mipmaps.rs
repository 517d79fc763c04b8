//! Smaller copies of a picture, without which it shimmers when drawn small.

use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;

/// Any more, and the cells of an atlas would bleed into each other.
const HALVINGS: u32 = 4;

/// RGBA, with straight alpha.
#[derive(Clone, Default)]
pub(crate) struct Pixels {
    pub size: UVec2,
    pub colours: Vec<[u8; 4]>,
}

impl Pixels {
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
}

fn halve(colours: &[[u8; 4]], size: UVec2) -> Pixels {
    let width = size.x as usize;
    let mut halved = Vec::with_capacity(colours.len() / 4);
    for rows in colours.chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        halved.extend(upper.as_chunks().0.iter().zip(lower.as_chunks().0).map(
            |(&[a, b], &[c, d])| {
                if a == b && a == c && a == d {
                    a
                } else {
                    Pixels::average([a, b, c, d].into_iter())
                }
            },
        ));
    }
    Pixels { size: size / 2, colours: halved }
}

/// Adds mipmaps to an 8-bit RGBA image, and returns the copy at half size.
pub(super) fn add(image: &mut Image) -> Pixels {
    let size = image.size();
    let Some(data) = image.data.as_mut() else {
        return Pixels::default();
    };
    let half = halve(data.as_chunks().0, size);
    data.reserve_exact(data.len() / 3);
    data.extend_from_slice(half.colours.as_flattened());
    let mut smaller: Option<Pixels> = None;
    for _ in 1..HALVINGS {
        let last = smaller.as_ref().unwrap_or(&half);
        let next = halve(&last.colours, last.size);
        data.extend_from_slice(next.colours.as_flattened());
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
