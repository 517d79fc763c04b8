//! A collage, as the scene behind a page or within another widget.

use bevy::prelude::*;

use super::bars::star_counts;
use super::nodes::{column, covering, placed, row};
use super::parts::{Parts, WidgetSystems, Widgets};
use super::text::{TextStyle, text};
use crate::game::ui::collage::{Caption, Collage, Face, Line, Stamp};
use crate::game::ui::page::CurrentPage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_scene.in_set(WidgetSystems::Regions));
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Scene(Collage);

fn show_scene(scene: Single<(Entity, &mut Scene)>, page: Res<CurrentPage>, mut widgets: Widgets) {
    let (entity, mut scene) = scene.into_inner();
    scene.set_if_neq(Scene(page.scene.clone()));
    widgets.update(entity, scene.is_changed(), |parts| {
        parts.own(Node { overflow: Overflow::clip(), ..covering(default()) });
        parts.node(covering(default()), |parts| stamps(parts, &scene.0, 1.0));
        for one in &scene.0.captions {
            caption(parts, one);
        }
    });
}

/// Fills the parent with the pieces, made that much larger.
pub(super) fn stamps(parts: &mut Parts, collage: &Collage, scale: f32) {
    for Stamp { face, area, tint, is_mirrored } in &collage.stamps {
        let picture = match face {
            Face::Tile(picture) => {
                let Sprite { image, rect, .. } = parts.style.theme.portrait(*picture);
                ImageNode { image, rect, ..default() }
            }
            Face::Sign(icon) => {
                ImageNode::new(parts.style.interface.icons.clone()).with_rect(icon.pixels())
            }
            Face::Part(image, pixels) => ImageNode::new(image.clone()).with_rect(*pixels),
            Face::Whole(image) => ImageNode::new(image.clone()),
            Face::Plain => ImageNode::solid_color(Color::WHITE),
        };
        parts.leaf((
            ImageNode {
                color: *tint,
                flip_x: *is_mirrored,
                image_mode: NodeImageMode::Stretch,
                ..picture
            },
            placed(Rect { min: area.min * scale, max: area.max * scale }),
        ));
    }
}

fn caption(parts: &mut Parts, Caption { lines, top, width, opacity }: &Caption) {
    let (colours, metrics) = (parts.colours, parts.metrics);
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(top.x - width / 2.0),
        top: px(top.y),
        width: px(*width),
        row_gap: px(2),
        ..column(AlignItems::Center)
    };
    parts.node(node, |parts| {
        for line in lines {
            let (words, style, colour) = match line {
                Line::Label(words) => {
                    (parts.say(words).to_uppercase(), TextStyle::Caption, colours.accent)
                }
                Line::Name(words) => (
                    parts.say(words),
                    metrics.pick(TextStyle::Display, TextStyle::Heading),
                    colours.text,
                ),
                Line::Heading(words) => (
                    parts.say(words),
                    metrics.pick(TextStyle::Heading, TextStyle::Subheading),
                    colours.text,
                ),
                Line::Text(words) => (
                    parts.say(words),
                    metrics.pick(TextStyle::Body, TextStyle::Small),
                    colours.text,
                ),
                Line::Stars(tally) => {
                    parts.node(row(4.0), |parts| star_counts(parts, *tally, "", colours.text));
                    continue;
                }
            };
            parts.widget(text(words, style, colour.with_alpha(*opacity)).within_lines(3).centred());
        }
    });
}
