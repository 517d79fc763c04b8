//! Notices, each in a pill.

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::nodes::{column, icon, rounded, row};
use super::parts::{WidgetSystems, Widgets};
use super::text::{RoomChanged, TextStyle, text};
use crate::game::ui::notices::Notices;
use crate::game::ui::page::CurrentPage;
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
    let mut pills: Vec<_> =
        page.status.iter().map(|(icon, text)| Pill(*icon, text.clone())).collect();
    for notice in notices.showing(metrics.shape) {
        pills.push(Pill(
            if notice.is_warning { Icon::Warning } else { Icon::Tick },
            notice.text.clone(),
        ));
    }
    let has_changed = *shown != pills;
    if has_changed {
        room.write(RoomChanged);
        *shown = pills;
    }
    widgets.update(stack.0, has_changed || stack.1.is_added(), |parts| {
        parts.own(Node {
            display: if shown.is_empty() { Display::None } else { Display::Flex },
            min_width: px(0),
            width: parts.metrics.pick(auto(), percent(100)),
            max_width: parts.metrics.pick(px(900), auto()),
            row_gap: px(4),
            margin: UiRect::bottom(px(if page.layout.is_dialog() { 8 } else { 0 })),
            ..column(AlignItems::Stretch)
        });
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
                flex_shrink: 0.0,
                padding: UiRect::axes(px(parts.metrics.pick(16, 9)), px(6)),
                border: UiRect::all(px(1.5)),
                ..rounded(14.0, row(parts.metrics.pick(12.0, 7.0)))
            };
            let paint = (BackgroundColor(colours.panel), BorderColor::all(colour));
            parts.own((node, paint, Accessible::new(role, words)));
            parts.leaf(icon(parts, *sign, parts.metrics.pick(22.0, 18.0), colour));
            parts.widget(
                text(words, parts.metrics.pick(TextStyle::Body, TextStyle::Small), colours.text)
                    .within_lines(9),
            );
        });
    }
}
