//! The place that a board stands in. All of it lies beneath the board, and is darker than any piece.

mod landmark;
mod life;
mod plan;
mod shade;

use bevy::prelude::*;

use super::entities::OfGrid;
use super::space::Layer;
use super::{BoardSystems, Viewport};
use crate::game::assets::{ActiveTheme, Illustration, WorldName};
use crate::game::input::Orientation;
use crate::game::platform::Clock;
use crate::game::play::Grid;
use crate::game::preferences::Preferences;
use crate::puzzle::Fingerprint;
use plan::{COLUMNS, Piece, Plan, Prop};

/// The side of a world's picture, in pixels.
const SIDE: f32 = 1024.0;
/// With more squares than this across the window, props would be specks, and only the ground is drawn.
const WIDEST_VIEW: f32 = 70.0;
/// Cells spawned beyond the window, so that scrolling seldom spawns again.
const MARGIN: i32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, pictures.pipe(spawn).in_set(BoardSystems::Spawn))
        .add_plugins((shade::plugin, life::plugin));
}

/// The parent of all of it. There is none while the board is plain.
#[derive(Component)]
#[require(Name::new("Scenery"), OfGrid, Transform, Visibility)]
pub(crate) struct Scenery {
    picture: Handle<Image>,
    /// The board, its way up, whether it has props, and the window's size.
    of: (Fingerprint, Orientation, bool, UVec2),
    cells: IRect,
    /// It stays where it is while the view moves.
    site: Rect,
}

/// What stands on the ground.
#[derive(Component)]
pub(crate) struct SceneryProp;

#[derive(Component)]
#[require(Name::new("Landmark"))]
pub(crate) struct Landmark;

#[derive(Component)]
struct Lamp;

fn sprite(picture: &Handle<Image>, piece: Piece, size: f32) -> Sprite {
    let (index, cell) = (piece as u32, SIDE / COLUMNS as f32);
    let corner = UVec2::new(index % COLUMNS, index / COLUMNS).as_vec2() * cell;
    // A cell has a margin, in which the ground goes on, so that no seam shows.
    let rect = Rect::from_corners(corner, corner + cell).inflate(-cell / 32.0);
    Sprite {
        image: picture.clone(),
        rect: Some(rect),
        custom_size: Some(Vec2::splat(size)),
        ..default()
    }
}

/// The atlas, and the landmark.
fn pictures(
    mut loaded: Local<Option<(WorldName, [Illustration; 2])>>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
    server: Res<AssetServer>,
    mut images: ResMut<Assets<Image>>,
    mut clock: ResMut<Clock>,
) -> Option<[Handle<Image>; 2]> {
    let world = if preferences.reduced_motion { None } else { theme.world };
    loaded.take_if(|(name, _)| Some(*name) != world);
    let world = world?;
    let load = |ending| Illustration::new(world.load(ending, &server));
    let (_, both) = loaded.get_or_insert_with(|| (world, [".png", "-landmark.png"].map(load)));
    let [atlas, landmark] = both.each_mut().map(|one| one.get(&server, &mut images, &mut clock));
    Some([atlas?, landmark?])
}

fn spawn(
    In(pictures): In<Option<[Handle<Image>; 2]>>,
    old: Option<Single<(Entity, &Scenery)>>,
    viewport: Res<Viewport>,
    grid: Res<Grid>,
    orientation: Res<Orientation>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    let is_shown = !viewport.is_hidden() && viewport.overview().is_none();
    let pictures = if is_shown { pictures } else { None };
    let view = viewport.view();
    let (in_view, has_props) =
        (view.inflate(2.0).as_irect(), view.size().max_element() <= WIDEST_VIEW);
    let of = (grid.level().fingerprint(), *orientation, has_props, window.physical_size());
    let mut site = landmark::site(grid.level(), *orientation, viewport.room());
    if let Some((entity, old)) = old.map(Single::into_inner) {
        if Some(&old.picture) == pictures.as_ref().map(|[atlas, _]| atlas)
            && old.of == of
            && old.cells.union(in_view) == old.cells
        {
            return;
        }
        if old.of == of {
            site = old.site;
        }
        commands.entity(entity).despawn();
    }
    let Some([picture, landmark]) = pictures else { return };
    let (plan, cells) = (Plan::new(grid.level(), *orientation), in_view.inflate(MARGIN));
    let parent = commands.spawn(Scenery { picture: picture.clone(), of, cells, site }).id();
    commands.spawn((
        Landmark,
        Sprite { image: landmark, custom_size: Some(site.size()), ..default() },
        Transform::from_translation(site.center().extend(Layer::Prop.at(site.min).z)),
        ChildOf(parent),
    ));
    let side = if has_props { 2 } else { 4 };
    for cell in (cells.min.y..=cells.max.y)
        .flat_map(|y| (cells.min.x..=cells.max.x).map(move |x| ivec2(x, y)))
    {
        if cell.rem_euclid(IVec2::splat(side)) == IVec2::ZERO {
            let piece = if plan.luck(cell, 9) < 0.6 { Piece::Ground } else { Piece::OtherGround };
            let place = Transform::from_translation(Layer::Ground.at(cell.as_vec2() + 0.5));
            commands.spawn((sprite(&picture, piece, side as f32), place, ChildOf(parent)));
        }
        for Prop { piece, place, size, is_mirrored } in
            if has_props { plan.at(cell) } else { Vec::new() }
        {
            if site.inflate(0.5).contains(place)
                && !matches!(piece, Piece::Verge | Piece::VergeEdge)
            {
                continue;
            }
            let position = match piece {
                Piece::Patch | Piece::OtherPatch => {
                    place.extend(Layer::Verge.at(Vec2::ZERO).z - 2.0)
                }
                Piece::VergeEdge => place.extend(Layer::Verge.at(Vec2::ZERO).z - 1.0),
                Piece::Verge => place.extend(Layer::Verge.at(Vec2::ZERO).z),
                _ => Layer::Prop.at(place),
            };
            let sprite = Sprite { flip_x: is_mirrored, ..sprite(&picture, piece, size) };
            let mut prop = commands.spawn((
                SceneryProp,
                sprite,
                Transform::from_translation(position),
                ChildOf(parent),
            ));
            prop.insert_if(Lamp, || piece == Piece::Lamp);
        }
    }
}
