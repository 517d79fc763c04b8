//! The logo, a menu and a scene.

use bevy::prelude::*;

use super::BoardArea;
use crate::game::ui::metrics::Shape;
use crate::game::ui::widgets::list::ItemList;
use crate::game::ui::widgets::nodes::{column, filling, sized};
use crate::game::ui::widgets::parts::Parts;
use crate::game::ui::widgets::pills::NoticeStack;
use crate::game::ui::widgets::transition::Rises;

const MENU_WIDTH: f32 = 320.0;

pub(super) fn show(parts: &mut Parts) {
    if parts.metrics.shape == Shape::Low {
        menu_beside_logo(parts)
    } else {
        menu_below_logo(parts)
    }
    parts.region(NoticeStack);
}

/// The menu and the scene stand side by side, or one above the other in a tall window.
fn menu_below_logo(parts: &mut Parts) {
    let metrics = parts.metrics;
    let is_tall = metrics.is_tall() || metrics.is_phone();
    logo(parts, (metrics.size.y * 0.9).min(metrics.size.x * 0.8).min(700.0));
    let both = Node {
        flex_direction: if is_tall { FlexDirection::ColumnReverse } else { FlexDirection::Row },
        align_self: AlignSelf::Center,
        width: percent(100),
        max_width: px(1060.0 + 2.0 * metrics.margin()),
        padding: UiRect::horizontal(px(metrics.margin())),
        column_gap: px(44),
        ..filling(default())
    };
    let margin =
        if is_tall { UiRect::bottom(px(6)) } else { UiRect::top(px(8)).with_bottom(px(14)) };
    parts.node(both, |parts| {
        let padding = UiRect::vertical(px(if is_tall { 20 } else { 0 }));
        menu(parts, Node { padding, flex_shrink: 0.0, ..default() });
        parts.leaf((BoardArea, Node { margin, ..filling(default()) }));
    });
}

fn menu_beside_logo(parts: &mut Parts) {
    parts.node(filling(column(AlignItems::Stretch)), |parts| {
        logo(parts, ((parts.metrics.size.x - MENU_WIDTH) * 0.6).min(380.0));
        parts.leaf((
            BoardArea,
            Node { margin: UiRect::horizontal(px(20)).with_bottom(px(14)), ..filling(default()) },
        ));
    });
    menu(
        parts,
        Node {
            height: percent(100),
            flex_shrink: 0.0,
            padding: UiRect::vertical(px(6)),
            ..default()
        },
    );
}

fn logo(parts: &mut Parts, width: f32) {
    let margin = UiRect::top(vh(5)).with_bottom(px(16));
    let logo = Node { align_self: AlignSelf::Center, margin, ..sized(width, width / 5.0) };
    parts.leaf((ImageNode::new(parts.style.interface.logo.clone()), logo, Rises));
}

fn menu(parts: &mut Parts, node: Node) {
    let menu = Node {
        width: px(MENU_WIDTH),
        align_self: AlignSelf::Center,
        justify_content: JustifyContent::Center,
        flex_direction: FlexDirection::Column,
        ..node
    };
    parts.node((menu, Rises), |parts| {
        parts.region(ItemList::default());
    });
}
