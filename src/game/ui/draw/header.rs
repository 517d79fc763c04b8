use bevy::prelude::*;

use super::brush::{Brush, Parent, Type, column, placed, row, text};
use crate::game::saving::Tally;
use crate::game::ui::text_width::width;
use crate::game::ui::{Header, Icon, Metrics, Page, Stat, shorten};

const GAP: f32 = 34.0;
const TALLY_WIDTH: f32 = 230.0;

impl Brush<'_> {
    pub fn header(&self, parent: Parent, page: &Page) {
        let Header { kicker, title, stats, tally } = &page.header;
        if title.is_empty() {
            return;
        }
        let size = self.metrics.size;
        let inner = if page.layout.is_sheet() {
            self.metrics.width(page.layout)
        } else {
            self.metrics.body().width()
        };
        let taken = stats.iter().map(|stat| stat_width(stat) + GAP).sum::<f32>()
            + tally.map_or(0.0, |_| TALLY_WIDTH + GAP);
        let room = inner - taken;

        let strip = Node {
            padding: UiRect::horizontal(px((size.x - inner) / 2.0)).with_top(px(10)),
            ..row(GAP)
        };
        parent
            .spawn((
                placed(Rect::new(0.0, 0.0, size.x, Metrics::HEADER - 4.0), strip),
                self.scrim(),
            ))
            .with_children(|strip| {
                strip
                    .spawn(Node {
                        flex_grow: 1.0,
                        min_width: px(0),
                        overflow: Overflow::clip_x(),
                        ..column(AlignItems::Start)
                    })
                    .with_children(|names| {
                        // The end of the kicker is the level's number, which matters more than the pack's name.
                        let (name, place) = kicker
                            .rfind(" · ")
                            .map_or((kicker.as_str(), ""), |at| kicker.split_at(at));
                        let (ems, place) =
                            (room / Type::Kicker.size() / 1.05, place.to_uppercase());
                        names.spawn(text(
                            shorten(&name.to_uppercase(), ems - width(&place)) + &place,
                            Type::Kicker,
                            self.colours.muted,
                        ));
                        names.spawn(text(
                            shorten(title, room / Type::Heading.size()),
                            Type::Heading,
                            self.colours.text,
                        ));
                    });
                for stat in stats {
                    self.stat(strip, stat);
                }
                if let Some(tally) = tally {
                    self.tally(strip, *tally, TALLY_WIDTH);
                }
            });
    }

    fn stat(&self, parent: Parent, stat: &Stat) {
        let aside = (
            Node { margin: UiRect::bottom(px(4)), ..default() },
            children![text(&stat.aside, Type::Body, self.colours.muted)],
        );
        parent.spawn((
            Node { width: px(stat_width(stat)), flex_shrink: 0.0, ..column(AlignItems::Start) },
            children![
                text(stat.label.to_uppercase(), Type::Kicker, self.colours.muted),
                (
                    Node { align_items: AlignItems::End, ..row(7.0) },
                    children![text(&stat.value, Type::Heading, self.colours.text), aside]
                ),
            ],
        ));
    }

    pub fn tally(&self, parent: Parent, tally: Tally, width: f32) {
        let Tally { solved, levels, stars, possible_stars } = tally;
        parent
            .spawn(Node { row_gap: px(7), flex_shrink: 0.0, ..column(AlignItems::Stretch) })
            .with_children(|both| {
                both.spawn(row(5.0)).with_children(|line| {
                    line.spawn(text(
                        format!("{solved} of {levels} solved"),
                        Type::Small,
                        self.colours.text,
                    ));
                    line.spawn(Node { flex_grow: 1.0, ..default() });
                    if possible_stars > 0 {
                        line.spawn(self.icon(Icon::Star, 15.0, self.colours.accent));
                        line.spawn(text(stars.to_string(), Type::Small, self.colours.text));
                    }
                });
                both.spawn(self.bar(
                    solved as f32 / levels.max(1) as f32,
                    width,
                    self.colours.good,
                ));
            });
    }
}

/// Leaves room for a second digit, so that the header does not shift at the tenth move.
fn stat_width(stat: &Stat) -> f32 {
    let digits = stat.value.len().max(2) as f32 * 0.66 * Type::Heading.size();
    (digits + width(&stat.aside) * Type::Body.size()).max(70.0)
}
