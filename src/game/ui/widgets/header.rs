//! The title of the page, its notices, and its figures.

use bevy::prelude::*;

use super::bars::tally;
use super::nodes::{column, filling, row};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::pills::NoticeStack;
use super::text::{TextStyle, text};
use crate::game::ui::metrics::{Metrics, Shape};
use crate::game::ui::notices::Notices;
use crate::game::ui::page::{CurrentPage, Header, Layout, Stat};

const TALLY_WIDTH: f32 = 230.0;
/// In the rail of a phone on its side, the figures give way to a strip, and to notices of more letters than this.
const LONG_NOTICE: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(WidgetSystems::Regions));
}

#[derive(Component, Default, PartialEq)]
pub(super) struct HeaderBar(Header);

fn show(
    bar: Single<(Entity, &mut HeaderBar)>,
    page: Res<CurrentPage>,
    notices: Res<Notices>,
    metrics: Res<Metrics>,
    mut widgets: Widgets,
) {
    let ((entity, mut bar), mut header) = (bar.into_inner(), page.header.clone());
    let letters: usize = notices
        .showing(metrics.shape)
        .map(|notice| notice.words(&widgets.style.language).len())
        .sum();
    if metrics.shape == Shape::Low && (letters > LONG_NOTICE || page.layout == Layout::Strip) {
        (header.stats, header.tally) = (Vec::new(), None);
    }
    bar.set_if_neq(HeaderBar(header));
    widgets.update(entity, bar.is_changed(), |parts| {
        let (header, shape) = (&bar.0, parts.metrics.shape);
        // Under a dialog the header is dimmed, and the dialog shows the notices.
        let notices = |parts: &mut Parts| {
            if !page.layout.is_dialog() {
                parts.region(NoticeStack);
            }
        };
        if shape == Shape::Roomy {
            parts.node(row(34.0), |parts| {
                names(parts, header);
                figures(parts, header);
            });
        } else {
            names(parts, header);
            let gaps = Node {
                column_gap: px(if shape == Shape::Slim { 26 } else { 14 }),
                row_gap: px(6),
                ..row(0.0)
            };
            parts.node(Node { flex_wrap: FlexWrap::Wrap, ..gaps }, |parts| figures(parts, header));
        }
        // The rail of a phone on its side has nothing beneath that a notice could move.
        let height = if shape == Shape::Low { auto() } else { px(parts.metrics.notice_room()) };
        parts.node(Node { height, flex_shrink: 0.0, ..column(AlignItems::Stretch) }, notices);
    });
}

fn names(parts: &mut Parts, header: &Header) {
    let (node, shape) =
        (Node { overflow: Overflow::clip_x(), ..column(AlignItems::Start) }, parts.metrics.shape);
    parts.node(
        if shape == Shape::Roomy { Node { min_width: px(170), ..filling(node) } } else { node },
        |parts| {
            let [name, place] =
                [&header.caption, &header.place].map(|words| parts.say(words).to_uppercase());
            let colours = parts.colours;
            let line = |words| text(words, TextStyle::Caption, colours.muted).within_lines(1);
            if shape == Shape::Low {
                parts.widget(line(name).within_lines(if place.is_empty() { 2 } else { 1 }));
                if !place.is_empty() {
                    parts.widget(line(place));
                }
            } else {
                let tail = if place.is_empty() { place } else { format!(" · {place}") };
                parts.widget(line(name).ending_in(tail));
            }
            let title = text(
                parts.say(&header.title),
                parts.metrics.pick(TextStyle::Heading, TextStyle::Subheading),
                colours.text,
            );
            parts.widget(title.within_lines(if shape == Shape::Low { 2 } else { 1 }));
        },
    );
}

fn figures(parts: &mut Parts, header: &Header) {
    for figure in &header.stats {
        stat(parts, figure);
    }
    if let Some(counts) = header.tally {
        tally(parts, counts, parts.metrics.pick(TALLY_WIDTH, 176.0));
    }
}

fn stat(parts: &mut Parts, Stat { label, value, aside }: &Stat) {
    let (colours, large) =
        (parts.colours, parts.metrics.pick(TextStyle::Heading, TextStyle::Subheading));
    let [label, aside] = [label, aside].map(|words| parts.say(words));
    // Room for a second digit, so that the header does not shift at the tenth move.
    let spare = if *value < 10 { large.size() * 0.66 } else { 0.0 };
    let line = Node { align_items: AlignItems::End, padding: UiRect::right(px(spare)), ..row(7.0) };
    parts.node(
        Node { min_width: px(70), flex_shrink: 0.0, ..column(AlignItems::Start) },
        |parts| {
            parts.widget(text(label.to_uppercase(), TextStyle::Caption, colours.muted));
            parts.node(line, |parts| {
                parts.widget(text(value.to_string(), large, colours.text));
                parts.node(Node { margin: UiRect::bottom(px(4)), ..default() }, |parts| {
                    parts.widget(text(
                        aside,
                        parts.metrics.pick(TextStyle::Body, TextStyle::Small),
                        colours.muted,
                    ));
                });
            });
        },
    );
}
