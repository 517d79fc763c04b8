//! The prompts, and the notices above them.

use bevy::prelude::*;

use super::Clickable;
use super::brush::{Brush, Parent, Type, centred, column, paragraph, placed, rounded, row, text};
use crate::game::ui::text_width::width;
use crate::game::ui::{Icon, Layout, Metrics, Notice, Page, shorten};
use crate::store::settings::Action;

const BUTTON_AND_GAPS: f32 = 72.0;

impl Brush<'_> {
    pub fn footer(&self, parent: Parent, page: &Page) {
        let shown = page.all_prompts().filter(|prompt| !prompt.label.is_empty());
        let mut prompts: Vec<_> = shown
            .filter_map(|prompt| {
                Some((prompt, self.controls(prompt.action, self.device.device).next()?))
            })
            .collect();
        prompts.sort_by_key(|(prompt, _)| {
            (prompt.action != Action::Confirm, prompt.action != Action::Back)
        });
        // Too many for one line are shared evenly between two, so that none is left alone.
        let size = self.metrics.size;
        let needed: f32 = prompts
            .iter()
            .map(|(prompt, _)| width(prompt.label) * Type::Body.size() + BUTTON_AND_GAPS)
            .sum();
        let lines = if needed > size.x && self.metrics.has_two_prompt_lines() { 2 } else { 1 };

        let area = Rect::new(0.0, self.metrics.body().max.y, size.x, size.y + 1.0);
        let strip = Node {
            padding: UiRect::bottom(px(4)),
            row_gap: px(6),
            ..centred(column(AlignItems::Center))
        };
        parent.spawn((placed(area, strip), self.scrim())).with_children(|strip| {
            for line in prompts.chunks(prompts.len().div_ceil(lines).max(1)) {
                let wrapping = Node {
                    flex_wrap: FlexWrap::Wrap,
                    max_width: percent(100),
                    ..centred(row(22.0))
                };
                strip.spawn(wrapping).with_children(|place| {
                    for (prompt, control) in line {
                        place.spawn((row(8.0), Clickable::Prompt(prompt.action))).with_children(
                            |both| {
                                self.control(both, control);
                                both.spawn(text(
                                    prompt.label,
                                    Type::Body,
                                    self.colours.text.mix(&self.colours.muted, 0.35),
                                ));
                            },
                        );
                    }
                });
            }
        });
    }

    pub fn notices(&self, parent: Parent, page: &Page, notices: &[Notice]) {
        let mut body = self.metrics.body();
        // As low as there is room, where all that they hide of a board is its bottom wall.
        if page.layout != Layout::Board || !page.blocks.is_empty() {
            body.max.y -= Metrics::STRIP;
        }
        let stack = Node {
            justify_content: JustifyContent::End,
            row_gap: px(8),
            ..column(AlignItems::Center)
        };
        parent.spawn((placed(body, stack), Pickable::IGNORE)).with_children(|stack| {
            for notice in notices {
                self.pill(
                    stack,
                    if notice.is_warning { Icon::Warning } else { Icon::Tick },
                    &notice.text,
                );
            }
        });
    }

    pub fn pill(&self, parent: Parent, icon: Icon, words: &str) {
        let colour = if icon == Icon::Warning { self.colours.bad } else { self.colours.good };
        let width = self.metrics.body().width().min(900.0);
        let pill = Node {
            max_width: px(width),
            padding: UiRect::axes(px(16), px(6)),
            border: UiRect::all(px(1.5)),
            ..rounded(14.0, row(12.0))
        };
        let words = paragraph(
            shorten(words, 3.5 * width / Metrics::BODY_TEXT),
            Type::Body,
            self.colours.text,
            Justify::Left,
        );
        let paint = (BackgroundColor(self.colours.panel), BorderColor::all(colour));
        parent.spawn((
            pill,
            paint,
            Pickable::IGNORE,
            children![self.icon(icon, 22.0, colour), (words, Pickable::IGNORE)],
        ));
    }
}
