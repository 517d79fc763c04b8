//! The large buttons of the title screen, of a win and of a scene.

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::keycap::{controls, keycap};
use super::nodes::{centred, column, filling, icon, rounded, row, sized};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::text::{TextStyle, text};
use crate::game::ui::metrics::Shape;
use crate::game::ui::page::Layout;
use crate::game::ui::targets::Clickable;
use crate::game::ui::{Icon, Item, Value};
use crate::store::settings::Action;
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(WidgetSystems::Items));
}

#[derive(Component, Clone, PartialEq)]
pub(super) struct LargeButton {
    index: usize,
    label: Phrase,
    detail: Phrase,
    icon: Option<Icon>,
    has_badge: bool,
    is_primary: bool,
    is_focused: bool,
    /// One below the other, and not side by side.
    is_stacked: bool,
}

impl LargeButton {
    pub(super) fn new(index: usize, item: &Item, layout: Layout, is_focused: bool) -> Self {
        Self {
            index,
            label: item.label.clone(),
            detail: item.detail.clone(),
            icon: item.icon,
            has_badge: item.value == Value::Badge,
            is_primary: item.is_primary,
            is_focused,
            is_stacked: layout == Layout::Title,
        }
    }
}

/// Fills in the list that holds them.
pub(super) fn list(parts: &mut Parts, buttons: &[LargeButton]) {
    parts.own(match (buttons.first().is_some_and(|first| first.is_stacked), parts.metrics.shape) {
        (true, shape) => Node {
            row_gap: px(if shape == Shape::Low { 5 } else { 9 }),
            ..column(AlignItems::Stretch)
        },
        (false, Shape::Slim) => Node { flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..row(8.0) },
        (false, _) => centred(row(10.0)),
    });
    for button in buttons {
        parts.widget(button.clone());
    }
}

fn show(buttons: Query<(Entity, Ref<LargeButton>)>, mut widgets: Widgets) {
    for (entity, button) in &buttons {
        widgets.update(entity, button.is_changed(), |parts| {
            let colours = parts.colours;
            let (fill, ink) = match (button.is_focused, button.is_stacked) {
                (true, _) => (colours.accent, colours.backdrop),
                (false, true) => (colours.panel, colours.text),
                (false, false) => (colours.raised, colours.text),
            };
            let accessible = Accessible::new(Role::Button, parts.say(&button.label));
            parts.own((
                BackgroundColor(fill),
                Clickable::Item(button.index, Action::Confirm),
                Pickable::default(),
                Accessible { description: parts.say(&button.detail), ..accessible },
            ));
            if button.is_stacked {
                stacked(parts, &button, ink)
            } else {
                in_a_row(parts, &button, ink)
            }
        });
    }
}

fn stacked(parts: &mut Parts, button: &LargeButton, ink: Color) {
    let (colours, is_low) = (parts.colours, parts.metrics.shape == Shape::Low);
    let (height, style) = match (button.is_primary, is_low) {
        (true, false) => (84, TextStyle::Heading),
        (true, true) => (68, TextStyle::Subheading),
        (false, _) => (52, TextStyle::Label),
    };
    parts.own(Node {
        height: px(height),
        padding: UiRect::horizontal(px(16)),
        ..rounded(12.0, row(13.0))
    });
    let lit = if button.is_focused { ink } else { colours.accent };
    let quiet = if button.is_focused || button.has_badge { lit } else { colours.muted };
    if let Some(sign) = button.icon {
        parts.leaf(icon(parts, sign, 26.0, if button.is_primary { lit } else { quiet }));
    }
    parts.node(
        Node { overflow: Overflow::clip_x(), ..filling(column(AlignItems::Start)) },
        |parts| {
            parts.widget(text(parts.say(&button.label), style, ink).within_lines(1));
            if !button.detail.is_empty() {
                parts.widget(
                    text(parts.say(&button.detail), TextStyle::Small, quiet).within_lines(1),
                );
            }
        },
    );
    if button.has_badge {
        parts.leaf((rounded(6.0, sized(12.0, 12.0)), BackgroundColor(lit)));
    }
}

/// These pages have no prompts, so the obvious choice shows its own key.
fn in_a_row(parts: &mut Parts, button: &LargeButton, ink: Color) {
    let (metrics, device) = (parts.metrics, *parts.style.device);
    let is_slim = metrics.shape == Shape::Slim;
    parts.own(Node {
        height: px(metrics.pick(56, 50)),
        min_width: px(if button.is_primary { metrics.pick(214, 130) } else { 72 }),
        flex_grow: if button.is_primary { 3.0 } else { 1.0 } * f32::from(is_slim),
        padding: UiRect::horizontal(px(metrics.pick(18, 12))),
        ..rounded(12.0, centred(row(10.0)))
    });
    if button.is_primary
        && button.is_focused
        && !(device.is_touch || metrics.is_phone())
        && let Some(control) = controls(parts.style, Action::Confirm, device.device).first()
    {
        keycap(parts, control);
    }
    parts.widget(text(parts.say(&button.label), TextStyle::Label, ink));
}
