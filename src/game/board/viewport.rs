//! Which part of the board is on screen, and how large.

use bevy::prelude::*;

use super::space::{centre, point, square_at};
use super::{Animation, BoardSystems, Cue};
use crate::game::input::{Acted, Aim, RightStick};
use crate::game::menus::{BoardInView, InputTarget};
use crate::game::platform::Clock;
use crate::game::play::Grid;
use crate::game::states::{Turn, TurnSystems};
use crate::puzzle::Square;
use crate::store::settings::Action;

/// Sizes of a tile, in the units that the interface is laid out in.
const ZOOMS: [f32; 5] = [20.0, 32.0, 48.0, 72.0, 108.0];
const LARGEST_FITTED: f32 = 116.0;
/// A board whose tiles would be smaller than this opens zoomed in. Zoomed out, it is an overview.
const SMALLEST_READABLE: f32 = 13.0;
/// The man is kept within this share of the view, round its middle.
const FOLLOW_BOX: f32 = 0.5;
const PAN_UNITS_A_SECOND: f32 = 900.0;
const PAN_DEAD_ZONE: f32 = 0.2;
/// Rows count downwards, and the world's y upwards.
const FLIP: Vec2 = Vec2::new(1.0, -1.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .init_resource::<BoardFrame>()
        .add_systems(Turn, zoom.in_set(TurnSystems::Request))
        .add_systems(PostUpdate, (fit, follow).chain().in_set(BoardSystems::Frame));
}

/// The room that the page leaves for the board, in physical pixels. `None` if it covers it.
#[derive(Resource, Default)]
pub(crate) struct BoardFrame(pub Option<Rect>);

/// Lengths on screen are in physical pixels.
#[derive(Resource, Default)]
pub(crate) struct Viewport {
    /// An index into [`ZOOMS`]. `None` is fitted.
    zoom: Option<usize>,
    /// In units.
    fitted_tile: f32,
    /// The world position at the middle of `area`.
    middle: Vec2,
    /// Where the man or the cursor was when the view last kept up with it.
    followed: Option<Vec2>,
    area: Rect,
    window: Vec2,
    is_hidden: bool,
    pixels_a_unit: f32,
    pub(super) tile: f32,
    pub(super) scale_factor: f32,
}

impl Viewport {
    pub(crate) fn is_zoomed(&self) -> bool {
        self.zoom.is_some()
    }

    /// The board is large enough that zooming in is worth a prompt.
    pub(crate) fn invites_zoom(&self) -> bool {
        self.is_zoomed() || self.fitted_tile < ZOOMS[1]
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// The pixels to paint a tile with, if tiles are too small to be worth an entity each.
    pub(super) fn overview(&self) -> Option<u32> {
        let is_tiny = !self.is_zoomed() && self.fitted_tile < SMALLEST_READABLE;
        is_tiny.then(|| self.tile.ceil().max(1.0) as u32)
    }

    /// The columns and rows within the window, on the board or off it.
    pub(super) fn squares_in_view(&self) -> IRect {
        let corner = |pixel| point(square_at(self.to_world(pixel)));
        IRect::from_corners(corner(Vec2::ZERO), corner(self.window))
    }

    /// Where the world's origin lies on screen. Tile edges then fall between pixels, and leave no seam.
    fn origin(&self) -> Vec2 {
        (self.area.center() - self.middle * FLIP * self.tile).round()
    }

    pub(super) fn to_world(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin()) * FLIP / self.tile
    }

    /// The square under a point in logical pixels. `None` over the header and the prompts.
    pub(super) fn square_at(&self, point: Vec2) -> Option<Square> {
        let pixel = point * self.scale_factor;
        (self.tile > 0.0 && (self.area.min.y..self.area.max.y).contains(&pixel.y))
            .then(|| square_at(self.to_world(pixel)))
    }

    /// Moves the view by logical pixels.
    pub(super) fn pan(&mut self, by: Vec2) {
        self.middle += by * FLIP * self.scale_factor / self.tile.max(1.0);
    }

