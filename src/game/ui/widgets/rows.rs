//! An item as a row of a list, or as a button.

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::bars::{slider, tally};
use super::keycap::{controls, keycap};
use super::nodes::{centred, column, covering, filling, icon, rounded, row, sized};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::text::{TextStyle, text};
use crate::game::ui::metrics::Shape;
use crate::game::ui::page::Layout;
use crate::game::ui::targets::{Clickable, Slides};
use crate::game::ui::{Icon, Item, Metrics, Value};
use crate::store::settings::{Action, Device};
use crate::text::{Phrase, ToPhrase, tr};

const TALLY_WIDTH: f32 = 200.0;
const KEYS_WIDTH: f32 = 290.0;
const BUTTONS_WIDTH: f32 = 80.0;
const STEPPER_WIDTH: f32 = 170.0;
const PHONE_STEPPER_WIDTH: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(WidgetSystems::Items));
}

/// From the top of one row to the top of the next.
pub(in crate::game::ui) fn row_height(layout: Layout, metrics: Metrics) -> f32 {
    match layout {
        Layout::DetailedSheet => metrics.pick(68.0, 74.0),
        Layout::Dialog => metrics.pick(40.0, 46.0),
        Layout::Sheet => metrics.pick(50.0, 54.0),
        _ => 50.0,
    }
}

pub(super) fn row_gap(layout: Layout) -> f32 {
    if layout == Layout::Dialog { 2.0 } else { 6.0 }
}

#[derive(Component, Clone, PartialEq)]
pub(super) struct Row {
    pub index: usize,
    label: Phrase,
    icon: Option<Icon>,
    detail: Phrase,
    value: Value,
    is_button: bool,
    layout: Layout,
    is_focused: bool,
}

impl Row {
    pub(crate) fn new(index: usize, item: &Item, layout: Layout, is_focused: bool) -> Self {
        Self {
            index,
            label: item.label.clone(),
            icon: item.icon,
            detail: item.detail.clone(),
            value: item.value.clone(),
            is_button: item.offers(Action::Confirm),
            layout,
            is_focused,
        }
    }

    fn node(&self, metrics: Metrics) -> Node {
        let sides = match self.layout {
            Layout::Keyboard => 0,
            Layout::Panel => 10,
            _ => metrics.pick(18, 12),
        };
        Node {
            height: px(row_height(self.layout, metrics) - row_gap(self.layout)),
            min_width: px(if self.layout == Layout::Panel && metrics.shape == Shape::Slim {
                130
            } else {
                0
            }),
            padding: UiRect::horizontal(px(sides)),
            flex_grow: if self.layout == Layout::Panel { 1.0 } else { 0.0 },
            ..rounded(12.0, centred(row(metrics.pick(14.0, 8.0))))
        }
    }

    fn accessible(&self, parts: &Parts) -> Accessible {
        let plain = if self.is_button { Role::Button } else { Role::ListItem };
        let (role, value, is_on) = match &self.value {
            Value::Toggle(is_on) => (Role::Switch, Phrase::NONE, Some(*is_on)),
            Value::Choice(words) | Value::Slider(_, words) => {
                (Role::SpinButton, words.clone(), None)
            }
            Value::Text(words) => (plain, words.clone(), None),
            Value::Score(score) => (plain, score.to_phrase(), None),
            _ => (plain, Phrase::NONE, None),
        };
        let [name, value, description] =
            [&self.label, &value, &self.detail].map(|words| parts.say(words));
        Accessible { role, name, value, description, is_on }
    }
}

fn show(rows: Query<(Entity, Ref<Row>)>, mut widgets: Widgets) {
    for (entity, row) in &rows {
        widgets.update(entity, row.is_changed(), |parts| {
            let colours = parts.colours;
            let fill = match row.layout {
                _ if row.is_focused => colours.raised,
                Layout::Dialog => Color::NONE,
                Layout::Panel | Layout::Keyboard => colours.raised.with_alpha(0.35),
                _ => colours.panel,
            };
            let clickable = (Clickable::Item(row.index, Action::Confirm), Pickable::default());
            parts.own((
                row.node(parts.metrics),
                BackgroundColor(fill),
                clickable,
                row.accessible(parts),
            ));
            if let Some(sign) = row.icon {
                let colour = if sign == Icon::Warning { colours.bad } else { colours.muted };
                parts.leaf(icon(parts, sign, 24.0, colour));
            }
            names(parts, &row);
            value(parts, &row);
        });
    }
}

fn names(parts: &mut Parts, row: &Row) {
    let (metrics, has_value) = (parts.metrics, row.value != Value::None && row.detail.is_empty());
    let style =
        if has_value { metrics.pick(TextStyle::Label, TextStyle::Body) } else { TextStyle::Label };
    let label = text(parts.say(&row.label), style, parts.colours.text);
    if !row.layout.is_sheet() {
        return parts.widget(label);
    }
    parts.node(
        Node { overflow: Overflow::clip_x(), ..filling(column(AlignItems::Start)) },
        |parts| {
            parts.widget(label.within_lines(if has_value { metrics.pick(1, 2) } else { 1 }));
            if !row.detail.is_empty() {
                parts.widget(
                    text(parts.say(&row.detail), TextStyle::Small, parts.colours.muted)
                        .within_lines(metrics.pick(1, 2)),
                );
            }
        },
    );
}

