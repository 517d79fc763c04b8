//! The stars, the words and whatever stands beside them, beneath a solved board.

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::bars::tally;
use super::nodes::{centred, column, covering, filling, icon, rating_icons, rounded, row, sized};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::text::{TextStyle, text};
use super::transition::PopsIn;
use crate::game::assets::LookColours;
use crate::game::ui::metrics::Shape;
use crate::game::ui::page::CurrentPage;
use crate::game::ui::targets::Clickable;
use crate::game::ui::{Aside, Icon, Medal, Outcome, Token};
use crate::store::Rating;
use crate::store::settings::Look;
use crate::text::{Phrase, ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_summary, show_aside).in_set(WidgetSystems::Regions));
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Summary(Outcome);

#[derive(Component, Default, PartialEq)]
pub(super) struct AsideBar(Aside);

fn show_summary(
    summary: Single<(Entity, &mut Summary)>,
    page: Res<CurrentPage>,
    mut widgets: Widgets,
) {
    let (entity, mut summary) = summary.into_inner();
    summary.set_if_neq(Summary(page.outcome.clone()));
    widgets.update(entity, summary.is_changed(), |parts| {
        let (outcome, colours, metrics) = (&summary.0, parts.colours, parts.metrics);
        let is_slim = metrics.shape == Shape::Slim;
        let words =
            Phrase::sentences([&outcome.heading].into_iter().chain(&outcome.lines).cloned());
        parts.own((
            if is_slim {
                column(AlignItems::Stretch)
            } else {
                filling(row(metrics.pick(20.0, 10.0)))
            },
            Accessible::new(Role::Status, parts.say(&words)),
        ));
        parts.node(centred(row(2.0)), |parts| marks(parts, outcome));
        let words =
            if is_slim { column(AlignItems::Center) } else { filling(column(AlignItems::Start)) };
        parts.node(Node { overflow: Overflow::clip_x(), ..words }, |parts| {
            let heading = text(parts.say(&outcome.heading), TextStyle::Subheading, colours.text);
            parts.widget(heading.within_lines(1));
            let style = if metrics.is_narrow() || outcome.aside != Aside::None {
                TextStyle::Small
            } else {
                TextStyle::Body
            };
            for line in outcome.lines.iter().filter(|line| !line.is_empty()) {
                let line = text(parts.say(line), style, colours.muted).within_lines(2);
                parts.widget(if is_slim { line.centred() } else { line });
            }
        });
    });
}

fn marks(parts: &mut Parts, outcome: &Outcome) {
    let side =
        if parts.metrics.shape == Shape::Slim || !parts.metrics.is_narrow() { 48.0 } else { 30.0 };
    let stars = outcome.rating.map(|rating| rating_icons(parts, rating)).unwrap_or_default();
    for (order, (sign, colour)) in (0..).zip(stars) {
        parts.leaf((
            icon(parts, sign, side * if order == 1 { 1.25 } else { 1.0 }, colour),
            PopsIn(order),
        ));
    }
    let colour = match outcome.medal {
        None => return,
        Some(Medal::Offered) => parts.colours.muted.with_alpha(0.22),
        Some(Medal::Won) => parts.colours.good,
    };
    parts.leaf((icon(parts, Icon::Medal, side, colour), PopsIn(Rating::MOST_STARS)));
}

fn show_aside(bar: Single<(Entity, &mut AsideBar)>, page: Res<CurrentPage>, mut widgets: Widgets) {
    let (entity, mut bar) = bar.into_inner();
    bar.set_if_neq(AsideBar(page.outcome.aside.clone()));
    widgets.update(entity, bar.is_changed(), |parts| {
        let display = if bar.0 == Aside::None { Display::None } else { Display::Flex };
        parts.own(Node { display, ..centred(row(3.0)) });
        match &bar.0 {
            Aside::None => {}
            Aside::Looks(chosen) => looks(parts, *chosen),
            Aside::Week(days) => tokens(parts, days, flame),
            Aside::Shift(levels) => tokens(parts, levels, small_stars),
            Aside::Tally(counts) => tally(parts, *counts, 240.0),
        }
    });
}

