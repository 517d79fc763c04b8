//! What the buttons do now, for the device last touched.

use accesskit::Role;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::accessible::Accessible;
use super::keycap::{controls, keycap};
use super::nodes::{backed, backing, centred, column, icon, rounded, row};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::text::{TextStyle, text};
use crate::game::platform::Clock;
use crate::game::ui::Metrics;
use crate::game::ui::metrics::Shape;
use crate::game::ui::page::{CurrentPage, Layout};
use crate::game::ui::targets::Clickable;
use crate::game::ui::{Icon, Sign};
use crate::store::settings::{Action, Device};
use crate::text::Phrase;

const GAP: f32 = 22.0;
/// The least side of anything that a finger must hit.
const TARGET: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(WidgetSystems::Regions))
        .add_systems(PostUpdate, balance_lines.after(UiSystems::Layout));
}

#[derive(Component, Default, PartialEq)]
pub(super) struct PromptBar(Vec<(Action, Phrase, Option<Sign>)>);

fn show(
    bar: Single<(Entity, &mut PromptBar, &Node)>,
    page: Res<CurrentPage>,
    mut widgets: Widgets,
) {
    let ((entity, mut bar, node), is_touch) = (bar.into_inner(), widgets.style.device.is_touch);
    // A finger taps an item and drags a list, and needs no button for either.
    let is_gesture = |action| {
        page.list.count > 0
            && page.layout != Layout::Keyboard
            && matches!(action, Action::PageUp | Action::PageDown)
            || page.focused().is_some()
                && page.on_skip.is_none()
                && matches!(action, Action::Confirm | Action::Left | Action::Right)
    };
    let labelled = page
        .all_prompts()
        .filter(|prompt| !(prompt.label.is_empty() || is_touch && is_gesture(prompt.action)));
    let mut prompts: Vec<_> =
        labelled.map(|prompt| (prompt.action, prompt.label.clone(), prompt.sign)).collect();
    prompts.sort_by_key(|&(action, ..)| (action != Action::Confirm, action != Action::Back));
    bar.set_if_neq(PromptBar(prompts));
    widgets.update(entity, bar.is_changed(), |parts| {
        let gap = if is_touch { 6.0 } else { parts.metrics.pick(GAP, 14.0) };
        parts.own(match parts.metrics.shape {
            Shape::Low if page.layout != Layout::Stage => Node {
                width: percent(100),
                height: percent(100),
                row_gap: px(if is_touch { 6 } else { 0 }),
                justify_content: JustifyContent::Center,
                ..column(AlignItems::Stretch)
            },
            _ => Node {
                width: percent(100),
                max_width: node.max_width,
                flex_wrap: FlexWrap::Wrap,
                row_gap: px(if is_touch { 6 } else { parts.metrics.pick(6, 0) }),
                ..centred(row(gap))
            },
        });
        for &(action, ref label, sign) in &bar.0 {
            let label = &parts.say(label);
            if sign == Some(Sign::Directions) {
                directions(parts, label)
            } else if is_touch {
                button(parts, action, label, sign)
            } else {
                key_and_label(parts, action, label)
            }
        }
    });
}

fn behaviour(action: Action, label: &str) -> impl Bundle + use<> {
    (Clickable::Prompt(action), Pickable::default(), Accessible::new(Role::Button, label))
}

fn key_and_label(parts: &mut Parts, action: Action, label: &str) {
    let Some(control) = controls(parts.style, action, parts.style.device.device).into_iter().next()
    else {
        return;
    };
    let (metrics, colour) = (parts.metrics, parts.colours.text.mix(&parts.colours.muted, 0.35));
    let node = Node {
        height: px(metrics.pick(36.0, TARGET)),
        flex_shrink: f32::from(metrics.shape == Shape::Low),
        ..row(8.0)
    };
    parts.node(
        (backed(node, metrics.pick(8.0, 5.0)), backing(parts), behaviour(action, label)),
        |parts| {
            keycap(parts, &control);
            parts.widget(text(label, metrics.pick(TextStyle::Body, TextStyle::Small), colour));
        },
    );
}

/// How to move, on the device in hand.
fn directions(parts: &mut Parts, label: &str) {
    let (colours, device) = (parts.colours, *parts.style.device);
    let flow =
        if parts.metrics.shape == Shape::Low { column(AlignItems::Center) } else { row(10.0) };
    let node = Node { padding: UiRect::all(px(6)), flex_shrink: 0.0, ..rounded(10.0, flow) };
    parts.node((node, backing(parts)), |parts| {
        let max_width = if parts.metrics.shape == Shape::Low { px(70) } else { auto() };
        parts.node(
            Node { flex_wrap: FlexWrap::Wrap, row_gap: px(4), max_width, ..row(4.0) },
            |parts| match device.device {
                _ if device.is_touch => parts.leaf(icon(parts, Icon::Swipe, 52.0, colours.accent)),
                Device::Pad => parts.leaf(icon(parts, Icon::Dpad, 40.0, colours.accent)),
                _ => {
                    for action in [Action::Left, Action::Up, Action::Down, Action::Right] {
                        if let Some(key) = controls(parts.style, action, Device::Keyboard).first() {
                            keycap(parts, key);
                        }
                    }
                }
            },
        );
        let words = text(label, TextStyle::Label, colours.text);
        match parts.metrics.shape {
            Shape::Low => parts.node(Node { width: px(80), ..centred(default()) }, |parts| {
                parts.widget(words.within_lines(4).centred())
            }),
            _ => parts.widget(words),
        }
    });
}

fn button(parts: &mut Parts, action: Action, label: &str, sign: Option<Sign>) {
    let (colours, shape) = (parts.colours, parts.metrics.shape);

    let node = Node {
        min_width: px(if shape == Shape::Roomy { 96 } else { 64 }),
        max_width: px(220),
        height: px(if sign.is_some() { 64 } else { 52 }),
        min_height: px(TARGET),
        padding: UiRect::horizontal(px(if sign.is_some() { 2 } else { 8 })),
        flex_grow: f32::from(shape == Shape::Slim),
        border: UiRect::all(px(1)),
        ..rounded(14.0, centred(column(AlignItems::Center)))
    };
    let paint = (BackgroundColor(colours.panel), BorderColor::all(colours.line));
    parts.node((node, paint, behaviour(action, label)), |parts| {
        if let Some(sign) = sign {
            parts.widget(text(sign.glyph(), TextStyle::Subheading, colours.accent));
        }
        parts.widget(text(label, TextStyle::Small, colours.text));
    });
}

/// Prompts that need two lines are shared evenly between them, so that none is left alone.
fn balance_lines(
    bar: Single<(&mut Node, &Children), With<PromptBar>>,
    prompts: Query<&ComputedNode>,
    metrics: Res<Metrics>,
    mut clock: ResMut<Clock>,
) {
    let (mut node, children) = bar.into_inner();
    let widths: Vec<_> =
        prompts.iter_many(children).map(|prompt| prompt.size.x / metrics.pixels + GAP).collect();
    let (upper, lower) = widths.split_at(widths.len().div_ceil(2));
    let (upper, lower) = (upper.iter().sum::<f32>(), lower.iter().sum::<f32>());
    // Widths are rounded to pixels. Steps of half a gap keep that from setting off layout after layout.
    let half = px((upper.max(lower) / (GAP / 2.0)).floor() * GAP / 2.0);
    let max_width =
        if upper + lower > metrics.size.x && !metrics.is_phone() { half } else { auto() };
    if node.max_width != max_width {
        node.max_width = max_width;
        clock.stay_awake();
    }
}