fn value(parts: &mut Parts, Row { index, label, value, .. }: &Row) {
    let (colours, is_phone) = (parts.colours, parts.metrics.is_phone());
    match value {
        // Other widgets show these.
        Value::Card(_) | Value::Day(_) | Value::MapWorld(_) | Value::Poster(_) | Value::Badge => {}
        Value::None => {}
        Value::Score(score) if is_phone => {
            let lines = [tr!("moves", moves = score.moves), tr!("pushes", pushes = score.pushes)];
            parts.widget(text(
                lines.map(|line| parts.say(&line)).join("\n"),
                TextStyle::Small,
                colours.muted,
            ))
        }
        Value::Score(score) => {
            parts.widget(text(parts.say(&score.to_phrase()), TextStyle::Body, colours.muted))
        }
        Value::Text(words) => parts.widget(text(
            parts.say(words),
            parts.metrics.pick(TextStyle::Body, TextStyle::Small),
            colours.muted,
        )),
        Value::Toggle(is_on) => toggle(parts, *is_on),
        Value::Choice(words) if is_phone => stepper(parts, *index, |parts| {
            parts.node(centred(sized(PHONE_STEPPER_WIDTH, 44.0)), |parts| {
                parts.widget(
                    text(parts.say(words), TextStyle::Small, colours.text)
                        .within_lines(2)
                        .centred(),
                );
            });
        }),
        Value::Choice(words) => stepper(parts, *index, |parts| {
            parts.node(centred(sized(STEPPER_WIDTH, 30.0)), |parts| {
                parts.widget(text(parts.say(words), TextStyle::Body, colours.text).within_lines(1));
            });
        }),
        Value::Slider(notches, words) if is_phone => stepper(parts, *index, |parts| {
            parts.node(Node { top: px(2), ..default() }, |parts| {
                slider(
                    parts,
                    &parts.say(label),
                    Slides::Item(*index),
                    *notches,
                    PHONE_STEPPER_WIDTH,
                );
                parts.node(Node { top: px(-2), ..covering(column(AlignItems::Center)) }, |parts| {
                    parts.widget(text(parts.say(words), TextStyle::Small, colours.text));
                });
            });
        }),
        Value::Slider(notches, words) => {
            parts.widget(text(parts.say(words), TextStyle::Body, colours.text));
            stepper(parts, *index, |parts| {
                slider(parts, &parts.say(label), Slides::Item(*index), *notches, STEPPER_WIDTH);
            });
        }
        Value::Tally(counts) => tally(parts, *counts, parts.metrics.pick(TALLY_WIDTH, 96.0)),
        Value::Controls(action) if is_phone => {
            bound_controls(parts, *action, Device::Keyboard, 96.0, 1);
            bound_controls(parts, *action, Device::Pad, 44.0, 1);
        }
        Value::Controls(action) => {
            bound_controls(parts, *action, Device::Keyboard, KEYS_WIDTH, 3);
            bound_controls(parts, *action, Device::Pad, BUTTONS_WIDTH, 1);
        }
    }
}

fn bound_controls(parts: &mut Parts, action: Action, device: Device, width: f32, most: usize) {
    parts.node(
        Node { width: px(width), justify_content: JustifyContent::End, ..row(6.0) },
        |parts| {
            let mut shown = controls(parts.style, action, device);
            // A button of the mouse stands among the keys, where there is room for several.
            let mut clicks = controls(parts.style, action, Device::Mouse).into_iter();
            let click = if most > 1 { clicks.next() } else { None };
            shown.truncate(most - click.iter().len());
            for control in shown.iter().chain(&click) {
                keycap(parts, control);
            }
        },
    );
}

fn toggle(parts: &mut Parts, is_on: bool) {
    let colours = parts.colours;
    let (words, justify_content, fill, knob) = match is_on {
        true => (tr!("widget-on"), JustifyContent::End, colours.good, colours.backdrop),
        false => (tr!("widget-off"), JustifyContent::Start, colours.line, colours.text),
    };
    let track =
        Node { padding: UiRect::all(px(3)), justify_content, ..rounded(13.0, sized(48.0, 26.0)) };
    parts.widget(text(parts.say(&words), TextStyle::Body, colours.text));
    parts.node((track, BackgroundColor(fill)), |parts| {
        parts.leaf((rounded(10.0, sized(20.0, 20.0)), BackgroundColor(knob)));
    });
}

/// Arrows on either side of a value.
fn stepper(parts: &mut Parts, index: usize, middle: impl FnOnce(&mut Parts)) {
    let arrow = |parts: &mut Parts, sign, action, name| {
        let clickable = (Clickable::Item(index, action), Pickable::default());
        let button = (
            centred(sized(parts.metrics.pick(30.0, 44.0), 44.0)),
            clickable,
            Accessible::new(Role::Button, parts.say(&name)),
        );
        parts.node(button, |parts| parts.leaf(icon(parts, sign, 18.0, parts.colours.muted)));
    };
    parts.node(Node { margin: UiRect::right(px(-8)), ..row(2.0) }, |parts| {
        arrow(parts, Icon::Left, Action::Left, tr!("less"));
        middle(parts);
        arrow(parts, Icon::Right, Action::Right, tr!("more"));
    });
}
