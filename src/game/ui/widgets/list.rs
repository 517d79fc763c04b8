//! The items of a page, as a list that scrolls or as a grid, and the note on the focused one.

use accesskit::Role;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::accessible::Accessible;
use super::bars::scroll_bar;
use super::buttons::LargeButton;
use super::cards::CardWidget;
use super::nodes::{column, filling, row};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::posters::Poster;
use super::rows::{Row, row_gap, row_height};
use super::text::{TextStyle, text};
use crate::game::menus::Menu;
use crate::game::platform::Clock;
use crate::game::ui::list_view::{ListPosition, MeasuredRows};
use crate::game::ui::metrics::Shape;
use crate::game::ui::page::{CurrentPage, Layout};
use crate::game::ui::targets::Clickable;
use crate::game::ui::{Metrics, Notches, Value};
use crate::store::settings::Action;
use crate::text::Phrase;

const CARD_GAP: f32 = 16.0;
/// More rows than any window holds. A longer list asks for no more room than these would.
const MOST_ROWS: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_list, show_note).in_set(WidgetSystems::Regions))
        .add_systems(Update, give_focus.in_set(WidgetSystems::Leaves))
        .add_systems(PostUpdate, count_rows.after(UiSystems::Layout));
}

#[derive(Component, Default, PartialEq)]
pub(super) struct ItemList {
    layout: Layout,
    position: ListPosition,
    rows: Vec<Row>,
    buttons: Vec<LargeButton>,
    cards: Vec<CardWidget>,
    posters: Vec<Poster>,
    /// Of a calendar or a map: each item's label and value.
    cells: Vec<(Phrase, Value)>,
}

#[derive(Component, Default, PartialEq)]
pub(super) struct ItemNote(Phrase);

fn show_list(list: Single<(Entity, &mut ItemList)>, page: Res<CurrentPage>, mut widgets: Widgets) {
    let (entity, mut list) = list.into_inner();
    let mut wanted = ItemList { layout: page.layout, position: page.list, ..default() };
    for (index, item) in &page.items {
        let is_focused = *index == page.list.focus;
        match &item.value {
            Value::Card(card) => wanted.cards.push(CardWidget::new(*index, item, card, is_focused)),
            Value::Day(_) | Value::MapWorld(_) => {
                wanted.cells.push((item.label.clone(), item.value.clone()))
            }
            Value::Poster(picture) => wanted.posters.push(Poster::new(item, picture)),
            _ if page.layout.has_buttons() => {
                wanted.buttons.push(LargeButton::new(*index, item, page.layout, is_focused))
            }
            _ => wanted.rows.push(Row::new(*index, item, page.layout, is_focused)),
        }
    }
    list.set_if_neq(wanted);
    widgets.update(entity, list.is_changed(), |parts| match list.layout {
        Layout::Calendar => super::calendar::show(parts, &list.cells, list.position.focus),
        Layout::Map => super::map::show(parts, &list.cells, list.position.focus),
        Layout::Gallery => super::posters::show(parts, &list.posters, list.position.focus),
        layout if layout.has_buttons() => super::buttons::list(parts, &list.buttons),
        Layout::Cards => cards(parts, &list),
        Layout::Panel | Layout::Keyboard => buttons(parts, &list),
        _ if list.position.second_column.is_some() => two_columns(parts, &list),
        _ => scrolling_rows(parts, &list),
    });
}

/// It asks for room for every row, and shrinks to what there is. Whole rows then scroll within that.
fn scrolling_rows(parts: &mut Parts, list: &ItemList) {
    let ListPosition { count, first, capacity, .. } = list.position;
    let (height, gap) = (row_height(list.layout, parts.metrics), row_gap(list.layout));
    let rows = |count: usize| count as f32 * height;
    parts.own(Node {
        height: px(rows(count.min(MOST_ROWS))),
        min_height: px(rows(count.min(1))),
        ..column(AlignItems::Stretch)
    });
    let in_view = Node {
        height: px(rows(capacity.min(count))),
        max_height: percent(100),
        padding: UiRect::vertical(px(gap / 2.0)),
        flex_shrink: 0.0,
        ..column(AlignItems::Stretch)
    };
    let viewport = Node {
        overflow: Overflow::scroll_y(),
        row_gap: px(gap),
        ..filling(column(AlignItems::Stretch))
    };
    let above = first - list.rows.first().map_or(first, |row| row.index);
    let scroll = ScrollPosition(Vec2::Y * rows(above));
    parts.node(in_view, |parts| {
        parts.node((viewport, scroll, Accessible::new(Role::List, "")), |parts| {
            for row in &list.rows {
                parts.widget(row.clone());
            }
        });
        if count > capacity {
            let notches = Notches { at: first, last: count - capacity };
            scroll_bar(parts, notches, 1, capacity as f32 / count as f32);
        }
    });
}

