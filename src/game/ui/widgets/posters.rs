//! A few items as pictures: side by side where there is room, and else one below the other.

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::collage::stamps;
use super::nodes::{centred, column, filling, rounded, row, sized};
use super::parts::Parts;
use super::text::{TextStyle, text};
use crate::game::ui::metrics::Shape;
use crate::game::ui::targets::Clickable;
use crate::game::ui::{Collage, Item};
use crate::store::settings::Action;
use crate::text::Phrase;

#[derive(Clone, PartialEq)]
pub(super) struct Poster {
    label: Phrase,
    detail: Phrase,
    picture: Collage,
    is_button: bool,
}

impl Poster {
    pub(super) fn new(item: &Item, picture: &Collage) -> Self {
        let (label, detail) = (item.label.clone(), item.detail.clone());
        Self { label, detail, picture: picture.clone(), is_button: item.offers(Action::Confirm) }
    }
}

pub(super) fn show(parts: &mut Parts, posters: &[Poster], focus: usize) {
    let (metrics, count) = (parts.metrics, posters.len() as f32);
    let (room, is_wide) = (metrics.map_room(), metrics.has_wide_gallery());
    let gap = if is_wide { 14.0 } else { 6.0 };
    let size = match is_wide {
        true => Vec2::new(((room.x + gap) / count - gap).min(280.0), room.y.min(380.0)),
        false => Vec2::new(room.x.min(640.0), ((room.y + gap) / count - gap).min(130.0)),
    };
    let flow = match is_wide {
        true => Node { align_items: AlignItems::Stretch, ..row(gap) },
        false => Node { row_gap: px(gap), ..column(AlignItems::Center) },
    };
    parts.own(Node { flex_grow: 1.0, ..centred(row(0.0)) });
    parts.node((flow, Accessible::new(Role::List, "")), |parts| {
        for (index, poster) in posters.iter().enumerate() {
            card(parts, poster, index, size, index == focus);
        }
    });
}

fn card(parts: &mut Parts, poster: &Poster, index: usize, size: Vec2, is_focused: bool) {
    let role = if poster.is_button { Role::Button } else { Role::ListItem };
    let accessible = Accessible::new(role, parts.say(&poster.label));
    let inside = match parts.metrics.has_wide_gallery() {
        true => Node {
            width: px(size.x),
            padding: UiRect::axes(px(10), px(22)),
            row_gap: px(14),
            ..column(AlignItems::Center)
        },
        false => Node {
            width: px(size.x),
            height: px(size.y),
            padding: UiRect::horizontal(px(8)),
            ..row(10.0)
        },
    };
    let card = (
        rounded(12.0, inside),
        BackgroundColor(if is_focused { parts.colours.raised } else { parts.colours.panel }),
        Clickable::Item(index, Action::Confirm),
        Pickable::default(),
        Accessible { description: parts.say(&poster.detail), ..accessible },
    );
    parts.node(card, |parts| fill(parts, poster, size));
}

fn fill(parts: &mut Parts, poster: &Poster, size: Vec2) {
    let (colours, metrics, is_wide) =
        (parts.colours, parts.metrics, parts.metrics.has_wide_gallery());
    let room = if is_wide { size - 20.0 } else { Vec2::new(size.x / 3.0, size.y - 4.0) };
    let scale = (room / Collage::POSTER).min_element();
    let picture = Collage::POSTER * scale;
    parts.node(sized(picture.x, picture.y), |parts| stamps(parts, &poster.picture, scale));

    let is_roomy = metrics.shape == Shape::Roomy && is_wide && size.x > 200.0;
    let [large, small] = if is_roomy {
        [TextStyle::Subheading, TextStyle::Body]
    } else {
        [TextStyle::Label, TextStyle::Small]
    };
    let room = if is_wide { size.y - picture.y - 90.0 } else { size.y - 26.0 };
    let label = text(parts.say(&poster.label), large, colours.text).within_lines(1);
    let detail = text(parts.say(&poster.detail), small, colours.muted)
        .within_lines(((room / (small.size() * 1.2)) as usize).max(1));
    let words = match is_wide {
        true => Node { width: percent(100), row_gap: px(4), ..column(AlignItems::Center) },
        false => filling(column(AlignItems::Start)),
    };
    parts.node(words, |parts| {
        for line in [label, detail] {
            parts.widget(if is_wide { line.centred() } else { line });
        }
    });
}
