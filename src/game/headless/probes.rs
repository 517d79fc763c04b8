//! Reads back the state of the game and of its board.

use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;

use super::Headless;
use crate::formats::write_lurd;
use crate::game::assets::{ActiveTheme, LevelPack, Picture, skin_man};
use crate::game::board::{
    Crate, Ghost, Goal, GridPosition, Landmark, Man, PushMark, SceneryProp, Wall,
};
use crate::game::editor::{Editor, SketchMark};
use crate::game::help::{FatalMark, HintArrow, LitMark, RouteMark, StuckMark};
use crate::game::input::{Aim, Orientation};
use crate::game::menus::Menu;
use crate::game::platform::Clock;
use crate::game::play::Grid;
use crate::puzzle::{Cell, Direction, Draft, Square};

impl Headless {
    /// The theme's colour behind the board, as `#rrggbb`.
    pub fn backdrop(&self) -> String {
        self.app.world().resource::<ClearColor>().to_srgba().to_hex()
    }

    /// The name of the open menu, or "None".
    pub fn menu(&self) -> String {
        format!("{:?}", self.app.world().resource::<State<Menu>>().get())
    }

    /// The grid, in the standard alphabet.
    pub fn board(&self) -> String {
        let grid = self.app.world().resource::<Grid>();
        grid.position().draft(grid.level()).rows().join("\n")
    }

    /// What is drawn in the editor, with `-` for floor and `|` between the rows.
    pub fn sketch(&self) -> String {
        self.app.world().resource::<Editor>().sketch_editor.sketch().to_rows().join("|")
    }

    /// The squares of the sketch that are marked as `Flaw`, `Dead` or `Unused`, in reading order.
    pub fn sketch_marks(&mut self, kind: &str) -> Vec<Square> {
        let world = self.app.world_mut();
        let mut marks = world.query::<&SketchMark>();
        let mut squares: Vec<_> = marks
            .iter(world)
            .filter(|mark| format!("{:?}", mark.0) == kind)
            .map(|mark| mark.1)
            .collect();
        squares.sort();
        squares
    }

    /// The moves so far, as LURD.
    pub fn moves(&self) -> String {
        write_lurd(self.app.world().resource::<Grid>().moves())
    }

    /// The board as its entities stand. `None` if any is drawn off its grid position.
    pub fn sprites(&mut self) -> Option<String> {
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        let kinds = [
            (self.squares::<With<Wall>>()?, Cell::Wall, Cell::Wall),
            (self.squares::<With<Goal>>()?, Cell::Goal, Cell::Goal),
            (self.squares::<With<Crate>>()?, Cell::Crate, Cell::CrateOnGoal),
            (self.squares::<With<Man>>()?, Cell::Man, Cell::ManOnGoal),
        ];
        for (squares, on_floor, on_goal) in kinds {
            for square in squares {
                let (row, column) = (square.row as usize, square.column as usize);
                rows.resize(rows.len().max(row + 1), Vec::new());
                let cells = &mut rows[row];
                cells.resize(cells.len().max(column + 1), Cell::Empty);
                cells[column] = if cells[column] == Cell::Goal { on_goal } else { on_floor };
            }
        }
        Some(Draft::new(&rows).ok()?.rows().join("\n"))
    }

    fn squares<Kind: QueryFilter>(&mut self) -> Option<Vec<Square>> {
        let world = self.app.world_mut();
        let orientation = *world.resource::<Orientation>();
        let mut pieces = world.query_filtered::<(&GridPosition, &Transform), Kind>();
        let at_rest = |(position, transform): (&GridPosition, &Transform)| {
            (transform.translation.truncate() == orientation.centre(position.0))
                .then_some(position.0)
        };
        pieces.iter(world).map(at_rest).collect()
    }

    /// Where the middle of a square is drawn, in logical pixels.
    pub fn point_of(&self, square: Square) -> (f32, f32) {
        let point = self.on_window(self.app.world().resource::<Orientation>().centre(square));
        ((point * 16.0).round() / 16.0).into()
    }

    fn on_window(&self, place: Vec2) -> Vec2 {
        let world = self.app.world();
        let mut cameras =
            world.try_query_filtered::<&Transform, With<Camera2d>>().expect("cameras");
        let camera = cameras.single(world).expect("one camera");
        let from_middle = (place - camera.translation.truncate()) / camera.scale.truncate();
        self.the_window().size() / 2.0 + from_middle * Vec2::new(1.0, -1.0)
    }

    /// The square that the cursor or the mouse points at.
    pub fn cursor(&self) -> Option<Square> {
        self.app.world().resource::<Aim>().square
    }

    /// How a direction of the level looks, since a board may be turned.
    pub fn on_screen(&self, direction: Direction) -> Direction {
        self.app.world().resource::<Orientation>().on_screen(direction)
    }

    /// The squares that the hint's crate goes on to, after the one with the arrow, in reading order.
    pub fn hint_route(&mut self) -> Vec<Square> {
        let world = self.app.world_mut();
        let mut route: Vec<_> =
            world.query::<&RouteMark>().iter(world).map(|mark| mark.0).collect();
        route.sort();
        route
    }

    /// The squares that a hint has lit, in reading order.
    pub fn lit_squares(&mut self) -> Vec<Square> {
        let world = self.app.world_mut();
        let mut squares: Vec<_> =
            world.query::<&LitMark>().iter(world).map(|mark| mark.0).collect();
        squares.sort();
        squares
    }

    /// The square that the hint's arrow is on.
    pub fn hint_arrow(&mut self) -> Option<Square> {
        let world = self.app.world_mut();
        world.query::<&HintArrow>().single(world).ok().map(|arrow| arrow.square)
    }

