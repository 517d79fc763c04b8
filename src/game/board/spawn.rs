//! Spawns a level as wall, goal, crate and man entities. Of a huge board, only the part near the
//! view exists.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;

use super::arrival::Arriving;
use super::entities::{Board, Crate, Floor, Goal, GridPosition, Man, OfGrid, Tween, Wall};

use super::space::{Layer, point, squares, whole};
use super::{Animation, BoardSystems, Cue, Viewport, tiles};
use crate::game::assets::{ActiveTheme, Picture};
use crate::game::input::Orientation;
use crate::game::play::Grid;
use crate::game::preferences::Preferences;
use crate::puzzle::{CrateId, Square, Tile};

/// Squares spawned beyond the edge of the window, so that scrolling seldom spawns again.
const MARGIN: i32 = 6;
const DECORATION_TINT: Color = Color::srgb(0.62, 0.62, 0.68);

pub(super) fn plugin(app: &mut App) {
    let systems = (why_respawn.pipe(respawn), spawn_pushed_crates, hide_when_covered).chain();
    app.add_systems(PostUpdate, systems.in_set(BoardSystems::Spawn))
        .add_systems(PostUpdate, despawn.run_if(resource_removed::<Grid>));
}

enum Respawn {
    /// Tile by tile, in a sweep.
    Assembling,
    AtOnce,
}

fn despawn(old: Query<Entity, With<OfGrid>>, mut commands: Commands) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
}

fn why_respawn(
    mut cues: MessageReader<Cue>,
    mut has_spawned: Local<bool>,
    orientation: Res<Orientation>,
    board: Option<Single<&Board>>,
    viewport: Res<Viewport>,
    grid: Res<Grid>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
) -> Option<Respawn> {
    let (mut is_new, mut has_jumped) = (false, false);
    for cue in cues.read() {
        is_new |= matches!(cue, Cue::NewBoard);
        has_jumped |= matches!(cue, Cue::Jumped);
    }
    // The first picture of all is shown whole, so that launching feels instant.
    if !std::mem::replace(&mut *has_spawned, true) {
        return Some(Respawn::AtOnce);
    }
    let is_whole_in_view = !viewport.is_zoomed() && viewport.overview().is_none();
    if is_new && is_whole_in_view && !preferences.reduced_motion {
        return Some(Respawn::Assembling);
    }
    let Some(board) = board else { return Some(Respawn::AtOnce) };
    let in_view = viewport.squares_in_view().inflate(1).intersect(whole(grid.level()));
    let is_outdated = is_new
        || has_jumped
        || theme.is_changed()
        || orientation.is_changed()
        || board.overview != viewport.overview()
        || board.area.union(in_view) != board.area;
    is_outdated.then_some(Respawn::AtOnce)
}

fn respawn(
    In(respawn): In<Option<Respawn>>,
    old: Query<Entity, With<Board>>,
    viewport: Res<Viewport>,
    mut spawner: Spawner,
) {
    let Some(respawn) = respawn else { return };
    for board in &old {
        spawner.commands.entity(board).despawn();
    }
    let (level, position) = (spawner.grid.level().clone(), spawner.grid.position().clone());
    let area = viewport.squares_in_view().inflate(MARGIN).intersect(whole(&level));
    let overview = viewport.overview();
    let board = spawner.commands.spawn(Board { area, overview }).id();
    let on = Target { board, assembles: matches!(respawn, Respawn::Assembling) };

    spawner.man(on, position.man());
    if overview.is_some() {
        return;
    }
    for square in squares(area) {
        spawner.square(on, square);
        if let Some(id) = position.crate_at(square) {
            spawner.load(on, id, square);
        }
    }
    for (square, cell) in level.decoration().filter(|&(square, _)| area.contains(point(square))) {
        let sprite = spawner.theme.sprite(tiles::decoration(cell));
        let decoration = (Name::new("Decoration"), Sprite { color: DECORATION_TINT, ..sprite });
        spawner.spawn(on, square, Layer::Piece, decoration);
    }
}

/// A crate that was out of view, or part of the overview, becomes an entity when it is pushed.
fn spawn_pushed_crates(
    mut cues: MessageReader<Cue>,
    board: Single<(Entity, Ref<Board>)>,
    crates: Query<&Crate>,
    animation: Res<Animation>,
    mut spawner: Spawner,
) {
    let mut pushed: HashSet<_> = animation.pushes().map(|(id, _)| id).collect();
    for cue in cues.read() {
        // A board that has just been spawned shows where these ended. They may be another level's.
        if let Cue::Began(stride) = cue
            && !board.1.is_added()
        {
            pushed.extend(stride.pushed);
        }
    }
    if pushed.is_empty() {
        return;
    }
    for Crate(id) in &crates {
        pushed.remove(id);
    }
    for id in pushed {
        let square = Crate(id).square_in(&spawner.grid);
        spawner.load(Target { board: board.0, assembles: false }, id, square);
    }
}

fn hide_when_covered(mut board: Single<&mut Visibility, With<Board>>, viewport: Res<Viewport>) {
    board.set_if_neq(if viewport.is_hidden() { Visibility::Hidden } else { Visibility::Inherited });
}

#[derive(Clone, Copy)]
struct Target {
    board: Entity,
    assembles: bool,
}

#[derive(SystemParam)]
struct Spawner<'w, 's> {
    commands: Commands<'w, 's>,
    grid: Res<'w, Grid>,
    theme: Res<'w, ActiveTheme>,
    orientation: Res<'w, Orientation>,
}

impl Spawner<'_, '_> {
    fn spawn(&mut self, on: Target, square: Square, layer: Layer, what: impl Bundle) {
        let transform = Transform::from_translation(layer.at(self.orientation.centre(square)));
        let mut entity =
            self.commands.spawn((what, GridPosition(square), transform, ChildOf(on.board)));
        if on.assembles {
            entity.insert(Arriving::new(self.grid.level(), square, layer));
        }
    }

    fn man(&mut self, on: Target, square: Square) {
        let sprite = self.theme.sprite(Picture::ManDown.cell());
        self.spawn(on, square, Layer::Piece, (Man, Tween::at_rest(square), sprite));
    }

    fn load(&mut self, on: Target, id: CrateId, square: Square) {
        let sprite = self.theme.sprite(tiles::crate_on(self.grid.level().tile(square)));
        self.spawn(on, square, Layer::Piece, (Crate(id), Tween::at_rest(square), sprite));
    }

    fn square(&mut self, on: Target, square: Square) {
        let tile = self.grid.level().tile(square);
        if tile.is_walkable() {
            self.spawn(on, square, Layer::Floor, (Floor, self.theme.sprite(tiles::floor(square))));
        }
        match tile {
            Tile::Goal => {
                self.spawn(
                    on,
                    square,
                    Layer::Goal,
                    (Goal, self.theme.sprite(Picture::Goal.cell())),
                );
            }
            Tile::Wall => {
                let parts =
                    tiles::wall_parts(&**self.grid.level(), square, *self.orientation, &self.theme);
                self.spawn(on, square, Layer::Wall, (Wall, Children::spawn(parts)));
            }
            Tile::Floor | Tile::Outside => {}
        }
    }
}
