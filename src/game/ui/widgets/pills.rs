//! Notices, each in a pill.

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::nodes::{Depth, column, icon, rounded, row};
use super::parts::{WidgetSystems, Widgets};
use super::text::{RoomChanged, TextStyle, text};
use crate::game::ui::metrics::Shape;
use crate::game::ui::notices::Notices;
use crate::game::ui::page::{CurrentPage, Layout};
use crate::game::ui::{Icon, Metrics};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_stack.in_set(WidgetSystems::Within))
        .add_systems(Update, show_pills.in_set(WidgetSystems::Items));
}

#[derive(Component)]
pub(super) struct NoticeStack;

#[derive(Component, Clone, PartialEq)]
pub(crate) struct Pill(Icon, String);

fn show_stack(
    stack: Single<(Entity, Ref<NoticeStack>)>,
    page: Res<CurrentPage>,
    notices: Res<Notices>,
    metrics: Res<Metrics>,
    mut shown: Local<Vec<Pill>>,
    mut room: MessageWriter<RoomChanged>,
    mut widgets: Widgets,
) {
    let language = &widgets.style.language;
    let mut pills: Vec<_> =
        page.status.iter().map(|(icon, text)| Pill(*icon, language.say(text))).collect();
    for notice in notices.showing(metrics.shape) {
        pills.push(Pill(
            if notice.is_warning { Icon::Warning } else { Icon::Tick },
            notice.words(language),
        ));
    }
    // An upright phone has room for one, and the status is back when the notice has gone.
    if metrics.shape == Shape::Slim && page.status.is_some() && notices.has_passing() {
        pills.remove(0);
    }
    let has_changed = *shown != pills;
    if has_changed {
        room.write(RoomChanged);
        *shown = pills;
    }
    widgets.update(stack.0, has_changed || stack.1.is_added(), |parts| {
        let (metrics, layout) = (parts.metrics, page.layout);
        let is_over_page = layout.is_dialog() || matches!(layout, Layout::Title | Layout::Stage);
        let is_in_rail = metrics.shape == Shape::Low && !is_over_page;
        let is_wide = metrics.shape != Shape::Slim && !is_in_rail;
        let stack = Node {
            display: if shown.is_empty() { Display::None } else { Display::Flex },
            position_type: if is_in_rail { PositionType::Relative } else { PositionType::Absolute },
            top: px(if is_over_page { 3 } else { 0 }),
            left: px(0),
            width: percent(100),
            padding: UiRect::horizontal(px(if is_over_page { 12 } else { 0 })),
            row_gap: px(4),
            column_gap: px(8),
            justify_content: JustifyContent::Center,
            ..if is_wide {
                Node { align_items: AlignItems::Start, ..default() }
            } else {
                column(AlignItems::Stretch)
            }
        };
        parts.own((stack, Depth::Notices.z()));
        for pill in &*shown {
            parts.widget(pill.clone());
        }
    });
}

fn show_pills(pills: Query<(Entity, Ref<Pill>)>, mut widgets: Widgets) {
    for (entity, pill) in &pills {
        widgets.update(entity, pill.is_changed(), |parts| {
            let (Pill(sign, words), colours) = (&*pill, parts.colours);
            let (colour, role) = match sign {
                Icon::Warning => (colours.bad, Role::Alert),
                _ => (colours.good, Role::Status),
            };
            let node = Node {
                flex_shrink: 1.0,
                min_width: px(0),
                padding: UiRect::axes(px(parts.metrics.pick(14, 9)), px(4)),
                border: UiRect::all(px(1.5)),
                ..rounded(14.0, row(parts.metrics.pick(10.0, 7.0)))
            };
            let paint = (BackgroundColor(colours.panel), BorderColor::all(colour));
            parts.own((node, paint, Accessible::new(role, words)));
            parts.leaf(icon(parts, *sign, parts.metrics.pick(22.0, 18.0), colour));
            let style = if parts.metrics.is_narrow() { TextStyle::Small } else { TextStyle::Body };
            parts.widget(text(words, style, colours.text).within_lines(9));
        });
    }
}
