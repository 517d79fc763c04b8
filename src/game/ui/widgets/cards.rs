//! An item as a level's card.

use accesskit::Role;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::accessible::Accessible;
use super::nodes::{centred, column, filling, icon, rating_icons, rounded, row, sized};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::text::{TextStyle, text};
use crate::game::platform::Clock;
use crate::game::ui::targets::Clickable;
use crate::game::ui::{Card, CardStatus, Icon, Item};
use crate::store::Rating;
use crate::store::settings::Action;
use crate::text::{Phrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ThumbnailRoom>()
        .add_systems(Update, show.in_set(WidgetSystems::Items))
        .add_systems(PostUpdate, measure.after(UiSystems::Layout));
}

/// The room that a card has for its picture, in physical pixels.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ThumbnailRoom(pub UVec2);

#[derive(Component)]
struct PictureFrame;

#[derive(Component, Clone, PartialEq)]
pub(super) struct CardWidget {
    index: usize,
    card: Card,
    label: Phrase,
    best: Phrase,
    note: Phrase,
    is_focused: bool,
}

impl CardWidget {
    pub(crate) fn new(index: usize, item: &Item, card: &Card, is_focused: bool) -> Self {
        let (label, best, note) = (item.label.clone(), item.detail.clone(), item.note.clone());
        Self { index, card: card.clone(), label, best, note, is_focused }
    }
}

fn show(cards: Query<(Entity, Ref<CardWidget>)>, mut widgets: Widgets) {
    for (entity, widget) in &cards {
        widgets.update(entity, widget.is_changed(), |parts| {
            let colours = parts.colours;
            let accessible = Accessible::new(Role::Button, parts.say(&widget.label));
            parts.own((
                Node { border: UiRect::all(px(1)), ..rounded(12.0, column(AlignItems::Stretch)) },
                BackgroundColor(if widget.is_focused { colours.raised } else { colours.panel }),
                BorderColor::all(colours.line),
                Clickable::Item(widget.index, Action::Confirm),
                Pickable::default(),
                Accessible { description: parts.say(&widget.note), ..accessible },
            ));
            picture(parts, &widget.card);
            match widget.card.status {
                CardStatus::Line { is_pinned } => line_caption(parts, &widget, is_pinned),
                _ => caption(parts, &widget.card, &parts.say(&widget.best)),
            }
        });
    }
}

fn picture(parts: &mut Parts, card: &Card) {
    let frame = Node {
        margin: UiRect::horizontal(px(11)).with_top(px(10)),
        row_gap: px(6),
        ..filling(centred(column(AlignItems::Center)))
    };
    parts.node((frame, PictureFrame), |parts| {
        if let Some((image, pixels)) = &card.thumbnail {
            let size = *pixels / parts.metrics.pixels;
            parts.leaf((ImageNode::new(image.clone()), sized(size.x, size.y)));
        } else if card.status == CardStatus::Unplayable {
            parts.leaf(icon(parts, Icon::Warning, 40.0, parts.colours.bad));
            parts.widget(text(
                parts.say(&tr!("unplayable")),
                TextStyle::Small,
                parts.colours.muted,
            ));
        }
    });
}

fn caption(parts: &mut Parts, card: &Card, best: &str) {
    let colours = parts.colours;
    parts.node(Node { height: px(40), padding: UiRect::horizontal(px(13)), ..row(3.0) }, |parts| {
        parts.widget(text(card.number.to_string(), TextStyle::Label, colours.text));
        let middle = Node {
            padding: UiRect::left(px(7)),
            overflow: Overflow::clip_x(),
            ..filling(default())
        };
        parts.node(middle, |parts| {
            let best = if card.is_helped || card.is_in_progress || parts.metrics.is_phone() {
                ""
            } else {
                best
            };
            parts.widget(text(best, TextStyle::Small, colours.muted).within_lines(1));
        });
        if card.is_helped {
            parts.leaf(icon(parts, Icon::Helped, 19.0, colours.muted));
        }
        if card.is_in_progress {
            parts.leaf(icon(parts, Icon::Begun, 18.0, colours.accent));
        }
        let rating = match card.status {
            CardStatus::Solved(rating) => rating,
            _ if card.is_in_progress && parts.metrics.is_phone() => return,
            _ if card.is_in_progress => {
                let words = format!(" {}", parts.say(&tr!("in-progress")));
                return parts.widget(text(words, TextStyle::Small, colours.accent));
            }
            CardStatus::Unsolved { has_par: true } => Rating::Stars { own: 0, helped: 0 },
            _ => return,
        };
        for (sign, colour) in rating_icons(parts, rating) {
            parts.leaf(icon(parts, sign, 20.0, colour));
        }
        if card.has_medal {
            parts.leaf(icon(parts, Icon::Medal, 20.0, colours.good));
        }
    });
}

fn line_caption(parts: &mut Parts, widget: &CardWidget, is_pinned: bool) {
    let colours = parts.colours;
    parts.node(Node { height: px(52), padding: UiRect::horizontal(px(11)), ..row(3.0) }, |parts| {
        let names = Node { overflow: Overflow::clip_x(), ..filling(column(AlignItems::Start)) };
        parts.node(names, |parts| {
            let colour = if widget.card.is_in_progress { colours.accent } else { colours.text };
            parts.widget(text(parts.say(&widget.label), TextStyle::Small, colour).within_lines(1));
            parts.widget(
                text(parts.say(&widget.best), TextStyle::Small, colours.muted).within_lines(1),
            );
        });
        if widget.card.is_helped {
            parts.leaf(icon(parts, Icon::Helped, 19.0, colours.muted));
        }
        if is_pinned {
            parts.leaf(icon(parts, Icon::Star, 19.0, colours.accent));
        }
    });
}

fn measure(
    frames: Query<&ComputedNode, With<PictureFrame>>,
    mut room: ResMut<ThumbnailRoom>,
    mut clock: ResMut<Clock>,
) {
    // Rounding makes cards differ by a pixel, which is no reason to paint them all again.
    if let Some(least) = frames.iter().map(|frame| frame.size.as_uvec2()).reduce(UVec2::min)
        && least.chebyshev_distance(room.0) > 1
    {
        room.0 = least;
        clock.lay_out_again();
    }
}
