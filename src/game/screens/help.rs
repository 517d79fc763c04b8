//! How to play, in pictures.

use bevy::prelude::*;

use crate::game::assets::{ActiveTheme, Colours, Picture};
use crate::game::menus::{Menu, OpenMenu};
use crate::game::ui::{Collage, Icon, Item, Layout, ListView, Page, PagesApp, Value};
use crate::text::tr;

const MIDDLE: Vec2 = Vec2::new(Collage::POSTER.x / 2.0, Collage::POSTER.y / 2.0);
/// Three fill a poster's width.
const TILE: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Help, page);
}

fn page(view: ListView, theme: Res<ActiveTheme>) -> Page {
    let poster = |item: Item, detail, picture| item.detail(detail).value(Value::Poster(picture));
    let items = vec![
        poster(Item::new(tr!("help-push")), tr!("help-push-detail"), pushing()),
        poster(Item::new(tr!("help-never-pull")), tr!("help-never-pull-detail"), cornered()),
        poster(Item::new(tr!("help-stars")), tr!("help-stars-detail"), stars(&theme.colours)),
        poster(Item::new(tr!("help-hints")), tr!("help-hints-detail"), hinted(&theme.colours)),
        poster(
            Item::button(tr!("controls"), OpenMenu(Menu::Controls)),
            tr!("help-controls-detail"),
            devices(&theme.colours),
        ),
    ];
    Page::new(Layout::Gallery)
        .titled(tr!("game-name"), tr!("how-to-play"))
        .items(&view, items)
        .with_back()
}

/// Adds three squares of floor at that height, each with what stands on it.
fn add_row(poster: &mut Collage, y: f32, squares: [&[Picture]; 3]) {
    let place = |column: u8| Vec2::new(MIDDLE.x + TILE * (f32::from(column) - 1.0), y);
    for (column, floor) in
        (0..).zip([Picture::FloorLightA, Picture::FloorDarkA, Picture::FloorLightB])
    {
        poster.square(floor, place(column), TILE);
    }
    for (column, pictures) in (0..).zip(squares) {
        for &picture in pictures {
            poster.square(picture, place(column), TILE);
        }
    }
}

fn pushing() -> Collage {
    let mut poster = Collage::default();
    add_row(
        &mut poster,
        MIDDLE.y - 0.75,
        [&[Picture::ManSidePushA], &[Picture::Crate], &[Picture::Goal, Picture::Arrow]],
    );
    add_row(
        &mut poster,
        MIDDLE.y + 0.75,
        [&[], &[Picture::ManCheerA], &[Picture::Goal, Picture::CrateStored]],
    );
    poster
}

fn cornered() -> Collage {
    let mut poster = Collage::default();
    add_row(&mut poster, MIDDLE.y - TILE / 2.0, [&[Picture::WallAcross]; 3]);
    add_row(
        &mut poster,
        MIDDLE.y + TILE / 2.0,
        [&[Picture::ManWince], &[Picture::Crate, Picture::Stuck], &[Picture::WallSolo]],
    );
    poster
}

fn stars(colours: &Colours) -> Collage {
    let mut poster = Collage::default();
    for (x, y, side) in [(-1.25, 1.1, 1.1), (0.0, 0.85, 1.4), (1.25, 1.1, 1.1)] {
        poster.square(Icon::Star, Vec2::new(MIDDLE.x + x, y), side).tint = colours.accent;
    }
    poster.square(Icon::Medal, Vec2::new(MIDDLE.x, 2.3), 1.2).tint = colours.good;
    poster
}

fn hinted(colours: &Colours) -> Collage {
    let mut poster = Collage::default();
    add_row(
        &mut poster,
        MIDDLE.y - 0.7,
        [&[Picture::ManFidgetA], &[Picture::Crate, Picture::Cursor], &[Picture::Arrow]],
    );
    for x in [-1.0, 0.0, 1.0] {
        poster.square(Icon::HollowStar, Vec2::new(MIDDLE.x + x, 2.3), 0.9).tint = colours.accent;
    }
    poster
}

fn devices(colours: &Colours) -> Collage {
    let mut poster = Collage::default();
    poster.square(Icon::Pad, MIDDLE - Vec2::new(0.75, 0.3), 2.2).tint = colours.text;
    poster.square(Icon::Swipe, MIDDLE + Vec2::new(1.15, 0.5), 1.6).tint = colours.accent;
    poster
}
