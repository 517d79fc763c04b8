//! What the buttons do now, for the device last touched.

use accesskit::Role;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::accessible::Accessible;
use super::keycap::{controls, keycap};
use super::nodes::{centred, row};
use super::parts::{WidgetSystems, Widgets};
use super::text::{TextStyle, text};
use crate::game::platform::Clock;
use crate::game::ui::Metrics;
use crate::game::ui::page::CurrentPage;
use crate::game::ui::pointer::Clickable;
use crate::store::settings::Action;

const GAP: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(WidgetSystems::Regions))
        .add_systems(PostUpdate, balance_lines.after(UiSystems::Layout));
}

#[derive(Component, Default, PartialEq)]
pub(super) struct PromptBar(Vec<(Action, &'static str)>);

fn show(bar: Single<(Entity, &mut PromptBar)>, page: Res<CurrentPage>, mut widgets: Widgets) {
    let (entity, mut bar) = bar.into_inner();
    let labelled = page.all_prompts().filter(|prompt| !prompt.label.is_empty());
    let mut prompts: Vec<_> = labelled.map(|prompt| (prompt.action, prompt.label)).collect();
    prompts.sort_by_key(|&(action, _)| (action != Action::Confirm, action != Action::Back));
    bar.set_if_neq(PromptBar(prompts));
    let is_new = bar.is_added();
    widgets.update(entity, bar.is_changed(), |parts| {
        if is_new {
            let wrapping = Node { flex_wrap: FlexWrap::Wrap, row_gap: px(6), ..centred(row(GAP)) };
            parts.own(Node { width: percent(100), ..wrapping });
        }
        let colour = parts.colours.text.mix(&parts.colours.muted, 0.35);
        for &(action, label) in &bar.0 {
            let Some(control) =
                controls(parts.style, action, parts.style.device.device).into_iter().next()
            else {
                continue;
            };
            let button = (Clickable::Prompt(action), Pickable::default());
            parts.node((row(8.0), button, Accessible::new(Role::Button, label)), |parts| {
                keycap(parts, &control);
                parts.widget(text(label, TextStyle::Body, colour));
            });
        }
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
    let max_width = if upper + lower > metrics.size.x { half } else { auto() };
    if node.max_width != max_width {
        node.max_width = max_width;
        clock.stay_awake();
    }
}