fn looks(parts: &mut Parts, chosen: Look) {
    let (colours, is_stacked) =
        (parts.colours, parts.metrics.shape == Shape::Slim || !parts.metrics.is_narrow());
    let both =
        if is_stacked { Node { row_gap: px(4), ..column(AlignItems::Center) } } else { row(12.0) };
    parts.node(both, |parts| {
        parts.node(row(6.0), |parts| {
            let has_keys = !parts.style.device.is_touch;
            parts.node(row(0.0), |parts| {
                if has_keys {
                    parts.leaf(icon(parts, Icon::Left, 13.0, colours.accent))
                }
            });
            parts.widget(text(parts.say(&tr!("look-choose")), TextStyle::Small, colours.text));
            parts.node(row(0.0), |parts| {
                if has_keys {
                    parts.leaf(icon(parts, Icon::Right, 13.0, colours.accent))
                }
            });
        });
        parts.node(row(4.0), |parts| {
            for (place, look) in Look::ALL.into_iter().enumerate() {
                portrait(parts, look, place, look == chosen);
            }
        });
    });
}

fn portrait(parts: &mut Parts, look: Look, place: usize, is_chosen: bool) {
    let button = (
        Node { border: UiRect::all(px(3)), ..rounded(24.0, sized(48.0, 48.0)) },
        BackgroundColor(parts.colours.muted),
        BorderColor::all(if is_chosen { parts.colours.accent } else { parts.colours.panel }),
        Clickable::Swatch(place),
        Pickable::default(),
        Accessible {
            is_on: Some(is_chosen),
            ..Accessible::new(Role::Button, parts.say(&look.to_phrase()))
        },
    );
    let LookColours { skin, hair } = LookColours::of(look);
    parts.node(button, |parts| {
        // It shows through the eyes and the mouth.
        parts.node(covering(centred(default())), |parts| {
            parts.leaf((rounded(11.0, sized(22.0, 22.0)), BackgroundColor(Color::BLACK)));
        });
        for (sign, [red, green, blue]) in [(Icon::Face, skin), (Icon::Hair, hair)] {
            parts.node(covering(centred(default())), |parts| {
                parts.leaf(icon(parts, sign, 36.0, Color::srgb_u8(red, green, blue)));
            });
        }
    });
}

fn tokens(parts: &mut Parts, all: &[Token], mark: fn(&mut Parts, Option<Rating>)) {
    let colours = parts.colours;
    for (order, token) in (0..).zip(all) {
        let node = Node {
            min_width: px(43),
            height: px(50),
            padding: UiRect::horizontal(px(3)),
            border: UiRect::all(px(2)),
            ..rounded(10.0, centred(column(AlignItems::Center)))
        };
        let edge = if token.is_current { colours.accent } else { Color::NONE };
        parts.node(
            (node, BackgroundColor(colours.backdrop), BorderColor::all(edge), PopsIn(order / 2)),
            |parts| {
                parts.node(Node { height: px(24), ..row(0.0) }, |parts| mark(parts, token.rating));
                let label: String = parts.say(&token.label).chars().take(3).collect();
                parts.widget(text(label, TextStyle::Small, colours.muted));
            },
        );
    }
}

fn flame(parts: &mut Parts, rating: Option<Rating>) {
    let colour =
        if rating.is_some() { parts.colours.accent } else { parts.colours.muted.with_alpha(0.22) };
    parts.leaf(icon(parts, Icon::Flame, 22.0, colour));
}

fn small_stars(parts: &mut Parts, rating: Option<Rating>) {
    for (sign, colour) in rating_icons(parts, rating.unwrap_or(Rating::Stars { own: 0, helped: 0 }))
    {
        parts.leaf(icon(parts, sign, 16.0, colour));
    }
}
