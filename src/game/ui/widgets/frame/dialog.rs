//! A panel over the page.

use bevy::prelude::*;

use crate::game::ui::metrics::Shape;
use crate::game::ui::widgets::blocks::Blocks;
use crate::game::ui::widgets::list::ItemList;
use crate::game::ui::widgets::nodes::{Depth, centred, column, covering, filling, rounded};
use crate::game::ui::widgets::parts::Parts;
use crate::game::ui::widgets::pills::NoticeStack;
use crate::game::ui::widgets::transition::Rises;

pub(super) fn show(parts: &mut Parts, is_narrow: bool) {
    let (metrics, is_low) = (parts.metrics, parts.metrics.shape == Shape::Low);
    let layer = Node {
        padding: match metrics.shape {
            Shape::Low => UiRect::vertical(px(6)).with_left(px(metrics.margin())),
            _ => UiRect::horizontal(px(metrics.margin())).with_top(px(12)),
        },
        ..covering(column(AlignItems::Center))
    };
    // Not by `max_width`, because what wraps would be measured at the width before that cuts it.
    let width = match metrics.shape {
        Shape::Roomy | Shape::Low if is_narrow => px(431),
        Shape::Roomy => px((metrics.size.x - 2.0 * metrics.margin()).min(671.0)),
        _ => percent(100),
    };
    let panel = Node {
        width,
        min_height: px(0),
        padding: UiRect::axes(
            px(metrics.pick(24, 14)),
            px(if is_low { 10 } else { metrics.pick(24, 16) }),
        ),
        border: UiRect::all(px(1.5)),
        ..rounded(22.0, column(AlignItems::Stretch))
    };
    let paint = (BackgroundColor(parts.colours.panel), BorderColor::all(parts.colours.line));
    let middle = Node { width: percent(100), ..filling(centred(column(AlignItems::Center))) };
    parts.node((layer, Depth::Dialog.z()), |parts| {
        parts.region(NoticeStack);
        parts.node((middle, Rises), |parts| {
            parts.node((panel, paint), |parts| {
                parts.region(Blocks::default());
                parts.region(ItemList::default());
            });
        });
    });
}
