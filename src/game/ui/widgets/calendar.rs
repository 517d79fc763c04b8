//! Six weeks of days.

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::nodes::{centred, column, filling, icon, rating_icons, rounded, row};
use super::parts::Parts;
use super::text::{TextStyle, text};
use crate::game::ui::item::{DayCell, Value};
use crate::game::ui::targets::Clickable;
use crate::store::settings::Action;
use crate::text::{Phrase, short_weekdays};

pub(super) fn show(parts: &mut Parts, days: &[(Phrase, Value)], focus: usize) {
    let gap = px(parts.metrics.pick(8, 3));
    parts.own(filling(Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(7, 1.0),
        grid_template_rows: vec![RepeatedGridTrack::auto(1), RepeatedGridTrack::flex(6, 1.0)],
        max_height: px(parts.metrics.pick(640, 480)),
        row_gap: gap,
        column_gap: gap,
        ..default()
    }));
    for (step, name) in (1_u8..).zip(short_weekdays()) {
        let heading = Node {
            justify_content: JustifyContent::End,
            row_gap: px(2),
            ..column(AlignItems::Center)
        };
        parts.node(heading, |parts| {
            parts.widget(text(parts.say(&name), TextStyle::Caption, parts.colours.muted));
            // Stairs, because each day is a step harder than the last.
            let stair = Node {
                width: percent(100),
                height: px(f32::from(step) * parts.metrics.pick(3.0, 2.0)),
                ..default()
            };
            parts.leaf((
                rounded(3.0, stair),
                BackgroundColor(
                    parts.colours.line.mix(&parts.colours.accent, f32::from(step) / 9.0),
                ),
            ));
        });
    }
    for (index, (name, value)) in days.iter().enumerate() {
        if let Value::Day(cell) = value {
            day(parts, &parts.say(name), *cell, index, index == focus);
        }
    }
}

fn day(parts: &mut Parts, name: &str, cell: DayCell, index: usize, is_focused: bool) {
    let (colours, metrics) = (parts.colours, parts.metrics);
    let fill = match (cell.rating, is_focused) {
        (Some(_), _) => colours.panel.mix(&colours.good, 0.22),
        (_, true) => colours.raised,
        _ => colours.panel.with_alpha(if cell.is_dimmed { 0.35 } else { 1.0 }),
    };
    let button = (
        Node { border: UiRect::all(px(2)), ..rounded(12.0, centred(column(AlignItems::Center))) },
        BackgroundColor(fill),
        BorderColor::all(if cell.is_today { colours.text } else { Color::NONE }),
        Clickable::Item(index, Action::Confirm),
        Pickable::default(),
        Accessible::new(Role::Button, name),
    );
    parts.node(button, |parts| {
        let colour = if cell.is_dimmed { colours.muted.with_alpha(0.6) } else { colours.text };
        parts.widget(text(
            cell.number.to_string(),
            metrics.pick(TextStyle::Label, TextStyle::Body),
            colour,
        ));
        parts.node(row(0.0), |parts| {
            for (sign, colour) in
                cell.rating.map(|rating| rating_icons(parts, rating)).unwrap_or_default()
            {
                parts.leaf(icon(parts, sign, metrics.pick(17.0, 12.0), colour));
            }
        });
    });
}
