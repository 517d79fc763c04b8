//! Items as rows and as buttons.

use bevy::prelude::*;

use super::brush::{Brush, Parent, Type, centred, column, rounded, row, sized, text};
use super::{Clickable, FocusTarget};
use crate::game::ui::text_width::width;
use crate::game::ui::{Icon, Item, Layout, Metrics, Page, Value, shorten};
use crate::store::settings::{Action, Device};

const PADDING: f32 = 18.0;
const TALLY_WIDTH: f32 = 200.0;
const KEYS_WIDTH: f32 = 290.0;
const BUTTONS_WIDTH: f32 = 80.0;

impl Brush<'_> {
    pub fn rows(&self, parent: Parent, page: &Page) {
        let is_sheet = page.layout.is_sheet();
        let gap = if page.layout == Layout::Dialog { 2.0 } else { 6.0 };
        for (item, index) in page.items.iter().zip(page.first..) {
            let is_panel = page.layout == Layout::Panel;
            let node = Node {
                height: px(Metrics::row_height(page.layout) - gap),
                margin: UiRect::vertical(px(gap / 2.0)),
                padding: UiRect::horizontal(px(PADDING)),
                flex_grow: if is_panel { 1.0 } else { 0.0 },
                ..rounded(12.0, centred(row(14.0)))
            };
            let fill = match page.layout {
                _ if index == page.focus => self.colours.raised,
                Layout::Dialog => Color::NONE,
                Layout::Panel => self.colours.raised.with_alpha(0.35),
                _ => self.colours.panel,
            };
            let mut spawned = parent.spawn((
                node,
                BackgroundColor(fill),
                Clickable::Item(index, Action::Confirm),
            ));
            spawned.insert_if(FocusTarget, || index == page.focus).with_children(|line| {
                if let Some(icon) = item.icon {
                    line.spawn(self.icon(
                        icon,
                        24.0,
                        if icon == Icon::Warning { self.colours.bad } else { self.colours.muted },
                    ));
                }
                let room = self.metrics.width(page.layout)
                    - 2.0 * PADDING
                    - value_width(&item.value)
                    - item.icon.map_or(0.0, |_| 38.0);
                self.names(line, item, room, is_sheet);
                self.value(line, &item.value, index);
            });
        }
    }

    fn names(&self, parent: Parent, item: &Item, room: f32, fills: bool) {
        let node = Node {
            flex_grow: if fills { 1.0 } else { 0.0 },
            min_width: px(0),
            overflow: Overflow::clip_x(),
            ..column(AlignItems::Start)
        };
        parent.spawn(node).with_children(|names| {
            names.spawn(text(
                shorten(&item.label, room / Type::Label.size()),
                Type::Label,
                self.colours.text,
            ));
            if !item.detail.is_empty() {
                names.spawn(text(
                    shorten(&item.detail, room / Type::Small.size()),
                    Type::Small,
                    self.colours.muted,
                ));
            }
        });
    }

    fn value(&self, parent: Parent, value: &Value, index: usize) {
        match value {
            Value::None | Value::Card(_) => {}
            Value::Text(words) => {
                parent.spawn(text(words, Type::Body, self.colours.muted));
            }
            Value::Toggle(is_on) => self.toggle(parent, *is_on),
            Value::Choice(words) => self.stepper(parent, index, words, None),
            Value::Slider { fraction, text: words } => {
                self.stepper(parent, index, words, Some(*fraction))
            }
            Value::Tally(tally) => self.tally(parent, *tally, TALLY_WIDTH),
            Value::Controls(action) => {
                for (device, width, most) in
                    [(Device::Keyboard, KEYS_WIDTH, 3), (Device::Pad, BUTTONS_WIDTH, 1)]
                {
                    parent
                        .spawn(Node {
                            width: px(width),
                            justify_content: JustifyContent::End,
                            ..row(6.0)
                        })
                        .with_children(|cell| {
                            for control in self.controls(*action, device).take(most) {
                                self.control(cell, control);
                            }
                        });
                }
            }
        }
    }

    fn toggle(&self, parent: Parent, is_on: bool) {
        let (words, side, fill, knob) = match is_on {
            true => ("On", JustifyContent::End, self.colours.good, self.colours.backdrop),
            false => ("Off", JustifyContent::Start, self.colours.line, self.colours.text),
        };
        let track = Node {
            padding: UiRect::all(px(3)),
            justify_content: side,
            ..rounded(13.0, sized(48.0, 26.0))
        };
        parent.spawn(text(words, Type::Body, self.colours.text));
        parent.spawn((
            track,
            BackgroundColor(fill),
            children![(rounded(10.0, sized(20.0, 20.0)), BackgroundColor(knob))],
        ));
    }

    fn stepper(&self, parent: Parent, index: usize, words: &str, fraction: Option<f32>) {
        let arrow = |icon, action| {
            (
                centred(sized(30.0, 40.0)),
                Clickable::Item(index, action),
                children![self.icon(icon, 18.0, self.colours.muted)],
            )
        };
        if fraction.is_some() {
            parent.spawn(text(words, Type::Body, self.colours.text));
        }
        parent.spawn(Node { margin: UiRect::right(px(-8)), ..row(2.0) }).with_children(|stepper| {
            stepper.spawn(arrow(Icon::Left, Action::Left));
            let mut middle = stepper.spawn(centred(sized(170.0, 30.0)));
            match fraction {
                Some(fraction) => middle.with_child(self.bar(fraction, 170.0, self.colours.good)),
                None => {
                    middle.with_child(text(shorten(words, 10.0), Type::Body, self.colours.text))
                }
            };
            stepper.spawn(arrow(Icon::Right, Action::Right));
        });
    }
}

fn value_width(value: &Value) -> f32 {
    match value {
        Value::None | Value::Card(_) => 0.0,
        Value::Text(words) => width(words) * Type::Body.size() + 14.0,
        Value::Toggle(_) => 110.0,
        Value::Choice(_) => 240.0,
        Value::Slider { .. } => 330.0,
        Value::Tally(_) => TALLY_WIDTH + 24.0,
        Value::Controls(_) => KEYS_WIDTH + BUTTONS_WIDTH,
    }
}
