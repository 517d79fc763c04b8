//! Bars that show how far something has got, and those that the mouse can set.

use std::ops::Range;

use accesskit::Role;
use bevy::prelude::*;
use bevy::ui_widgets::{
    Slider, SliderOrientation, SliderRange, SliderThumb, SliderValue, TrackClick,
};

use super::accessible::Accessible;
use super::nodes::{centred, column, covering, icon, rounded, row, sized};
use super::parts::Parts;
use super::text::{TextStyle, text};
use crate::game::ui::targets::Slides;
use crate::game::ui::{Icon, Notches};
use crate::store::Tally;
use crate::text::tr;

const THICKNESS: f32 = 10.0;

fn bar(parts: &mut Parts, fraction: f32, colour: Color) {
    let track = Node { width: percent(100), height: px(THICKNESS), flex_shrink: 0.0, ..default() };
    let fill = Node {
        width: percent(100.0 * fraction.min(1.0)),
        min_width: px(if fraction > 0.0 { THICKNESS } else { 0.0 }),
        ..default()
    };
    parts.node((rounded(THICKNESS / 2.0, track), BackgroundColor(parts.colours.line)), |parts| {
        parts.leaf((rounded(THICKNESS / 2.0, fill), BackgroundColor(colour)));
    });
}

pub(super) fn tally(parts: &mut Parts, tally: Tally, width: f32) {
    let (Tally { solved, levels, possible_stars, .. }, colours) = (tally, parts.colours);
    let both = Node {
        width: px(width),
        max_width: percent(100),
        row_gap: px(7),
        flex_shrink: 0.0,
        ..column(AlignItems::Stretch)
    };
    let words = parts.say(&tr!("tally", solved = solved, levels = levels));
    let shown = if width < 150.0 { format!("{solved}/{levels}") } else { words.clone() };
    parts.node((both, Accessible::new(Role::ProgressIndicator, &words)), |parts| {
        parts.node(row(5.0), |parts| {
            parts.widget(text(shown, TextStyle::Small, colours.text));
            parts.leaf(Node { flex_grow: 1.0, ..default() });
            if possible_stars > 0 {
                star_counts(parts, tally, "", colours.text);
            }
        });
        bar(parts, solved as f32 / levels.max(1) as f32, colours.good);
    });
}

/// Those won with help stand apart, beside a hollow star. `tail` follows the last number.
pub(super) fn star_counts(parts: &mut Parts, tally: Tally, tail: &str, colour: Color) {
    let mut counts = vec![(Icon::Star, tally.own_stars.to_string())];
    counts.extend(
        (tally.helped_stars > 0).then(|| (Icon::HollowStar, tally.helped_stars.to_string())),
    );
    if let Some((_, last)) = counts.last_mut() {
        *last += tail;
    }
    for (sign, count) in counts {
        parts.leaf(icon(parts, sign, 15.0, parts.colours.accent));
        parts.widget(text(count, TextStyle::Small, colour));
    }
}

/// Bevy's slider, which turns clicks and drags into values, and leaves the look to us.
fn behaviour(slides: Slides, notches: Notches, orientation: SliderOrientation) -> impl Bundle {
    (
        Slider { track_click: TrackClick::Snap, orientation },
        SliderRange::new(0.0, notches.last as f32),
        SliderValue(notches.at as f32),
        slides,
        Pickable::default(),
    )
}

fn track(name: &str, slides: Slides, notches: Notches, width: f32) -> impl Bundle {
    let node = Node { flex_shrink: 1.0, min_width: px(0), ..centred(sized(width, 44.0)) };
    let accessible = Accessible::new(Role::Slider, name);
    (node, accessible, behaviour(slides, notches, SliderOrientation::Horizontal))
}

pub(super) fn slider(parts: &mut Parts, name: &str, slides: Slides, notches: Notches, width: f32) {
    parts.node(track(name, slides, notches, width), |parts| {
        bar(parts, notches.fraction(), parts.colours.good);
    });
}

/// Each of the marks is a stretch of moves, and is underlined. The ticks stand above.
pub(super) fn replay_bar(
    parts: &mut Parts,
    moves: Notches,
    marks: &[Range<usize>],
    ticks: &[usize],
) {
    let share = |count: usize| percent(100.0 * Notches { at: count, ..moves }.fraction());
    parts.node(track(&parts.say(&tr!("timeline")), Slides::Page, moves, 820.0), |parts| {
        bar(parts, moves.fraction(), parts.colours.accent);
        for &tick in ticks {
            let line = Node {
                position_type: PositionType::Absolute,
                left: share(tick),
                top: px(7),
                ..sized(2.0, 8.0)
            };
            parts.leaf((line, BackgroundColor(parts.colours.muted)));
        }
        for mark in marks {
            let line = Node {
                position_type: PositionType::Absolute,
                left: share(mark.start),
                bottom: px(8),
                width: share(mark.len()),
                min_width: px(5),
                height: px(5),
                ..default()
            };
            parts.leaf((rounded(2.5, line), BackgroundColor(parts.colours.good)));
        }
    });
}

/// Stands to the right of its parent. Each notch is `step` items, and `share` of them are in view.
pub(super) fn scroll_bar(parts: &mut Parts, notches: Notches, step: usize, share: f32) {
    // It is wider for the mouse than it looks.
    let (width, side) = parts.metrics.pick((22, 8), (10, 3));
    let sides = UiRect::horizontal(px(side));
    let node = Node {
        width: px(width),
        right: px(-width - parts.metrics.pick(2, 1)),
        ..covering(column(AlignItems::Stretch))
    };
    let upwards = Notches { at: notches.last - notches.at, ..notches };
    let slider = behaviour(Slides::List(step), upwards, SliderOrientation::Vertical);
    let line = |parts: &mut Parts, colour| {
        parts.leaf((rounded(3.0, Node { flex_grow: 1.0, ..default() }), BackgroundColor(colour)));
    };
    let thumb =
        Node { height: percent(100.0 * share), min_height: px(28), padding: sides, ..default() };
    parts.node(
        (node, slider, Accessible::new(Role::ScrollBar, parts.say(&tr!("widget-scroll")))),
        |parts| {
            let colours = parts.colours;
            parts.node(Node { padding: sides, ..covering(default()) }, |parts| {
                line(parts, colours.line.with_alpha(0.5));
            });
            parts.leaf(Node { flex_grow: notches.fraction(), ..default() });
            parts.node((thumb, SliderThumb, Pickable::default()), |parts| {
                line(parts, colours.muted)
            });
            parts.leaf(Node { flex_grow: 1.0 - notches.fraction(), ..default() });
        },
    );
}
