use bevy::prelude::*;

use super::brush::{Brush, Parent, Type, centred, paragraph, rounded, row, sized, text};
use super::transition::PopsIn;
use crate::game::ui::{Block, Icon, Layout, Page, shorten};
use crate::store::Rating;

impl Brush<'_> {
    pub fn blocks(&self, parent: Parent, page: &Page) {
        let width = self.metrics.width(page.layout);
        let is_strip = matches!(page.layout, Layout::Board | Layout::Transport);
        for block in &page.blocks {
            let below = UiRect::bottom(px(if is_strip { 0.0 } else { 14.0 }));
            let node = Node { margin: below, max_width: px(width), ..centred(row(12.0)) };
            parent.spawn(node).with_children(|place| match block {
                Block::Heading(words) => {
                    place.spawn(text(
                        shorten(words, width / Type::Heading.size()),
                        Type::Heading,
                        self.colours.text,
                    ));
                }
                Block::Text(words) => {
                    let words = if is_strip {
                        shorten(words, 1.1 * width / Type::Body.size())
                    } else {
                        words.clone()
                    };
                    place.spawn(paragraph(words, Type::Body, self.colours.muted, Justify::Center));
                }
                Block::Status(icon, words) => self.pill(place, *icon, words),
                Block::Rating(rating) => self.large_rating(place, *rating),
                Block::Table(rows) => self.table(place, rows),
                Block::Tally(tally) => self.tally(place, *tally, width.min(320.0)),
                Block::Busy(beats) => self.dots(place, *beats),
                Block::Playback { is_playing, fraction, text: words } => {
                    place.spawn(self.icon(
                        if *is_playing { Icon::Play } else { Icon::Pause },
                        22.0,
                        self.colours.text,
                    ));
                    place.spawn(self.bar(
                        *fraction,
                        (width - 260.0).min(520.0),
                        self.colours.accent,
                    ));
                    place.spawn((
                        Node { width: px(190), ..default() },
                        children![text(words, Type::Body, self.colours.text)],
                    ));
                }
            });
        }
    }

    fn dots(&self, parent: Parent, beats: usize) {
        const DOTS: usize = 6;
        for dot in 0..DOTS {
            let colour = if dot == beats % DOTS { self.colours.accent } else { self.colours.line };
            parent.spawn((rounded(4.0, sized(16.0, 16.0)), BackgroundColor(colour)));
        }
    }

    fn large_rating(&self, parent: Parent, rating: Rating) {
        for ((icon, colour), order) in self.marks(rating).into_iter().zip(0..) {
            parent.spawn((
                self.icon(icon, if order == 1 { 70.0 } else { 56.0 }, colour),
                PopsIn(order),
            ));
        }
    }

    fn table(&self, parent: Parent, rows: &[Vec<String>]) {
        let columns = rows.first().map_or(1, Vec::len) as u16;
        let grid = Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::auto(columns),
            column_gap: px(40),
            align_items: AlignItems::Center,
            justify_items: JustifyItems::Center,
            ..default()
        };
        parent.spawn(grid).with_children(|grid| {
            for (cells, line) in rows.iter().zip(0..) {
                for (cell, place) in cells.iter().zip(0..) {
                    grid.spawn(match (line, place) {
                        (0, _) | (_, 0) => {
                            text(cell.to_uppercase(), Type::Kicker, self.colours.muted)
                        }
                        (_, 1) => text(cell.clone(), Type::Heading, self.colours.text),
                        _ => text(cell.clone(), Type::Label, self.colours.muted),
                    });
                }
            }
        });
    }
}