    /// The squares of the other direction's crates, in reading order.
    pub fn ghosts(&mut self) -> Vec<Square> {
        let mut squares = self.squares::<With<Ghost>>().unwrap_or_default();
        squares.sort();
        squares
    }

    /// The squares that are marked as fatal to the picked crate, in reading order.
    pub fn fatal_squares(&mut self) -> Vec<Square> {
        let world = self.app.world_mut();
        let mut squares: Vec<_> =
            world.query::<&FatalMark>().iter(world).map(|mark| mark.0).collect();
        squares.sort();
        squares
    }

    /// How many pushes are shown for the chosen man.
    pub fn push_marks(&mut self) -> usize {
        self.count::<With<PushMark>>()
    }

    /// The colour that the theme has at the middle of the floor, a lone wall, a crate, and the man
    /// who faces left, up, right and down.
    pub fn theme_colours(&self) -> Vec<[u8; 4]> {
        let atlas = &self.app.world().resource::<ActiveTheme>().small;
        let men = Direction::ALL.map(|facing| skin_man(facing, false));
        let colour = |picture: Picture| {
            let at = picture.tile().pixels(atlas.width()).center().as_uvec2();
            atlas.get_pixel(at.x, at.y).0
        };
        [Picture::FloorLightA, Picture::WallSolo, Picture::Crate]
            .into_iter()
            .chain(men)
            .map(colour)
            .collect()
    }

    /// Where the things of the scenery stand, in hundredths of a square and in order.
    pub fn scenery(&mut self) -> Vec<[i32; 2]> {
        let world = self.app.world_mut();
        let mut props = world.query_filtered::<&Transform, With<SceneryProp>>();
        let mut places: Vec<_> = props
            .iter(world)
            .map(|prop| (prop.translation.truncate() * 100.0).as_ivec2().to_array())
            .collect();
        places.sort();
        places
    }

    /// Whether the world's landmark is in the window, and clear of these squares.
    pub fn has_landmark_clear_of(&mut self, squares: &[Square]) -> bool {
        let (world, window) =
            (self.app.world(), Rect::from_corners(Vec2::ZERO, self.the_window().size()));
        let mut landmarks =
            world.try_query_filtered::<(&Transform, &Sprite), With<Landmark>>().expect("landmarks");
        let Ok((place, sprite)) = landmarks.single(world) else { return false };
        let site = Rect::from_center_size(
            place.translation.truncate(),
            sprite.custom_size.unwrap_or_default(),
        );
        let orientation = *world.resource::<Orientation>();
        window.contains(self.on_window(site.center()))
            && squares.iter().all(|&square| !site.inflate(0.5).contains(orientation.centre(square)))
    }

    /// The name of the picture that the man is drawn with, such as `ManDoze`.
    pub fn man_picture(&mut self) -> String {
        use Picture::*;
        let world = self.app.world_mut();
        let shown =
            world.query_filtered::<&Sprite, With<Man>>().single(world).expect("one man").rect;
        let width = 2 * world.resource::<ActiveTheme>().small.width();
        [
            ManFidgetA,
            ManFidgetB,
            ManWince,
            ManDoze,
            ManCheerA,
            ManCheerB,
            ManDown,
            ManSide,
            ManSidePushA,
            ManSidePushB,
        ]
        .into_iter()
        .find(|picture| Some(picture.cell().pixels(width)) == shown)
        .map_or("other".to_owned(), |picture| format!("{picture:?}"))
    }

    /// The theme's colours on the man's nose, and on the rim of a loose and of a stored crate.
    pub fn skin_and_crate_colours(&self) -> [[u8; 4]; 3] {
        let atlas = &self.app.world().resource::<ActiveTheme>().small;
        let rim = Vec2::new(0.13, 0.45);
        [
            (Picture::ManDown, Vec2::new(0.5, 0.48)),
            (Picture::Crate, rim),
            (Picture::CrateStored, rim),
        ]
        .map(|(picture, at)| {
            let at = picture.part(Rect::from_corners(at, at)).pixels(atlas.width()).min.as_uvec2();
            atlas.get_pixel(at.x, at.y).0
        })
    }

    /// The files of the sounds that are playing, in order.
    pub fn sounds(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut players = world.query::<&AudioPlayer>();
        let mut files: Vec<_> =
            players.iter(world).filter_map(|player| Some(player.0.path()?.to_string())).collect();
        files.sort();
        files
    }

    /// How many crates are marked as stuck.
    pub fn stuck_marks(&mut self) -> usize {
        self.count::<With<StuckMark>>()
    }

    /// Of every kind.
    pub fn entity_count(&mut self) -> usize {
        self.count::<()>()
    }

    /// The music among them.
    pub fn sounds_playing(&mut self) -> usize {
        self.count::<With<AudioPlayer>>()
    }

    fn count<Kind: QueryFilter>(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, Kind>().iter(world).count()
    }

    /// Whether the game would now sleep until the next input.
    pub fn is_at_rest(&self) -> bool {
        self.app.world().resource::<Clock>().sleep().is_none()
    }

    /// The title of the pack that `asset_server.load(path)` gives.
    pub fn load_asset(&mut self, path: &'static str) -> Option<String> {
        let server = self.app.world().resource::<AssetServer>().clone();
        let handle: Handle<LevelPack> = server.load(path);
        while server.load_state(&handle).is_loading() {
            self.frame();
        }
        Some(self.app.world().resource::<Assets<LevelPack>>().get(&handle)?.title.clone())
    }
}
