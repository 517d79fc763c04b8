//! Shorthand for the nodes that are used again and again.

use bevy::prelude::*;

use super::parts::Parts;
use crate::game::ui::Icon;
use crate::store::Rating;

/// From back to front.
#[derive(Clone, Copy)]
pub(super) enum Depth {
    Page,
    Dimmer,
    Dialog,
    FocusRing,
    Curtain,
    Prompts,
    Notices,
}

impl Depth {
    pub(crate) fn z(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

pub(super) fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub(super) fn column(align_items: AlignItems) -> Node {
    Node { flex_direction: FlexDirection::Column, align_items, ..default() }
}

/// Takes the room that is left, however much or little it holds.
pub(super) fn filling(node: Node) -> Node {
    Node {
        flex_grow: 1.0,
        flex_shrink: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..node
    }
}

/// Lies over the whole of its parent.
pub(super) fn covering(node: Node) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..node
    }
}

/// Lies there within its parent.
pub(super) fn placed(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        ..sized(area.width(), area.height())
    }
}

pub(super) fn rounded(radius: f32, node: Node) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..node }
}

/// Makes room for a [`backing`] on either side, and takes none from its neighbours.
pub(super) fn backed(node: Node, sides: f32) -> Node {
    let (padding, margin) = (UiRect::horizontal(px(sides)), UiRect::horizontal(px(-sides)));
    rounded(10.0, Node { padding, margin, ..node })
}

/// Keeps words legible where they lie on scenery.
pub(super) fn backing(parts: &Parts) -> BackgroundColor {
    BackgroundColor(parts.colours.backdrop.with_alpha(0.92))
}

pub(super) fn centred(node: Node) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node }
}

pub(super) fn sized(width: f32, height: f32) -> Node {
    Node { width: px(width), height: px(height), flex_shrink: 0.0, ..default() }
}

pub(super) fn icon(parts: &Parts, icon: Icon, side: f32, color: Color) -> impl Bundle + use<> {
    let image = parts.style.interface.icons.clone();
    (ImageNode { image, rect: Some(icon.pixels()), color, ..default() }, sized(side, side))
}

/// The icons that show a rating, with their colours.
pub(super) fn rating_icons(parts: &Parts, rating: Rating) -> Vec<(Icon, Color)> {
    let Rating::Stars { own, helped } = rating else {
        return vec![(Icon::Tick, parts.colours.good)];
    };
    let sign = |star| match star {
        _ if star < own => (Icon::Star, parts.colours.accent),
        _ if star < own + helped => (Icon::HollowStar, parts.colours.accent),
        _ => (Icon::Star, parts.colours.muted.with_alpha(0.22)),
    };
    (0..Rating::MOST_STARS).map(sign).collect()
}
