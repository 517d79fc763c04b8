//! Where the regions of a page go, in each layout and in each shape of window.
//!
//! Notices have room of their own, or lie over a heading. So they move nothing, and cover no item.

mod dialog;
mod strip;
mod title;

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::blocks::Blocks;
use super::header::HeaderBar;
use super::list::{ItemList, ItemNote};
use super::nodes::{Depth, centred, column, covering, filling, row};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::prompts::PromptBar;
use super::transition::Rises;
use crate::game::menus::Menu;
use crate::game::ui::metrics::Shape;
use crate::game::ui::page::{Block, CurrentPage, Layout};
use crate::game::ui::targets::Clickable;
use crate::store::settings::Action;
use crate::text::Phrase;

/// On a phone on its side, the header and the prompts stand on either side of the page.
const HEADER_RAIL: f32 = 200.0;
const SHEET_WIDTH: f32 = 880.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn, show).chain().in_set(WidgetSystems::Frame));
}

/// The room that the page leaves for the board. A page without one hides it.
#[derive(Component)]
pub(crate) struct BoardArea;

/// The root of the page.
#[derive(Component, Clone, Default, PartialEq)]
struct PageFrame {
    layout: Layout,
    name: Phrase,
    has_header: bool,
    has_strip: bool,
    has_palette: bool,
    has_two_columns: bool,
    is_zoomed: bool,
    is_ceremony: bool,
    has_many_items: bool,
}

fn spawn(frames: Query<(), With<PageFrame>>, menu: Res<State<Menu>>, mut commands: Commands) {
    if frames.is_empty() {
        commands.spawn((
            PageFrame::default(),
            Name::new(format!("{:?} page", **menu)),
            DespawnOnExit(**menu),
            Node::default(),
            Depth::Page.z(),
            Pickable::IGNORE,
        ));
    }
}

fn show(frame: Single<(Entity, &mut PageFrame)>, page: Res<CurrentPage>, mut widgets: Widgets) {
    let (entity, mut frame) = frame.into_inner();
    let heading = page.blocks.iter().find_map(|block| match block {
        Block::Heading(heading) => Some(heading),
        _ => None,
    });
    frame.set_if_neq(PageFrame {
        layout: page.layout,
        name: heading.unwrap_or(&page.header.title).clone(),
        has_header: !page.header.title.is_empty(),
        has_strip: page.has_strip,
        has_palette: page.blocks.iter().any(|block| matches!(block, Block::Palette(_))),
        has_two_columns: page.list.second_column.is_some(),
        is_zoomed: page.is_zoomed,
        has_many_items: page.list.count > 2,
        is_ceremony: page.on_skip.is_some(),
    });
    widgets.update(entity, frame.is_changed(), |parts| {
        let role = if frame.layout.is_dialog() { Role::Dialog } else { Role::Pane };
        let flow = if parts.metrics.shape == Shape::Low {
            Node::default()
        } else {
            column(AlignItems::Stretch)
        };
        let outer = match frame.layout {
            Layout::Strip | Layout::Stage => {
                Node { justify_content: JustifyContent::End, ..column(AlignItems::Stretch) }
            }
            _ => flow.clone(),
        };
        parts.own((Accessible::new(role, parts.say(&frame.name)), covering(outer)));
        match frame.layout {
            Layout::Stage => parts.node(covering(default()), strip::stage),
            _ => parts.node(filling(flow), |parts| beside_prompts(parts, &frame)),
        }
        match frame.layout {
            Layout::Strip => strip::outcome(parts, frame.has_many_items),
            Layout::Stage if !frame.is_ceremony => {}
            _ => prompts(parts, &frame),
        }
        if frame.is_ceremony {
            parts.leaf((covering(default()), Clickable::Prompt(Action::Confirm)));
        }
    });
}

fn beside_prompts(parts: &mut Parts, frame: &PageFrame) {
    if frame.layout == Layout::Title {
        return title::show(parts);
    }
    if frame.has_header {
        header(parts, frame);
    }
    if frame.layout.is_sheet() {
        sheet(parts, frame);
    } else if frame.has_header {
        board(parts, frame);
    }
    if frame.layout.is_dialog() {
        dialog::show(parts, frame.layout == Layout::Dialog && !frame.has_two_columns);
    }
}

