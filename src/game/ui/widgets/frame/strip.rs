//! The band beneath a solved board, and the buttons at the foot of a scene.

use bevy::prelude::*;

use crate::game::ui::metrics::Shape;
use crate::game::ui::widgets::collage::Scene;
use crate::game::ui::widgets::list::ItemList;
use crate::game::ui::widgets::nodes::{Depth, centred, column, covering, row};
use crate::game::ui::widgets::outcome::{AsideBar, Summary};
use crate::game::ui::widgets::parts::Parts;
use crate::game::ui::widgets::pills::NoticeStack;
use crate::game::ui::widgets::transition::Rises;

pub(super) fn outcome(parts: &mut Parts, has_many_items: bool) {
    let (metrics, colours) = (parts.metrics, parts.colours);
    let band = Node {
        padding: UiRect::axes(
            px(metrics.margin()),
            px(if metrics.shape == Shape::Low { 6 } else { 12 }),
        ),
        border: UiRect::top(px(2)),
        row_gap: px(if metrics.shape == Shape::Slim { 12 } else { 4 }),
        flex_shrink: 0.0,
        ..column(AlignItems::Stretch)
    };
    let paint = (BackgroundColor(colours.panel), BorderColor::all(colours.line));
    parts.node((band, paint, Rises), |parts| {
        if metrics.shape == Shape::Slim {
            parts.region(Summary::default());
            parts.region(AsideBar::default());
            return parts.region(ItemList::default());
        }
        let is_crowded = metrics.is_narrow() || has_many_items;
        if is_crowded {
            parts.region(AsideBar::default());
        }
        parts.node(row(metrics.pick(24.0, 10.0)), |parts| {
            parts.region(Summary::default());
            if !is_crowded {
                parts.region(AsideBar::default());
            }
            parts.region(ItemList::default());
        });
    });
}

pub(super) fn stage(parts: &mut Parts) {
    let (metrics, is_slim) = (parts.metrics, parts.metrics.shape == Shape::Slim);
    parts.region(Scene::default());
    let foot = Node {
        justify_content: JustifyContent::End,
        padding: UiRect::all(px(metrics.pick(22, 12))),
        ..covering(column(AlignItems::Stretch))
    };
    parts.node((foot, Depth::Dialog.z()), |parts| {
        let line = if is_slim { column(AlignItems::Stretch) } else { centred(row(0.0)) };
        parts.node((line, Rises), |parts| parts.region(ItemList::default()));
    });
    parts.region(NoticeStack);
}
