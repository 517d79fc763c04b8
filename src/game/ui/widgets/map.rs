//! Places that zigzag along a road: from left to right, or in a tall window from the top down.

use std::f32::consts::PI;

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::bars::star_counts;
use super::nodes::{centred, column, rounded, row, sized};
use super::parts::Parts;
use super::text::{TextStyle, text};
use crate::game::assets::Picture;
use crate::game::ui::item::{MapWorld, Value};
use crate::game::ui::metrics::Shape;
use crate::game::ui::targets::Clickable;
use crate::store::settings::Action;
use crate::text::{Phrase, tr};

/// `interface/map.png` has a cell for each place, and then one for the land beneath them.
const COLUMNS: usize = 3;
const CELL: f32 = 352.0;
/// Of a cell's height, only this share in the middle is drawn on.
const SHAPE: f32 = 0.75;
const PIECES_A_BEND: usize = 12;
const ROAD: Color = Color::srgb(0.87, 0.76, 0.55);
const VERGE: Color = Color::srgb(0.33, 0.27, 0.2);

fn cell(index: usize) -> Rect {
    let middle = (Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32) + 0.5) * CELL;
    Rect::from_center_size(middle, Vec2::new(CELL, CELL * SHAPE))
}

fn placed(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        ..sized(area.width(), area.height())
    }
}

pub(super) fn show(parts: &mut Parts, items: &[(Phrase, Value)], focus: usize) {
    let places: Vec<_> = items
        .iter()
        .filter_map(|(name, value)| {
            if let Value::MapWorld(place) = value { Some((parts.say(name), place)) } else { None }
        })
        .collect();
    let (room, steps) = (parts.metrics.map_room(), places.len().max(2) as f32 - 1.0);
    let (along, across) = if room.x > room.y { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
    let inside = room - parts.metrics.pick(28.0, 6.0);
    // Every second place stands in the same line, so each may be two steps long.
    let size = inside * (along * 2.0 / (steps + 2.0) + across / 2.0);
    let middle = |at: f32| {
        room / 2.0 + (inside - size) * (along * (at / steps - 0.5) - across * (at * PI).cos() / 2.0)
    };

    parts.own(Node { flex_grow: 1.0, ..centred(row(0.0)) });
    let land = Node { overflow: Overflow::clip(), ..rounded(22.0, sized(room.x, room.y)) };
    parts.node(
        (land, BackgroundColor(parts.colours.panel), Accessible::new(Role::List, "")),
        |parts| {
            parts.node(placed(Rect::from_corners(Vec2::ZERO, room)), |parts| {
                if let Some(image) = places.first().and_then(|(_, place)| place.pictures.clone()) {
                    let picture = ImageNode {
                        image,
                        rect: Some(cell(places.len()).inflate(-4.0)),
                        image_mode: NodeImageMode::Stretch,
                        ..default()
                    };
                    parts.leaf((picture, rounded(22.0, sized(room.x, room.y))));
                }
            });
            let width = (size.min_element() * 0.075).max(8.0);
            for (colour, width) in [(VERGE, width + 5.0), (ROAD, width)] {
                for piece in 0..steps as usize * PIECES_A_BEND {
                    let [from, to] =
                        [piece, piece + 1].map(|at| middle(at as f32 / PIECES_A_BEND as f32));
                    let area = Rect::from_center_size(
                        from.midpoint(to),
                        Vec2::new(from.distance(to) + width, width),
                    );
                    let turn = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
                    parts.leaf((rounded(width / 2.0, placed(area)), turn, BackgroundColor(colour)));
                }
            }
            for (index, (name, one)) in places.into_iter().enumerate() {
                place(
                    parts,
                    &name,
                    one,
                    index,
                    Rect::from_center_size(middle(index as f32), size),
                    index == focus,
                );
            }
        },
    );
}

fn place(
    parts: &mut Parts,
    name: &str,
    place: &MapWorld,
    index: usize,
    area: Rect,
    is_focused: bool,
) {
    let (colours, metrics) = (parts.colours, parts.metrics);
    let is_narrow = metrics.shape == Shape::Low || area.width() < 150.0;
    let plate_height = if is_narrow { 62.0 } else { metrics.pick(50.0, 42.0) };
    // A large picture leaves some room, in which the road shows.
    let width =
        area.width().min((area.height() - plate_height + 8.0) / SHAPE) * metrics.pick(0.9, 1.0);
    let frame =
        Node { flex_direction: FlexDirection::Column, ..centred(placed(area.inflate(-2.0))) };
    let button = (
        frame,
        Clickable::Item(index, Action::Confirm),
        Pickable::default(),
        Accessible::new(Role::Button, name),
    );
    parts.node(button, |parts| {
        parts.node(
            Node { margin: UiRect::bottom(px(-0.08 * width)), ..sized(width, width * SHAPE) },
            |parts| {
                if let Some(image) = place.pictures.clone() {
                    parts.leaf((
                        ImageNode { image, rect: Some(cell(index)), ..default() },
                        sized(width, width * SHAPE),
                    ));
                }
                if place.has_man {
                    let Sprite { image, rect, .. } =
                        parts.style.theme.sprite(Picture::ManDown.cell());
                    let spot = Rect::from_center_size(
                        Vec2::new(0.5, 0.44) * width,
                        Vec2::splat((0.3 * width).max(40.0)),
                    );
                    let man = (
                        placed(spot),
                        Accessible::new(
                            Role::Image,
                            parts.say(&tr!("map-you-are-here", world = name)),
                        ),
                    );
                    parts.node(man, |parts| {
                        parts.leaf((
                            ImageNode { image, rect, ..default() },
                            sized(spot.width(), spot.height()),
                        ))
                    });
                }
            },
        );
        let plate = Node {
            padding: UiRect::axes(px(if is_narrow { 4 } else { 12 }), px(2)),
            ..rounded(12.0, column(AlignItems::Center))
        };
        parts.node(
            (plate, BackgroundColor(if is_focused { colours.raised } else { colours.panel })),
            |parts| {
                // In a narrow place, the last word has a line of its own.
                let name = match name.rsplit_once(' ') {
                    Some((start, end)) if is_narrow => format!("{start}\n{end}"),
                    _ => name.to_owned(),
                };
                parts.widget(
                    text(
                        name,
                        if is_narrow || metrics.is_phone() {
                            TextStyle::Small
                        } else {
                            TextStyle::Label
                        },
                        colours.text,
                    )
                    .centred(),
                );
                parts.node(row(4.0), |parts| {
                    let colour = if place.tally.left() == 0 { colours.good } else { colours.muted };
                    star_counts(
                        parts,
                        place.tally,
                        &format!("/{}", place.tally.possible_stars),
                        colour,
                    );
                });
            },
        );
    });
}