fn two_columns(parts: &mut Parts, list: &ItemList) {
    let gap = row_gap(list.layout);
    let grid = Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        // They are equal, unless one needs more room for its words.
        grid_template_columns: RepeatedGridTrack::minmax(
            2,
            MinTrackSizingFunction::MaxContent,
            MaxTrackSizingFunction::Fraction(1.0),
        ),
        grid_template_rows: RepeatedGridTrack::auto(list.rows.len().div_ceil(2) as u16),
        row_gap: px(gap),
        column_gap: px(6),
        ..default()
    };
    parts.own(column(AlignItems::Stretch));
    parts.node((grid, Accessible::new(Role::List, "")), |parts| {
        for row in &list.rows {
            parts.widget(row.clone());
        }
    });
}

fn buttons(parts: &mut Parts, list: &ItemList) {
    parts.own(match list.layout {
        Layout::Keyboard => Node {
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(parts.metrics.key_columns() as u16, 1.0),
            row_gap: px(parts.metrics.pick(6, 4)),
            column_gap: px(parts.metrics.pick(6, 4)),
            ..default()
        },
        _ if list.rows.is_empty() => Node::default(),
        _ => Node {
            margin: UiRect::top(px(9)).with_bottom(px(3)),
            flex_wrap: FlexWrap::Wrap,
            row_gap: px(10),
            ..row(10.0)
        },
    });
    for row in &list.rows {
        parts.widget(row.clone());
    }
}

fn cards(parts: &mut Parts, list: &ItemList) {
    let ListPosition { count, first, capacity, .. } = list.position;
    let size = parts.metrics.card_grid();
    parts.own(filling(default()));
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(size.x as u16, 1.0),
        grid_template_rows: RepeatedGridTrack::flex(size.y as u16, 1.0),
        row_gap: px(parts.metrics.pick(CARD_GAP, 10.0)),
        column_gap: px(parts.metrics.pick(CARD_GAP, 10.0)),
        ..filling(default())
    };
    parts.node((grid, Accessible::new(Role::List, "")), |parts| {
        for card in &list.cards {
            parts.widget(card.clone());
        }
    });
    if count > capacity {
        let pages = Notches { at: first / capacity, last: (count - 1) / capacity };
        scroll_bar(parts, pages, capacity, capacity as f32 / count as f32);
    }
}

fn count_rows(
    list: Single<(&ItemList, &ComputedNode)>,
    menu: Res<State<Menu>>,
    metrics: Res<Metrics>,
    mut measured: ResMut<MeasuredRows>,
    mut clock: ResMut<Clock>,
) {
    let (list, node) = *list;
    let is_whole = matches!(list.layout, Layout::Panel | Layout::Keyboard);
    if list.rows.is_empty() || is_whole || list.position.second_column.is_some() {
        return;
    }
    // The layout is rounded to pixels, which must not cost a row.
    let room = (node.size.y + 1.5) * node.inverse_scale_factor;
    let rows = ((room / row_height(list.layout, *metrics)) as usize).max(1);
    measured.0.insert(**menu, rows);
    if rows != list.position.capacity.min(list.position.count) {
        clock.lay_out_again();
    }
}

/// Tells Bevy which entity has the focus, for the ring and for screen readers.
fn give_focus(
    items: Query<(Entity, &Clickable)>,
    page: Res<CurrentPage>,
    mut focus: ResMut<InputFocus>,
) {
    let wanted = Clickable::Item(page.list.focus, Action::Confirm);
    match items.iter().find(|(_, clickable)| **clickable == wanted && page.on_skip.is_none()) {
        Some((entity, _)) if focus.get() != Some(entity) => {
            focus.set(entity, FocusCause::Navigated)
        }
        None if focus.get().is_some() => focus.clear(),
        _ => {}
    }
}

fn show_note(
    note: Single<(Entity, &mut ItemNote)>,
    page: Res<CurrentPage>,
    metrics: Res<Metrics>,
    mut widgets: Widgets,
) {
    let (entity, mut note) = note.into_inner();
    // On a phone, the map has no room for both notices and a note.
    let has_room = page.layout != Layout::Map || metrics.shape != Shape::Slim;
    note.set_if_neq(ItemNote(match page.focused() {
        Some(item) if has_room => item.note.clone(),
        _ => Phrase::NONE,
    }));
    widgets.update(entity, note.is_changed(), |parts| {
        let (is_cards, shape) = (
            matches!(page.layout, Layout::Cards | Layout::Calendar | Layout::Map),
            parts.metrics.shape,
        );
        let (height, lines) = match shape {
            Shape::Roomy if is_cards => (41, 1),
            Shape::Roomy => (58, 2),
            Shape::Slim if !has_room => (0, 1),
            Shape::Slim => (62, 3),
            Shape::Low => (0, 6),
        };
        parts.own(Node {
            height: px(height),
            flex_grow: if is_cards && shape != Shape::Low { 0.0 } else { 1.0 },
            flex_shrink: 0.0,
            align_items: AlignItems::End,
            justify_content: if shape == Shape::Low {
                JustifyContent::Start
            } else {
                JustifyContent::Center
            },
            padding: UiRect::bottom(px(4)),
            overflow: Overflow::clip(),
            ..default()
        });
        if !note.0.is_empty() {
            let words = text(
                parts.say(&note.0),
                parts.metrics.pick(TextStyle::Body, TextStyle::Small),
                parts.colours.muted,
            );
            parts.widget(if shape == Shape::Low {
                words.within_lines(lines)
            } else {
                words.within_lines(lines).centred()
            });
        }
    });
}