    /// The zooms that show the board clearly larger than fitting it does.
    fn closer_zooms(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        (0..ZOOMS.len()).filter(|&zoom| ZOOMS[zoom] > self.fitted_tile * 1.15)
    }
}

fn zoom(
    mut acted: MessageReader<Acted>,
    mut viewport: ResMut<Viewport>,
    in_view: Option<Res<State<BoardInView>>>,
) {
    for acted in acted.read().filter(|_| in_view.is_some()) {
        let closer = viewport.closer_zooms().find(|&zoom| Some(zoom) > viewport.zoom);
        viewport.zoom = match acted.action {
            Action::ZoomIn => closer.or(viewport.zoom),
            Action::ZoomStep => closer,
            Action::ZoomOut => viewport.closer_zooms().rfind(|&zoom| Some(zoom) < viewport.zoom),
            _ => continue,
        };
        viewport.followed = None;
    }
}

fn board_size(grid: &Grid) -> Vec2 {
    Vec2::new(grid.level().width().into(), grid.level().height().into())
}

/// Chooses the size of a tile.
fn fit(
    mut viewport: ResMut<Viewport>,
    mut cues: MessageReader<Cue>,
    frame: Res<BoardFrame>,
    grid: Res<Grid>,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    mut clock: ResMut<Clock>,
) {
    let shown = (viewport.is_zoomed(), viewport.invites_zoom());
    viewport.is_hidden = frame.0.is_none();
    viewport.area = frame.0.unwrap_or(viewport.area);
    viewport.window = window.physical_size().as_vec2();
    viewport.scale_factor = window.scale_factor();
    viewport.pixels_a_unit = ui_scale.0 * window.scale_factor();
    let room = viewport.area.size() / viewport.pixels_a_unit;
    viewport.fitted_tile = (room / board_size(&grid)).min_element().min(LARGEST_FITTED);

    if cues.read().filter(|cue| matches!(cue, Cue::NewBoard)).count() > 0 {
        viewport.zoom = (viewport.fitted_tile < SMALLEST_READABLE).then_some(1);
        viewport.middle = centre(grid.position().man());
    }
    viewport.zoom = viewport.zoom.filter(|&zoom| ZOOMS[zoom] > viewport.fitted_tile);
    let units = viewport.zoom.map_or(viewport.fitted_tile, |zoom| ZOOMS[zoom]);
    // Walls are drawn in quarters, so a tile must be an even number of pixels.
    let tile = units * viewport.pixels_a_unit;
    viewport.tile = if tile < 8.0 { tile.max(0.1) } else { (tile / 2.0).floor() * 2.0 };
    // The prompts depend on these, and have been drawn already.
    if shown != (viewport.is_zoomed(), viewport.invites_zoom()) {
        clock.lay_out_again();
    }
}

/// Chooses the middle of the view.
fn follow(
    mut viewport: ResMut<Viewport>,
    grid: Res<Grid>,
    animation: Res<Animation>,
    aim: Res<Aim>,
    target: Res<State<InputTarget>>,
    stick: Res<RightStick>,
    mut clock: ResMut<Clock>,
) {
    if viewport.is_zoomed() && stick.length() > PAN_DEAD_ZONE {
        let tiles = PAN_UNITS_A_SECOND * viewport.pixels_a_unit / viewport.tile * clock.delta();
        viewport.middle += **stick * stick.length() * tiles;
        clock.stay_awake();
    }
    let cursor = aim.square.filter(|_| *target == InputTarget::Cursor);
    let subject = cursor.map_or_else(|| animation.man_place(&grid), centre);
    let half_view = viewport.area.half_size() / viewport.tile;
    if viewport.followed.replace(subject) != Some(subject) {
        let reach = half_view * FOLLOW_BOX;
        viewport.middle = viewport.middle.clamp(subject - reach, subject + reach);
    }
    let board = board_size(&grid);
    let middle_of_board = (board - 1.0) / 2.0 * FLIP;
    let leeway = match viewport.is_zoomed() {
        true => (board / 2.0 + 0.5 - half_view).max(Vec2::ZERO),
        false => Vec2::ZERO,
    };
    viewport.middle = viewport.middle.clamp(middle_of_board - leeway, middle_of_board + leeway);
}
