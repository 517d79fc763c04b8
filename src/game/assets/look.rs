//! Gives the man the skin and the hair that the player has chosen.

use image::RgbImage;

use crate::store::settings::Look;

/// As red, green and blue.
pub(crate) struct LookColours {
    pub skin: [u8; 3],
    pub hair: [u8; 3],
}

impl LookColours {
    pub(crate) fn of(look: Look) -> Self {
        let (skin, hair) = match look {
            // As `art/` draws him.
            Look::Chestnut => ([0xff, 0xd2, 0xab], [0x6b, 0x41, 0x30]),
            Look::Ginger => ([0xff, 0xdc, 0xc4], [0xd2, 0x66, 0x2a]),
            Look::Olive => ([0xe6, 0xb8, 0x88], [0x26, 0x20, 0x26]),
            Look::Silver => ([0xd0, 0x97, 0x6c], [0xdc, 0xdc, 0xe2]),
            Look::Bronze => ([0xad, 0x72, 0x49], [0x38, 0x26, 0x20]),
            Look::Umber => ([0x7f, 0x4f, 0x32], [0x1f, 0x18, 0x20]),
        };
        Self { skin, hair }
    }
}

/// In the mask, red is how much of a pixel is skin, and green how much is hair.
pub(super) fn repaint(atlas: &mut [[u8; 4]], mask: &RgbImage, look: Look) {
    let (old, new) = (LookColours::of(Look::default()), LookColours::of(look));
    for (pixel, shares) in
        atlas.iter_mut().zip(mask.pixels()).filter(|(_, shares)| shares.0 != [0; 3])
    {
        for (at, channel) in pixel.iter_mut().take(3).enumerate() {
            let change = |share: u8, old: [u8; 3], new: [u8; 3]| {
                i32::from(share) * (i32::from(new[at]) - i32::from(old[at])) / 255
            };
            let both =
                change(shares[0], old.skin, new.skin) + change(shares[1], old.hair, new.hair);
            *channel = (i32::from(*channel) + both).clamp(0, 255) as u8;
        }
    }
}
