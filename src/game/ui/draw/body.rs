//! Where the blocks and the items go, in each layout.

use bevy::prelude::*;

use super::brush::{Brush, Parent, Type, centred, column, paragraph, placed, rounded, row, sized};
use crate::game::ui::{Layout, Metrics, Page, shorten};

impl Brush<'_> {
    pub fn body(&self, parent: Parent, page: &Page) {
        let (body, width) = (self.metrics.body(), self.metrics.width(page.layout));
        match page.layout {
            Layout::Board | Layout::Transport => {
                let strip = Rect::new(
                    0.0,
                    body.max.y - Metrics::STRIP,
                    self.metrics.size.x,
                    body.max.y + 1.0,
                );
                if !page.blocks.is_empty() {
                    parent
                        .spawn((placed(strip, centred(default())), self.scrim()))
                        .with_children(|strip| self.blocks(strip, page));
                }
            }
            Layout::Title => {
                parent.spawn((
                    ImageNode::new(self.interface.logo.clone()),
                    placed(self.metrics.logo(), default()),
                ));
                let menu =
                    placed(self.metrics.title_areas().0, centred(column(AlignItems::Center)));
                parent.spawn(menu).with_children(|menu| {
                    self.blocks(menu, page);
                    self.list(menu, page);
                });
            }
            Layout::Dialog | Layout::Panel => self.dialog(parent, page),
            Layout::Sheet | Layout::DetailedSheet | Layout::Cards => {
                let area = Rect::from_center_size(body.center(), Vec2::new(width, body.height()));
                parent.spawn(placed(area, column(AlignItems::Stretch))).with_children(|sheet| {
                    self.blocks(sheet, page);
                    if page.layout == Layout::Cards {
                        self.cards(sheet, page)
                    } else {
                        self.list(sheet, page)
                    }
                    self.note(sheet, page);
                });
            }
        }
    }

    fn dialog(&self, parent: Parent, page: &Page) {
        let area = Rect::new(0.0, 12.0, self.metrics.size.x, self.metrics.body().max.y);
        let panel = Node {
            width: px(self.metrics.width(page.layout)),
            box_sizing: BoxSizing::ContentBox,
            padding: UiRect::all(px(Metrics::PANEL_PADDING)),
            border: UiRect::all(px(1.5)),
            ..rounded(22.0, column(AlignItems::Center))
        };
        let paint = (BackgroundColor(self.colours.panel), BorderColor::all(self.colours.line));
        parent.spawn(placed(area, centred(default()))).with_children(|area| {
            area.spawn((panel, paint)).with_children(|panel| {
                self.blocks(panel, page);
                if page.layout == Layout::Panel {
                    let buttons =
                        Node { width: percent(100), margin: UiRect::top(px(6)), ..row(10.0) };
                    panel.spawn(buttons).with_children(|buttons| self.rows(buttons, page));
                } else {
                    self.list(panel, page);
                }
            });
        });
    }

    fn list(&self, parent: Parent, page: &Page) {
        parent
            .spawn(Node { width: percent(100), flex_shrink: 0.0, ..column(AlignItems::Stretch) })
            .with_children(|list| {
                self.rows(list, page);
                self.scrollbar(
                    list,
                    page,
                    page.items.len() as f32 * Metrics::row_height(page.layout),
                );
            });
    }

    pub fn scrollbar(&self, parent: Parent, page: &Page, height: f32) {
        if page.count <= page.capacity {
            return;
        }
        let length = (height * page.capacity as f32 / page.count as f32).max(28.0);
        let along = (page.first as f32 / (page.count - page.capacity) as f32).min(1.0);
        let track = Node {
            position_type: PositionType::Absolute,
            right: px(-16),
            top: px(0),
            ..rounded(3.0, sized(6.0, height))
        };
        let thumb = Node { top: px(along * (height - length)), ..rounded(3.0, sized(6.0, length)) };
        parent.spawn((
            track,
            BackgroundColor(self.colours.line.with_alpha(0.5)),
            children![(thumb, BackgroundColor(self.colours.muted))],
        ));
    }

    fn note(&self, parent: Parent, page: &Page) {
        let Some(note) = page.focused().map(|item| &item.note).filter(|note| !note.is_empty())
        else {
            return;
        };
        let lines = if page.layout == Layout::Cards { 1.0 } else { 1.85 };
        let note = shorten(note, lines * self.metrics.width(page.layout) / Type::Body.size());
        let foot = Node {
            flex_grow: 1.0,
            align_items: AlignItems::End,
            justify_content: JustifyContent::Center,
            padding: UiRect::bottom(px(4)),
            ..default()
        };
        parent.spawn((
            foot,
            children![paragraph(note, Type::Body, self.colours.muted, Justify::Center)],
        ));
    }
}
