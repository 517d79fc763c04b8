//! Where the regions of a page go, in each layout.
//!
//! Notices have a place in the flow of every layout, so they never lie on the board or on an item.

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::blocks::Blocks;
use super::header::HeaderBar;
use super::list::{ItemList, ItemNote};
use super::nodes::{Depth, MARGIN, centred, column, covering, filling, rounded, row, sized};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::pills::NoticeStack;
use super::prompts::PromptBar;
use super::transition::Rises;
use crate::game::menus::Menu;
use crate::game::ui::page::{Block, CurrentPage, Layout};

const HEADER: f32 = 104.0;
/// The line beneath the board, for a tip or a playback bar.
const STRIP: f32 = 40.0;
const SHEET_WIDTH: f32 = 880.0;
const TITLE_MENU_WIDTH: f32 = 300.0;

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
    name: String,
    has_header: bool,
    has_strip: bool,
    is_zoomed: bool,
}

fn spawn(frames: Query<(), With<PageFrame>>, menu: Res<State<Menu>>, mut commands: Commands) {
    if frames.is_empty() {
        commands.spawn((
            PageFrame::default(),
            Name::new(format!("{:?} page", **menu)),
            DespawnOnExit(**menu),
            covering(column(AlignItems::Stretch)),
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
        is_zoomed: page.is_zoomed,
    });
    widgets.update(entity, frame.is_changed(), |parts| {
        let role = if frame.layout.is_dialog() { Role::Dialog } else { Role::Pane };
        parts.own(Accessible::new(role, &frame.name));
        parts.node(filling(column(AlignItems::Stretch)), |parts| above_prompts(parts, &frame));

        let is_deep = parts.style.metrics.is_narrow() && frame.layout != Layout::Title;
        let footer = Node {
            min_height: px(if is_deep { 88 } else { 64 }),
            padding: UiRect::bottom(px(4)),
            ..centred(row(0.0))
        };
        parts.node((footer, scrim(parts, &frame), Depth::Prompts.z()), |parts| {
            parts.region(PromptBar::default());
        });
    });
}

fn above_prompts(parts: &mut Parts, frame: &PageFrame) {
    if frame.layout == Layout::Title {
        return title(parts);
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
        dialog(parts, frame);
    }
}

/// Keeps the header and the prompts legible over a zoomed board.
fn scrim(parts: &Parts, frame: &PageFrame) -> BackgroundColor {
    BackgroundColor(if frame.is_zoomed { parts.colours.backdrop } else { Color::NONE })
}

/// Within the margins, and on a sheet no wider than is easy to read.
fn page_wide(frame: &PageFrame, node: Node) -> Node {
    let is_list = matches!(frame.layout, Layout::Sheet | Layout::DetailedSheet);
    Node { width: percent(100), max_width: if is_list { px(SHEET_WIDTH) } else { auto() }, ..node }
}

fn header(parts: &mut Parts, frame: &PageFrame) {
    let strip = Node {
        min_height: px(HEADER),
        padding: UiRect::horizontal(px(MARGIN)).with_top(px(10)).with_bottom(px(4)),
        ..centred(row(0.0))
    };
    parts.node((strip, scrim(parts, frame)), |parts| {
        parts.region((HeaderBar::default(), page_wide(frame, row(34.0))));
    });
}

fn board(parts: &mut Parts, frame: &PageFrame) {
    parts.leaf((BoardArea, Node { margin: UiRect::horizontal(px(MARGIN)), ..filling(default()) }));
    let strip = Node {
        height: px(if frame.has_strip { STRIP } else { 6.0 }),
        padding: UiRect::horizontal(px(MARGIN)),
        ..centred(row(0.0))
    };
    parts.node((strip, scrim(parts, frame)), |parts| {
        if frame.layout == Layout::Board {
            parts.region((Blocks::default(), Rises));
        }
    });
}

fn sheet(parts: &mut Parts, frame: &PageFrame) {
    let body = Node {
        padding: UiRect::horizontal(px(MARGIN)),
        justify_content: JustifyContent::Center,
        ..filling(default())
    };
    parts.node((body, Rises), |parts| {
        parts.node(page_wide(frame, column(AlignItems::Stretch)), |parts| {
            parts.region(Blocks::default());
            parts.region(ItemList::default());
            parts.region(ItemNote::default());
        });
    });
}

fn dialog(parts: &mut Parts, frame: &PageFrame) {
    let layer = Node {
        padding: UiRect::horizontal(px(MARGIN)).with_top(px(12)),
        ..covering(column(AlignItems::Center))
    };
    let panel = Node {
        width: px(if frame.layout == Layout::Dialog { 431 } else { 631 }),
        min_height: px(0),
        padding: UiRect::all(px(24)),
        border: UiRect::all(px(1.5)),
        ..rounded(22.0, column(AlignItems::Stretch))
    };
    let paint = (BackgroundColor(parts.colours.panel), BorderColor::all(parts.colours.line));
    parts.node((layer, Depth::Dialog.z()), |parts| {
        parts.region(NoticeStack);
        parts.node((filling(centred(column(AlignItems::Center))), Rises), |parts| {
            parts.node((panel, paint), |parts| {
                parts.region(Blocks::default());
                parts.region(ItemList::default());
            });
        });
    });
}

/// The menu and the scene stand side by side, or one above the other in a tall window.
fn title(parts: &mut Parts) {
    let (window, is_tall) = (parts.style.metrics.size, parts.style.metrics.is_tall());
    let width = (window.y * 0.9).min(window.x * 0.8).min(700.0);
    let logo = Node {
        align_self: AlignSelf::Center,
        margin: UiRect::top(vh(5)).with_bottom(px(16)),
        ..sized(width, width / 5.0)
    };
    parts.leaf((ImageNode::new(parts.style.interface.logo.clone()), logo, Rises));

    let both = Node {
        flex_direction: if is_tall { FlexDirection::ColumnReverse } else { FlexDirection::Row },
        align_self: AlignSelf::Center,
        width: percent(100),
        max_width: px(1060.0 + 2.0 * MARGIN),
        padding: UiRect::horizontal(px(MARGIN)),
        column_gap: px(44),
        ..filling(default())
    };
    let menu = Node {
        width: px(TITLE_MENU_WIDTH),
        height: if is_tall { px(400) } else { percent(100) },
        flex_shrink: 0.0,
        align_self: AlignSelf::Center,
        justify_content: JustifyContent::Center,
        ..column(AlignItems::Stretch)
    };
    let margin =
        if is_tall { UiRect::bottom(px(6)) } else { UiRect::top(px(8)).with_bottom(px(14)) };
    parts.node(both, |parts| {
        parts.node((menu, Rises), |parts| {
            parts.region(Blocks::default());
            parts.region(ItemList::default());
        });
        parts.leaf((BoardArea, Node { margin, ..filling(default()) }));
    });
    let foot = Node { padding: UiRect::horizontal(px(MARGIN)), ..centred(row(0.0)) };
    parts.node(foot, |parts| parts.region(NoticeStack));
}
