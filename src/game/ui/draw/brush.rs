//! The smallest pieces: text, icons, boxes and bars.

use bevy::prelude::*;
use bevy::text::{FontFeatureTag, FontFeatures, LetterSpacing};

use crate::game::assets::{Colours, Interface};
use crate::game::input::LastDevice;
use crate::game::ui::{Icon, Metrics};
use crate::store::Rating;
use crate::store::settings::Settings;

pub(super) type Parent<'a, 'w> = &'a mut ChildSpawnerCommands<'w>;

pub(super) struct Brush<'a> {
    pub colours: Colours,
    pub interface: &'a Interface,
    pub metrics: Metrics,
    pub settings: &'a Settings,
    pub device: &'a LastDevice,
    /// The board runs on under the header and the prompts.
    pub is_zoomed: bool,
}

/// Few sizes, since each one fills a glyph atlas of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Type {
    Kicker,
    Small,
    Body,
    Label,
    Heading,
}

impl Type {
    pub fn size(self) -> f32 {
        match self {
            Self::Kicker | Self::Small => 15.0,
            Self::Body => Metrics::BODY_TEXT,
            Self::Label => 20.0,
            Self::Heading => 32.0,
        }
    }

    fn weight(self) -> FontWeight {
        FontWeight(match self {
            Self::Small | Self::Body => 450,
            Self::Kicker | Self::Label => 620,
            Self::Heading => 740,
        })
    }
}

/// Text that wraps.
pub(super) fn paragraph(
    words: impl Into<String>,
    kind: Type,
    colour: Color,
    justify: Justify,
) -> impl Bundle {
    styled(words.into(), kind, colour, TextLayout::new(justify, LineBreak::WordOrCharacter))
}

pub(super) fn text(words: impl Into<String>, kind: Type, colour: Color) -> impl Bundle {
    (
        styled(words.into(), kind, colour, TextLayout::new(Justify::Left, LineBreak::NoWrap)),
        Node { flex_shrink: 0.0, ..default() },
    )
}

fn styled(words: String, kind: Type, colour: Color, layout: TextLayout) -> impl Bundle {
    // Counters would jitter if their digits differed in width.
    let is_number = words.bytes().all(|byte| byte.is_ascii_digit());
    let features =
        FontFeatures::builder().set(FontFeatureTag::TABULAR_FIGURES, is_number.into()).build();
    let font = TextFont {
        font_size: FontSize::Px(kind.size()),
        weight: kind.weight(),
        font_features: features,
        ..default()
    };
    let spacing = LetterSpacing::Px(if kind == Type::Kicker { 0.9 } else { 0.0 });
    (Text(words), font, spacing, TextColor(colour), layout)
}

pub(super) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub(super) fn column(align_items: AlignItems) -> Node {
    Node { flex_direction: FlexDirection::Column, align_items, ..default() }
}

pub(super) fn placed(area: Rect, node: Node) -> Node {
    let (left, top, width, height) =
        (px(area.min.x), px(area.min.y), px(area.width()), px(area.height()));
    Node { position_type: PositionType::Absolute, left, top, width, height, ..node }
}

pub(super) fn rounded(radius: f32, node: Node) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..node }
}

pub(super) fn centred(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

pub(super) fn sized(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..default() }
}

impl Brush<'_> {
    pub fn icon(&self, icon: Icon, side: f32, color: Color) -> impl Bundle + use<> {
        let image = ImageNode {
            image: self.interface.icons.clone(),
            rect: Some(icon.pixels()),
            color,
            ..default()
        };
        (image, sized(side, side))
    }

    pub fn bar(&self, fraction: f32, width: f32, colour: Color) -> impl Bundle + use<> {
        const THICKNESS: f32 = 10.0;
        let filled = if fraction > 0.0 { (fraction.min(1.0) * width).max(THICKNESS) } else { 0.0 };
        let fill = (rounded(THICKNESS / 2.0, sized(filled, THICKNESS)), BackgroundColor(colour));
        (
            rounded(THICKNESS / 2.0, sized(width, THICKNESS)),
            BackgroundColor(self.colours.line),
            children![fill],
        )
    }

    /// The icons that show a rating, with their colours.
    pub fn marks(&self, rating: Rating) -> Vec<(Icon, Color)> {
        let Rating::Stars(stars) = rating else {
            return vec![(Icon::Tick, self.colours.good)];
        };
        let empty = (Icon::StarEmpty, self.colours.muted.with_alpha(0.45));
        (0..Rating::MOST_STARS)
            .map(|star| if star < stars { (Icon::Star, self.colours.accent) } else { empty })
            .collect()
    }

    /// Keeps the header and the prompts legible over a zoomed board.
    pub fn scrim(&self) -> BackgroundColor {
        BackgroundColor(if self.is_zoomed { self.colours.backdrop } else { Color::NONE })
    }
}
