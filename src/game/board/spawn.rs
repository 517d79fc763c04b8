//! Spawns a level as entities. Of a huge board, only the part near the view exists.

use std::collections::HashMap;

use bevy::prelude::*;

use super::arrival::Arriving;
use super::{Cue, Layer, Paint, Stage, Viewport, centre, scenery, square_at};
use crate::game::assets::{Decal, Look, Picture};
use crate::game::play::Grid;
use crate::game::saving::Preferences;
use crate::game::ui::CurrentPage;
use crate::puzzle::{Level, Square, Tile};

/// Squares spawned beyond the edge of the window, so that scrolling seldom spawns again.
const MARGIN: i32 = 6;
/// Below this many pixels a tile, shadows and joints cannot be seen.
const FINEST_DETAIL: f32 = 8.0;
const DECORATION_TINT: Color = Color::srgb(0.62, 0.62, 0.68);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spawned>()
        .add_systems(Update, (respawn, hide_behind_sheets).chain().in_set(Paint::Spawn));
}

/// The parent of everything on the board.
#[derive(Component)]
pub(super) struct Board;

#[derive(Component)]
pub struct Wall;

#[derive(Component)]
pub struct Goal;

#[derive(Component)]
pub struct Crate;

#[derive(Component)]
pub struct Man;

#[derive(Resource, Default)]
pub(super) struct Spawned {
    /// Columns and rows, both ends included.
    area: IRect,
    is_detailed: bool,
    pub root: Option<Entity>,
    /// By their index in the position.
    pub crates: HashMap<usize, Entity>,
}

impl Spawned {
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let IRect { min, max } = self.area;
        (min.y..=max.y).flat_map(move |row| {
            (min.x..=max.x).map(move |column| Square::new(column as i16, row as i16))
        })
    }

    fn holds(&self, square: Square) -> bool {
        self.area.contains(IVec2::new(square.column.into(), square.row.into()))
    }
}

fn respawn(
    mut spawned: ResMut<Spawned>,
    mut cues: MessageReader<Cue>,
    mut has_begun: Local<bool>,
    grid: Res<Grid>,
    stage: Res<Stage>,
    viewport: Res<Viewport>,
    window: Single<&Window>,
    look: Res<Look>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let level = grid.level();
    let whole = IRect::new(0, 0, i32::from(level.width()) - 1, i32::from(level.height()) - 1);
    let [near, far] = [Vec2::ZERO, window.physical_size().as_vec2()]
        .map(|pixel| square_at(viewport.to_world(pixel)));
    let view = IRect::new(near.column.into(), near.row.into(), far.column.into(), far.row.into());
    let is_detailed = viewport.tile >= FINEST_DETAIL;

    let cuts = cues.read().filter_map(|cue| {
        if let Cue::Cut { is_new_level } = cue { Some(*is_new_level) } else { None }
    });
    let cut = cuts.reduce(|one, other| one || other);
    let is_covered = spawned.area.union(view.inflate(1).intersect(whole)) == spawned.area;
    let is_missing =
        |index: &usize| !spawned.crates.contains_key(index) && spawned.holds(stage.crates[*index]);
    if cut.is_none()
        && is_covered
        && !look.is_changed()
        && is_detailed == spawned.is_detailed
        && !stage.touched.iter().any(is_missing)
    {
        return;
    }

    if let Some(root) = spawned.root {
        commands.entity(root).despawn();
    }
    let root = commands.spawn((Board, Transform::default(), Visibility::default())).id();
    *spawned = Spawned {
        area: view.inflate(MARGIN).intersect(whole),
        is_detailed,
        root: Some(root),
        crates: HashMap::new(),
    };
    // The first picture of all is shown whole, so that launching feels instant.
    let assembles = std::mem::replace(&mut *has_begun, true)
        && cut == Some(true)
        && !preferences.reduced_motion
        && !viewport.is_zoomed();
    let mut builder = Builder { commands, root, look: &look, level, assembles, is_detailed };

    for square in spawned.squares() {
        builder.square(square);
    }
    for (square, cell) in level.decoration().filter(|&(square, _)| spawned.holds(square)) {
        let tile = if cell.has_goal() { Tile::Goal } else { Tile::Floor };
        let decal = if cell.has_crate() { scenery::crate_on(tile) } else { Picture::Goal.cell() };
        builder
            .place(square, Layer::Piece)
            .insert(Sprite { color: DECORATION_TINT, ..look.sprite(decal) });
    }
    for (index, &square) in stage.crates.iter().enumerate() {
        if spawned.holds(square) {
            let sprite = look.sprite(scenery::crate_on(level.tile(square)));
            spawned
                .crates
                .insert(index, builder.place(square, Layer::Piece).insert((Crate, sprite)).id());
        }
    }
    builder.place(stage.man, Layer::Piece).insert((Man, look.sprite(Picture::ManDown.cell())));
}

struct Builder<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    root: Entity,
    look: &'a Look,
    level: &'a Level,
    assembles: bool,
    is_detailed: bool,
}

impl Builder<'_, '_, '_> {
    fn place(&mut self, square: Square, layer: Layer) -> EntityCommands<'_> {
        let transform = Transform::from_translation(layer.at(centre(square)));
        let mut entity =
            self.commands.spawn((ChildOf(self.root), transform, Visibility::default()));
        if self.assembles {
            entity.insert(Arriving::new(self.level, square, layer));
        }
        entity
    }

    fn square(&mut self, square: Square) {
        let (look, level) = (self.look, self.level);
        let tile = level.tile(square);
        if tile.is_walkable() {
            self.place(square, Layer::Floor).insert(look.sprite(scenery::floor(square)));
        }
        match tile {
            Tile::Goal => {
                _ = self
                    .place(square, Layer::Goal)
                    .insert((Goal, look.sprite(Picture::Goal.cell())))
            }
            Tile::Wall if self.is_detailed => self.wall(square),
            Tile::Wall => {
                _ = self
                    .place(square, Layer::Wall)
                    .insert((Wall, look.sprite(Picture::WallSolid.tile())))
            }
            Tile::Floor | Tile::Outside => {}
        }
    }

    fn wall(&mut self, square: Square) {
        let (look, level) = (self.look, self.level);
        let part = |decal: Decal, layer: Layer, color: Color| {
            let offset = (decal.target.center() - 0.5) * Vec2::new(1.0, -1.0);
            let below_wall = layer.at(Vec2::ZERO).z - Layer::Wall.at(Vec2::ZERO).z;
            (
                Sprite { color, ..look.sprite(decal) },
                Transform::from_translation(offset.extend(below_wall)),
            )
        };
        let mut parts = Vec::from(
            scenery::wall(level, square).map(|decal| part(decal, Layer::Wall, Color::WHITE)),
        );
        parts.extend(
            scenery::floor_under_wall(level, square)
                .map(|decal| part(decal, Layer::Floor, Color::WHITE)),
        );
        parts.extend(
            scenery::shadow(level, square)
                .map(|decal| part(decal, Layer::Shadow, look.colours.shadow)),
        );
        self.place(square, Layer::Wall).insert((Wall, Children::spawn(parts)));
    }
}

fn hide_behind_sheets(mut board: Single<&mut Visibility, With<Board>>, page: Res<CurrentPage>) {
    board.set_if_neq(if page.hides_board() { Visibility::Hidden } else { Visibility::Inherited });
}
