//! What stands above the items of a page, or in the strip beneath the board.

use bevy::prelude::*;

use super::bars::replay_bar;
use super::field::text_field;
use super::nodes::{backed, backing, centred, column, icon, rounded, row, sized};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::text::{TextStyle, text};
use crate::game::ui::Icon;
use crate::game::ui::metrics::Shape;
use crate::game::ui::page::{Block, CurrentPage, Layout};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(WidgetSystems::Regions));
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Blocks(Vec<Block>);

fn show(blocks: Single<(Entity, &mut Blocks)>, page: Res<CurrentPage>, mut widgets: Widgets) {
    let (entity, mut blocks) = blocks.into_inner();
    blocks.set_if_neq(Blocks(page.blocks.clone()));
    widgets.update(entity, blocks.is_changed(), |parts| {
        let (is_strip, is_low) = (page.layout == Layout::Board, parts.metrics.shape == Shape::Low);
        parts.own(Node { width: percent(100), flex_shrink: 0.0, ..column(AlignItems::Stretch) });
        for block in &blocks.0 {
            let margin = UiRect::bottom(px(if is_strip {
                0
            } else if is_low {
                6
            } else {
                14
            }));
            let line = Node { margin, ..centred(row(12.0)) };
            match block {
                Block::Text(_) if is_strip => parts.node(line, |parts| {
                    let tip = Node { min_width: px(0), min_height: px(32), ..centred(default()) };
                    parts.node((backed(tip, 10.0), backing(parts)), |parts| {
                        show_block(parts, block, parts.metrics.pick(1, 3));
                    });
                }),
                Block::Playback { .. } => {
                    parts.node((backed(line, 10.0), backing(parts)), |parts| {
                        show_block(parts, block, 1);
                    })
                }
                _ => parts.node(line, |parts| show_block(parts, block, 6)),
            }
        }
    });
}

fn show_block(parts: &mut Parts, block: &Block, most_lines: usize) {
    let (colours, metrics) = (parts.colours, parts.metrics);
    match block {
        Block::Heading(words) => {
            parts.widget(
                text(
                    parts.say(words),
                    metrics.pick(TextStyle::Heading, TextStyle::Subheading),
                    colours.text,
                )
                .within_lines(metrics.pick(1, 2))
                .centred(),
            );
        }
        Block::Text(words) => {
            parts.widget(
                text(
                    parts.say(words),
                    metrics.pick(TextStyle::Body, TextStyle::Small),
                    colours.muted,
                )
                .within_lines(most_lines)
                .centred(),
            );
        }
        Block::Table(rows) => table(parts, rows),
        Block::Picture(picture, height) => {
            parts.node(centred(Node { height: px(*height), ..default() }), |parts| {
                if let Some((image, pixels)) = picture {
                    let size = *pixels / metrics.pixels;
                    parts.leaf((ImageNode::new(image.clone()), sized(size.x, size.y)));
                }
            });
        }
        Block::Palette(groups) => super::palette::show(parts, groups),
        Block::Busy(beats) => dots(parts, *beats),
        Block::Playback { is_playing, moves, text: speed, marks, ticks } => {
            let sign = if *is_playing { Icon::Play } else { Icon::Pause };
            parts.leaf(icon(parts, sign, 22.0, colours.text));
            replay_bar(parts, *moves, marks, ticks);
            parts.node(
                Node { width: px(metrics.pick(190, 84)), flex_shrink: 0.0, ..default() },
                |parts| {
                    parts.widget(
                        text(
                            parts.say(speed),
                            metrics.pick(TextStyle::Body, TextStyle::Small),
                            colours.text,
                        )
                        .within_lines(2),
                    );
                },
            );
        }
        Block::TextField { name, before, composing, after } => {
            text_field(parts, &parts.say(name), [before, composing, after].map(String::as_str))
        }
    }
}

fn dots(parts: &mut Parts, beats: usize) {
    const DOTS: usize = 6;
    for dot in 0..DOTS {
        let colour = if dot == beats % DOTS { parts.colours.accent } else { parts.colours.line };
        parts.leaf((rounded(4.0, sized(16.0, 16.0)), BackgroundColor(colour)));
    }
}

fn table(parts: &mut Parts, rows: &[Vec<Phrase>]) {
    let columns = rows.first().map_or(1, Vec::len) as u16;
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::auto(columns),
        column_gap: px(match (parts.metrics.shape, columns) {
            (Shape::Slim, 5..) => 8,
            (Shape::Slim, _) => 26,
            _ => 40,
        }),
        align_items: AlignItems::Center,
        justify_items: JustifyItems::Center,
        ..default()
    };
    parts.node(grid, |parts| {
        for (line, cells) in rows.iter().enumerate() {
            for (place, cell) in cells.iter().enumerate() {
                let cell = parts.say(cell);
                parts.widget(match (line, place) {
                    // Each word on a line of its own, so that five columns fit.
                    (0, _) | (_, 0) if parts.metrics.shape == Shape::Slim => {
                        text(cell.replace(' ', "\n"), TextStyle::Small, parts.colours.muted)
                            .centred()
                    }
                    (0, _) | (_, 0) => {
                        text(cell.to_uppercase(), TextStyle::Caption, parts.colours.muted)
                    }
                    (_, 1) => text(
                        cell,
                        parts.metrics.pick(TextStyle::Heading, TextStyle::Subheading),
                        parts.colours.text,
                    ),
                    _ => text(cell, TextStyle::Label, parts.colours.muted),
                });
            }
        }
    });
}
