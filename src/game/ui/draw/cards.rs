//! Items as a grid of level cards.

use bevy::prelude::*;

use super::brush::{Brush, Parent, Type, centred, column, rounded, row, sized, text};
use super::{Clickable, FocusTarget};
use crate::game::ui::{Card, Icon, Metrics, Page, Standing, Value};
use crate::store::Rating;
use crate::store::settings::Action;

impl Brush<'_> {
    pub fn cards(&self, parent: Parent, page: &Page) {
        let (size, gap) = (self.metrics.card(), Metrics::CARD_GAP);
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::px(page.columns as u16, size.x),
            justify_content: JustifyContent::SpaceBetween,
            row_gap: px(gap),
            ..default()
        };
        parent.spawn(grid).with_children(|grid| {
            for (item, index) in page.items.iter().zip(page.first..) {
                let Value::Card(card) = &item.value else { continue };
                let is_focused = index == page.focus;
                let node = Node {
                    height: px(size.y),
                    border: UiRect::all(px(1)),
                    ..rounded(12.0, column(AlignItems::Stretch))
                };
                let fill = BackgroundColor(if is_focused {
                    self.colours.raised
                } else {
                    self.colours.panel
                });
                grid.spawn((
                    node,
                    fill,
                    BorderColor::all(self.colours.line),
                    Clickable::Item(index, Action::Confirm),
                ))
                .insert_if(FocusTarget, || is_focused)
                .with_children(|inside| {
                    self.picture(inside, card);
                    self.caption(inside, card, &item.detail);
                });
            }
            self.scrollbar(
                grid,
                page,
                (page.capacity / page.columns) as f32 * (size.y + gap) - gap,
            );
        });
    }

    fn picture(&self, parent: Parent, card: &Card) {
        parent
            .spawn(Node {
                flex_grow: 1.0,
                padding: UiRect::top(px(10)),
                row_gap: px(6),
                ..centred(column(AlignItems::Center))
            })
            .with_children(|frame| {
                if let Some((image, size)) = &card.thumbnail {
                    frame.spawn((ImageNode::new(image.clone()), sized(size.x, size.y)));
                } else if card.standing == Standing::Unplayable {
                    frame.spawn(self.icon(Icon::Warning, 40.0, self.colours.bad));
                    frame.spawn(text("Unplayable", Type::Small, self.colours.muted));
                }
            });
    }

    fn caption(&self, parent: Parent, card: &Card, best: &str) {
        let strip = Node {
            height: px(Metrics::CARD_FOOT),
            padding: UiRect::horizontal(px(13)),
            ..row(3.0)
        };
        parent.spawn(strip).with_children(|strip| {
            strip.spawn(text(card.number.to_string(), Type::Label, self.colours.text));
            let has_room = best.len() + 2 * card.number.to_string().len() <= 11
                && !card.is_helped
                && !card.is_in_progress;
            let middle = Node { flex_grow: 1.0, padding: UiRect::left(px(7)), ..default() };
            strip.spawn((
                middle,
                children![text(if has_room { best } else { "" }, Type::Small, self.colours.muted)],
            ));
            if card.is_helped {
                strip.spawn(self.icon(Icon::Helped, 19.0, self.colours.muted));
            }
            if card.is_in_progress {
                strip.spawn(self.icon(Icon::Begun, 18.0, self.colours.accent));
            }
            let rating = match card.standing {
                Standing::Solved(rating) => rating,
                _ if card.is_in_progress => {
                    strip.spawn(text(" In progress", Type::Small, self.colours.accent));
                    return;
                }
                Standing::Unsolved { has_par: true } => Rating::Stars(0),
                _ => return,
            };
            for (icon, colour) in self.marks(rating) {
                strip.spawn(self.icon(icon, 20.0, colour));
            }
        });
    }
}