fn prompts(parts: &mut Parts, frame: &PageFrame) {
    let (metrics, is_title) = (parts.metrics, frame.layout == Layout::Title);
    let is_touch = parts.style.device.is_touch;
    let (min_width, min_height) = match metrics.shape {
        _ if is_title && is_touch => (12, 12),
        _ if frame.layout == Layout::Stage => (0, 64),
        Shape::Low => (116, 0),
        Shape::Slim if is_touch => (0, 84),
        _ if metrics.is_narrow() && !is_title => (0, 88),
        _ => (0, if is_touch { 76 } else { 64 }),
    };
    let footer = Node {
        min_width: px(min_width),
        min_height: px(min_height),
        padding: metrics.pick(UiRect::bottom(px(4)), UiRect::axes(px(metrics.margin()), px(6))),
        ..centred(row(0.0))
    };
    parts.node((footer, scrim(parts, frame), Depth::Prompts.z()), |parts| {
        parts.region(PromptBar::default());
    });
}

/// Keeps the header and the prompts legible over a zoomed board.
fn scrim(parts: &Parts, frame: &PageFrame) -> BackgroundColor {
    BackgroundColor(if frame.is_zoomed { parts.colours.backdrop } else { Color::NONE })
}

/// Within the margins, and on a sheet no wider than is easy to read.
fn page_wide(frame: &PageFrame, node: Node) -> Node {
    let is_list = matches!(frame.layout, Layout::Sheet | Layout::DetailedSheet | Layout::Calendar);
    Node { width: percent(100), max_width: if is_list { px(SHEET_WIDTH) } else { auto() }, ..node }
}

fn header(parts: &mut Parts, frame: &PageFrame) {
    let padding =
        UiRect::horizontal(px(parts.metrics.margin())).with_top(px(10)).with_bottom(px(2));
    let stacked = |gap| Node { row_gap: px(gap), ..column(AlignItems::Stretch) };
    let (strip, bar) = match parts.metrics.shape {
        Shape::Roomy => (centred(row(0.0)), stacked(0)),
        Shape::Slim => (row(0.0), stacked(4)),
        Shape::Low => {
            let rail =
                Node { width: px(HEADER_RAIL), flex_shrink: 0.0, ..column(AlignItems::Stretch) };
            (rail, stacked(8))
        }
    };
    parts.node((Node { padding, ..strip }, scrim(parts, frame)), |parts| {
        parts.region((HeaderBar::default(), page_wide(frame, bar)));
        if parts.metrics.shape == Shape::Low && frame.layout.is_sheet() {
            parts.region(ItemNote::default());
        }
    });
}

/// Beside the rails there is no need of a margin, but there is above and below.
fn margins(parts: &Parts) -> UiRect {
    match parts.metrics.shape {
        Shape::Low => UiRect::vertical(px(6)),
        _ => UiRect::horizontal(px(parts.metrics.margin())),
    }
}

fn board(parts: &mut Parts, frame: &PageFrame) {
    // The line beneath the board is for a tip or a playback bar.
    let strip = Node {
        height: px(if frame.has_strip {
            parts.metrics.pick(40, 56)
        } else {
            parts.metrics.pick(6, 0)
        }),
        padding: UiRect::horizontal(px(parts.metrics.margin())),
        ..centred(row(0.0))
    };
    let strip = if frame.has_palette { Node { height: auto(), ..strip } } else { strip };
    parts.node(filling(column(AlignItems::Stretch)), |parts| {
        parts.leaf((BoardArea, Node { margin: margins(parts), ..filling(default()) }));
        parts.node((strip, scrim(parts, frame)), |parts| {
            if frame.layout == Layout::Board {
                parts.region((Blocks::default(), Rises));
            }
        });
    });
}

fn sheet(parts: &mut Parts, frame: &PageFrame) {
    let body = Node {
        padding: margins(parts),
        justify_content: JustifyContent::Center,
        ..filling(default())
    };
    parts.node((body, Rises), |parts| {
        parts.node(page_wide(frame, column(AlignItems::Stretch)), |parts| {
            parts.region(Blocks::default());
            parts.region(ItemList::default());
            if parts.metrics.shape != Shape::Low && frame.layout != Layout::Gallery {
                parts.region(ItemNote::default());
            }
        });
    });
}
