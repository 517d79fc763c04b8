//! The editor's brushes and tools.

use accesskit::Role;
use bevy::prelude::*;

use super::accessible::Accessible;
use super::nodes::{centred, icon, rounded, row, sized};
use super::parts::Parts;
use crate::game::assets::Picture;
use crate::game::ui::page::{Swatch, SwatchFace};
use crate::game::ui::targets::Clickable;

pub(super) fn show(parts: &mut Parts, groups: &[Vec<Swatch>]) {
    let (metrics, mut places) = (parts.metrics, 0..);
    let all = Node {
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(5),
        padding: UiRect::vertical(px(metrics.pick(6, 3))),
        ..centred(row(metrics.pick(28.0, 12.0)))
    };
    parts.node(all, |parts| {
        for group in groups {
            parts.node(row(metrics.pick(6.0, 4.0)), |parts| {
                group.iter().zip(&mut places).for_each(|(one, place)| swatch(parts, one, place));
            });
        }
    });
}

fn swatch(parts: &mut Parts, &Swatch { ref name, face, is_chosen }: &Swatch, place: usize) {
    let (colours, side) = (parts.colours, parts.metrics.pick(52.0, 45.0));
    let border = UiRect::all(px(if is_chosen { 3 } else { 1 }));
    let button = (
        Node { border, ..rounded(12.0, centred(sized(side, side))) },
        BackgroundColor(if is_chosen { colours.raised } else { colours.panel }),
        BorderColor::all(if is_chosen { colours.accent } else { colours.line }),
        Clickable::Swatch(place),
        Pickable::default(),
        Accessible { is_on: Some(is_chosen), ..Accessible::new(Role::Button, parts.say(name)) },
    );
    parts.node(button, |parts| match face {
        SwatchFace::Sign(sign) => parts.leaf(icon(parts, sign, side - 22.0, colours.text)),
        SwatchFace::Tile(picture) => {
            let Sprite { image, rect, .. } = parts.style.theme.sprite(picture.tile());
            // A goal is painted for a light floor.
            let floor = BackgroundColor(if matches!(picture, Picture::Goal) {
                colours.text
            } else {
                Color::NONE
            });
            parts.leaf((
                ImageNode { image, rect, ..default() },
                floor,
                sized(side - 16.0, side - 16.0),
            ));
        }
    });
}
