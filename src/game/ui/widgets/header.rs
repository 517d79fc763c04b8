//! The title of the page, its notices, and its figures.

use bevy::prelude::*;

use super::bars::tally;
use super::nodes::{column, filling, row};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::pills::NoticeStack;
use super::text::{TextStyle, text};
use crate::game::ui::page::{CurrentPage, Header, Stat};

const TALLY_WIDTH: f32 = 230.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(WidgetSystems::Regions));
}

#[derive(Component, Default, PartialEq)]
pub(super) struct HeaderBar(Header);

fn show(bar: Single<(Entity, &mut HeaderBar)>, page: Res<CurrentPage>, mut widgets: Widgets) {
    let (entity, mut bar) = bar.into_inner();
    bar.set_if_neq(HeaderBar(page.header.clone()));
    widgets.update(entity, bar.is_changed(), |parts| {
        let header = &bar.0;
        let names = Node { overflow: Overflow::clip_x(), ..filling(column(AlignItems::Start)) };
        parts.node(names, |parts| {
            // The end of the caption is the level's number, which matters more than the pack's name.
            let caption = header.caption.to_uppercase();
            let (name, place) = caption.split_at(caption.rfind(" · ").unwrap_or(caption.len()));
            let caption = text(name, TextStyle::Caption, parts.colours.muted);
            parts.widget(caption.within_lines(1).ending_in(place.to_owned()));
            parts.widget(
                text(&header.title, TextStyle::Heading, parts.colours.text).within_lines(1),
            );
        });
        // Under a dialog the header is dimmed, and the dialog shows the notices.
        if !page.layout.is_dialog() {
            parts.region(NoticeStack);
        }
        for figure in &header.stats {
            stat(parts, figure);
        }
        if let Some(counts) = header.tally {
            tally(parts, counts, TALLY_WIDTH);
        }
    });
}

fn stat(parts: &mut Parts, Stat { label, value, aside }: &Stat) {
    let colours = parts.colours;
    // Room for a second digit, so that the header does not shift at the tenth move.
    let spare = if value.len() == 1 { TextStyle::Heading.size() * 0.66 } else { 0.0 };
    let line = Node { align_items: AlignItems::End, padding: UiRect::right(px(spare)), ..row(7.0) };
    parts.node(
        Node { min_width: px(70), flex_shrink: 0.0, ..column(AlignItems::Start) },
        |parts| {
            parts.widget(text(label.to_uppercase(), TextStyle::Caption, colours.muted));
            parts.node(line, |parts| {
                parts.widget(text(value, TextStyle::Heading, colours.text));
                parts.node(Node { margin: UiRect::bottom(px(4)), ..default() }, |parts| {
                    parts.widget(text(aside, TextStyle::Body, colours.muted));
                });
            });
        },
    );
}
