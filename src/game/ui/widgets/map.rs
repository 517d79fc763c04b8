//! Places that zigzag along a road: from left to right, or in a tall window from the top down.

use std::f32::consts::{PI, TAU};

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::bars::star_counts;
use super::collage::stamps;
use super::nodes::{centred, column, placed, rounded, row, sized};
use super::parts::Parts;
use super::text::{TextStyle, text};
use crate::game::assets::{ISLAND_SHAPE, Picture};
use crate::game::ui::metrics::{Metrics, Shape};
use crate::game::ui::targets::Clickable;
use crate::game::ui::{Collage, Face, MapMan, MapWorld, Value};
use crate::store::settings::Action;
use crate::text::{Phrase, tr};

const PIECES_A_BEND: usize = 12;
const SPARKS: usize = 14;
const LIGHT: Color = Color::srgb(1.0, 0.92, 0.62);
const ROAD: Color = Color::srgb(0.87, 0.76, 0.55);
const VERGE: Color = Color::srgb(0.33, 0.27, 0.2);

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
                if let Some(Face::Part(image, pixels)) =
                    places.first().and_then(|(_, place)| place.land.clone())
                {
                    let picture = ImageNode {
                        image,
                        rect: Some(pixels.inflate(-4.0)),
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
            for (index, (name, one)) in places.iter().enumerate() {
                let area = Rect::from_center_size(middle(index as f32), size);
                place(parts, name, one, index, area, index == focus);
            }
            for (name, place) in &places {
                if let Some(one) = place.man {
                    man(parts, name, one, middle(one.at), size);
                }
            }
        },
    );
}

fn is_narrow(metrics: Metrics, size: Vec2) -> bool {
    metrics.shape == Shape::Low || size.x < 150.0
}

/// The width of an island in a place of that size, and the height of the plate beneath it.
fn island_and_plate(metrics: Metrics, size: Vec2) -> (f32, f32) {
    let plate = if is_narrow(metrics, size) { 62.0 } else { metrics.pick(50.0, 42.0) };
    // A large picture leaves some room, in which the road shows.
    (size.x.min((size.y - plate + 8.0) / ISLAND_SHAPE) * metrics.pick(0.9, 1.0), plate)
}

fn man(parts: &mut Parts, world: &str, man: MapMan, road: Vec2, place: Vec2) {
    let (width, plate) = island_and_plate(parts.metrics, place);
    let side = (0.3 * width).max(40.0);
    // On an island he stands above its plate, and between two on the road.
    let lift = (0.5 * plate - 0.1 * width).lerp(0.4 * side, (man.at * PI).sin().abs());
    let spot = Rect::from_center_size(road - Vec2::Y * lift, Vec2::splat(side));
    let mut figure = Collage::default();
    figure.square(man.picture, Vec2::splat(side / 2.0), side).is_mirrored = man.is_mirrored;
    let name = Accessible::new(Role::Image, parts.say(&tr!("map-you-are-here", world = world)));
    parts.node((placed(spot), name), |parts| stamps(parts, &figure, 1.0));
}

/// One unit wide. While it is being restored, it swells and throws sparks.
fn island(place: &MapWorld) -> Collage {
    let (mut island, done) = (Collage::default(), place.restoration);
    let (middle, swell) = (Vec2::new(0.5, ISLAND_SHAPE / 2.0), (done * PI).sin().max(0.0));
    if swell > 0.01 {
        island.square(Picture::Glow, middle, 1.8).tint = LIGHT.with_alpha(swell);
    }
    let is_covered = done >= 1.0 && place.island[1].is_some();
    for (face, opacity) in place.island.iter().zip([f32::from(!is_covered), (2.0 * done).min(1.0)])
    {
        if let Some(face) = face
            && opacity > 0.0
        {
            island
                .add(face.clone(), middle, 2.0 * middle * (1.0 + 0.22 * swell))
                .tint
                .set_alpha(opacity);
        }
    }
    for spark in 0..if swell > 0.01 { SPARKS } else { 0 } {
        let (outwards, reach) =
            (Vec2::from_angle(spark as f32 / SPARKS as f32 * TAU), [0.7, 0.5][spark % 2]);
        island.square(Picture::Spark, middle + outwards * reach * done.sqrt(), 0.16 * swell).tint =
            LIGHT;
    }
    island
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
    let (is_narrow, (width, _)) =
        (is_narrow(metrics, area.size()), island_and_plate(metrics, area.size()));
    let state = if place.restoration >= 1.0 { tr!("map-restored") } else { Phrase::NONE };
    let frame =
        Node { flex_direction: FlexDirection::Column, ..centred(placed(area.inflate(-2.0))) };
    let button = (
        frame,
        Clickable::Item(index, Action::Confirm),
        Pickable::default(),
        Accessible { description: parts.say(&state), ..Accessible::new(Role::Button, name) },
    );
    parts.node(button, |parts| {
        parts.node(
            Node {
                margin: UiRect::bottom(px(-0.08 * width)),
                ..sized(width, width * ISLAND_SHAPE)
            },
            |parts| stamps(parts, &island(place), width),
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
