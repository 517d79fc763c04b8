//! A picture that a screen puts together from pieces, such as a scene or an illustration.

use bevy::prelude::*;

use super::Icon;
use crate::game::assets::Picture;
use crate::text::Phrase;

/// Later pieces lie on earlier ones, and the captions on them all.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Collage {
    pub stamps: Vec<Stamp>,
    pub captions: Vec<Caption>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Stamp {
    pub face: Face,
    pub area: Rect,
    pub tint: Color,
    pub is_mirrored: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Face {
    /// From the theme in use.
    Tile(Picture),
    Sign(Icon),
    /// Those pixels of that image.
    Part(Handle<Image>, Rect),
    Whole(Handle<Image>),
    Plain,
}

/// Centred lines, one below the other.
#[derive(Clone, PartialEq)]
pub(crate) struct Caption {
    pub lines: Vec<Line>,
    /// The middle of its upper edge.
    pub top: Vec2,
    pub width: f32,
    pub opacity: f32,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Line {
    /// The small line above a name.
    Label(Phrase),
    Name(Phrase),
    Heading(Phrase),
    Text(Phrase),
    Stars(crate::store::Tally),
}

impl Collage {
    /// The size of one that illustrates an item. A scene is measured in the units of the page.
    pub(crate) const POSTER: Vec2 = Vec2::new(4.0, 3.0);

    /// Returns the piece, to tint or mirror.
    pub(crate) fn add(&mut self, face: impl Into<Face>, middle: Vec2, size: Vec2) -> &mut Stamp {
        let area = Rect::from_center_size(middle, size);
        self.stamps.push_mut(Stamp {
            face: face.into(),
            area,
            tint: Color::WHITE,
            is_mirrored: false,
        })
    }

    pub(crate) fn square(&mut self, face: impl Into<Face>, middle: Vec2, side: f32) -> &mut Stamp {
        self.add(face, middle, Vec2::splat(side))
    }
}

impl From<Picture> for Face {
    fn from(picture: Picture) -> Self {
        Self::Tile(picture)
    }
}

impl From<(Handle<Image>, Rect)> for Face {
    fn from((image, pixels): (Handle<Image>, Rect)) -> Self {
        Self::Part(image, pixels)
    }
}

impl From<Icon> for Face {
    fn from(icon: Icon) -> Self {
        Self::Sign(icon)
    }
}
