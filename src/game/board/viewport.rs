//! Which part of the board is on screen, and how large.

use bevy::prelude::*;

use super::{Cue, Paint, Stage, centre, square_at};
use crate::game::clock::Clock;
use crate::game::input::{Acted, RightStick};
use crate::game::play::{Aim, Grid, Role};
use crate::game::schedule::{Step, Turn};
use crate::game::screens::has_strip;
use crate::game::ui::{Menu, Metrics};
use crate::puzzle::Square;
use crate::store::settings::Action;

/// Sizes of a tile, in the units of [`Metrics`].
const ZOOMS: [f32; 5] = [20.0, 32.0, 48.0, 72.0, 108.0];
const LARGEST_FITTED: f32 = 116.0;
/// A board whose tiles would be smaller than this opens zoomed in.
const SMALLEST_READABLE: f32 = 13.0;
/// The man is kept within this share of the view, round its middle.
const FOLLOW_BOX: f32 = 0.5;
const PAN_UNITS_A_SECOND: f32 = 900.0;
const PAN_DEAD_ZONE: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_systems(Turn, zoom.in_set(Step::Request))
        .add_systems(Update, frame_board.in_set(Paint::Frame));
}

/// Lengths on screen are in physical pixels.
#[derive(Resource, Default)]
pub struct Viewport {
    /// An index into [`ZOOMS`]. `None` is fitted.
    zoom: Option<usize>,
    /// In units.
    fitted_tile: f32,
    /// The world position at the middle of `area`.
    middle: Vec2,
    followed: Vec2,
    pub(super) area: Rect,
    pub(super) tile: f32,
    pub(super) scale_factor: f32,
}

impl Viewport {
    pub fn is_zoomed(&self) -> bool {
        self.zoom.is_some()
    }

    /// The board is large enough that zooming in is worth a prompt.
    pub fn invites_zoom(&self) -> bool {
        self.is_zoomed() || self.fitted_tile < ZOOMS[1]
    }

    /// Where the world's origin lies on screen. Tile edges then fall between pixels, and leave no seam.
    fn origin(&self) -> Vec2 {
        (self.area.center() - self.middle * Vec2::new(1.0, -1.0) * self.tile).round()
    }

    pub(super) fn to_world(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin()) * Vec2::new(1.0, -1.0) / self.tile
    }

    /// The middle of a square, in logical pixels.
    pub fn point_of(&self, square: Square) -> Vec2 {
        (self.origin() + centre(square) * Vec2::new(1.0, -1.0) * self.tile) / self.scale_factor
    }

    /// The square under a point in logical pixels. `None` over the header and the prompts.
    pub fn square_at(&self, point: Vec2) -> Option<Square> {
        let pixel = point * self.scale_factor;
        (self.tile > 0.0 && (self.area.min.y..self.area.max.y).contains(&pixel.y))
            .then(|| square_at(self.to_world(pixel)))
    }

    /// Moves the view by logical pixels.
    pub fn pan(&mut self, by: Vec2) {
        self.middle += by * Vec2::new(1.0, -1.0) * self.scale_factor / self.tile.max(1.0);
    }

    /// The zooms that show the board clearly larger than fitting it does.
    fn closer_zooms(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (0..ZOOMS.len()).filter(|&zoom| ZOOMS[zoom] > self.fitted_tile * 1.15)
    }
}

fn zoom(mut acted: MessageReader<Acted>, mut viewport: ResMut<Viewport>, menu: Res<State<Menu>>) {
    for acted in acted.read().filter(|_| matches!(**menu, Menu::None | Menu::Cursor | Menu::Replay))
    {
        let closer = viewport.closer_zooms().find(|&zoom| Some(zoom) > viewport.zoom);
        viewport.zoom = match acted.action {
            Action::ZoomIn => closer.or(viewport.zoom),
            Action::ZoomStep => closer,
            Action::ZoomOut => viewport.closer_zooms().rfind(|&zoom| Some(zoom) < viewport.zoom),
            _ => continue,
        };
        viewport.followed = Vec2::NAN;
    }
}

fn frame_board(
    mut viewport: ResMut<Viewport>,
    mut cues: MessageReader<Cue>,
    grid: Res<Grid>,
    stage: Res<Stage>,
    aim: Res<Aim>,
    menu: Res<State<Menu>>,
    metrics: Res<Metrics>,
    stick: Res<RightStick>,
    window: Single<&Window>,
    mut clock: ResMut<Clock>,
) {
    let mut area = if grid.role == Role::Scene { metrics.title_areas().1 } else { metrics.body() };
    area.max.y -= if has_strip(&grid) { Metrics::STRIP } else { 6.0 };
    let board = UVec2::new(grid.level().width().into(), grid.level().height().into()).as_vec2();
    viewport.fitted_tile = (area.size() / board).min_element().min(LARGEST_FITTED);
    viewport.area = Rect::from_corners(area.min * metrics.pixels, area.max * metrics.pixels);
    viewport.scale_factor = window.scale_factor();

    let subject = aim.square.filter(|_| *menu == Menu::Cursor).map_or(stage.man_place(), centre);
    if cues.read().filter(|cue| matches!(cue, Cue::Cut { is_new_level: true })).count() > 0 {
        viewport.zoom = (viewport.fitted_tile < SMALLEST_READABLE).then_some(1);
        viewport.middle = subject;
    }
    viewport.zoom = viewport.zoom.filter(|&zoom| ZOOMS[zoom] > viewport.fitted_tile);
    // Walls are drawn in quarters, so a tile must be an even number of pixels.
    let tile = viewport.zoom.map_or(viewport.fitted_tile, |zoom| ZOOMS[zoom]) * metrics.pixels;
    viewport.tile = if tile < 8.0 { tile.max(0.1) } else { (tile / 2.0).floor() * 2.0 };

    if viewport.is_zoomed() && stick.length() > PAN_DEAD_ZONE {
        let tiles = PAN_UNITS_A_SECOND * metrics.pixels / viewport.tile * clock.delta();
        viewport.middle += **stick * stick.length() * tiles;
        clock.stay_awake();
    }
    let half_view = viewport.area.half_size() / viewport.tile;
    if viewport.followed != subject {
        viewport.followed = subject;
        viewport.middle = viewport
            .middle
            .clamp(subject - half_view * FOLLOW_BOX, subject + half_view * FOLLOW_BOX);
    }
    let middle_of_board = (board - 1.0) * Vec2::new(0.5, -0.5);
    let leeway = if viewport.is_zoomed() {
        (board / 2.0 + 0.5 - half_view).max(Vec2::ZERO)
    } else {
        Vec2::ZERO
    };
    viewport.middle = viewport.middle.clamp(middle_of_board - leeway, middle_of_board + leeway);
}
