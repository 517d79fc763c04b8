//! Which part of the board is on screen, and how large.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::sketch_view::SketchView;
use super::space::{point, rectangle, whole};
use super::{Animation, BoardSystems, Cue};
use crate::game::input::{Acted, Aim, Orientation, RightStick};
use crate::game::menus::{BoardInView, InputTarget};
use crate::game::platform::{Clock, ScreenReader};
use crate::game::play::Grid;
use crate::game::states::{Turn, TurnSystems};
use crate::puzzle::Square;
use crate::store::settings::Action;

/// Sizes of a tile, in the units that the interface is laid out in.
const ZOOMS: [f32; 5] = [20.0, 32.0, 48.0, 72.0, 108.0];
const LARGEST_FITTED: f32 = 116.0;
/// A board whose tiles would be smaller than this opens zoomed in. Zoomed out, it is an overview.
const SMALLEST_READABLE: f32 = 13.0;
/// A board whose tiles would be smaller than this is turned, if that makes them clearly larger.
const SMALLEST_FOR_FINGERS: f32 = 32.0;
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

#[derive(Resource, Default)]
pub(crate) struct BoardFrame {
    /// The room that the page leaves for the board, in physical pixels. `None` if it covers it.
    pub area: Option<Rect>,
    pub may_turn: bool,
}

/// Lengths on screen are in physical pixels.
#[derive(Resource, Default)]
pub(crate) struct Viewport {
    /// The size of a tile, in units. `None` is fitted.
    zoom: Option<f32>,
    orientation: Orientation,
    /// The orientation is to be chosen again, once the board is in view.
    may_reorient: bool,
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
        let corner = |pixel| point(self.orientation.square_at(self.to_world(pixel)));
        IRect::from_corners(corner(Vec2::ZERO), corner(self.window))
    }

    /// The whole window, in the world's coordinates.
    pub(super) fn view(&self) -> Rect {
        Rect::from_corners(self.to_world(Vec2::ZERO), self.to_world(self.window))
    }

    /// The room that the page leaves, in the world's coordinates.
    pub(super) fn room(&self) -> Rect {
        Rect::from_corners(self.to_world(self.area.min), self.to_world(self.area.max))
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
        (self.tile > 0.0 && self.area.contains(pixel))
            .then(|| self.orientation.square_at(self.to_world(pixel)))
    }

    /// Moves the view by logical pixels.
    pub(super) fn pan(&mut self, by: Vec2) {
        self.middle += by * FLIP * self.scale_factor / self.tile.max(1.0);
    }

    /// The zooms that show the board clearly larger than fitting it does.
    fn closer_zooms(&self) -> impl DoubleEndedIterator<Item = f32> + '_ {
        ZOOMS.into_iter().filter(|&zoom| zoom > self.fitted_tile * 1.15)
    }

    pub(super) fn tile_units(&self) -> f32 {
        self.zoom.unwrap_or(self.fitted_tile)
    }

    /// Zooms as near to that size of tile as may be, and brings what was at one point to another.
    /// Returns the size, within the limits.
    pub(super) fn pinch(&mut self, from: Vec2, to: Vec2, units: f32) -> f32 {
        let held = self.middle + (from * self.scale_factor - self.area.center()) * FLIP / self.tile;
        let units = units.min(LARGEST_FITTED).max(self.fitted_tile);
        self.zoom = (units > self.fitted_tile && units >= SMALLEST_READABLE).then_some(units);
        self.size_tiles();
        self.middle = held - (to * self.scale_factor - self.area.center()) * FLIP / self.tile;
        units
    }

    /// Walls are drawn in quarters, so a tile must be an even number of pixels.
    fn size_tiles(&mut self) {
        let tile = self.tile_units() * self.pixels_a_unit;
        self.tile = if tile < 8.0 { tile.max(0.1) } else { (tile / 2.0).floor() * 2.0 };
    }
}

fn zoom(
    mut acted: MessageReader<Acted>,
    mut viewport: ResMut<Viewport>,
    in_view: Option<Res<State<BoardInView>>>,
) {
    if in_view.is_none() {
        return acted.clear();
    }
    for acted in acted.read() {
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

/// What is on show: the sketch, or else the grid.
#[derive(SystemParam)]
struct Shown<'w> {
    sketch: Option<Res<'w, SketchView>>,
    grid: Option<Res<'w, Grid>>,
    animation: Res<'w, Animation>,
}

impl Shown<'_> {
    /// The columns and rows that are to be in view.
    fn extent(&self) -> Rect {
        let of_sketch = self.sketch.as_ref().map(|sketch| rectangle(sketch.sheet));
        let of_grid = self.grid.as_ref().map(|grid| whole(grid.level()));
        of_sketch.or(of_grid).unwrap_or_default().as_rect().inflate(0.5)
    }

    /// The place that the view keeps up with.
    fn subject(&self, orientation: Orientation) -> Vec2 {
        match (&self.sketch, &self.grid) {
            (Some(sketch), _) => orientation.centre(sketch.followed),
            (None, Some(grid)) => self.animation.man_place(grid, orientation),
            (None, None) => Vec2::ZERO,
        }
    }
}

/// Chooses the size of a tile.
fn fit(
    mut viewport: ResMut<Viewport>,
    mut cues: MessageReader<Cue>,
    frame: Res<BoardFrame>,
    shown: Shown,
    window: Single<&Window>,
    ui_scale: Res<UiScale>,
    reader: Option<Res<ScreenReader>>,
    mut orientation: ResMut<Orientation>,
    mut clock: ResMut<Clock>,
) {
    let before = (viewport.is_zoomed(), viewport.invites_zoom());
    let is_new = cues.read().filter(|cue| matches!(cue, Cue::NewBoard)).count() > 0;
    viewport.may_reorient |= is_new || viewport.window != window.physical_size().as_vec2();
    viewport.may_reorient |= reader.is_some_and(|reader| reader.is_added());
    viewport.is_hidden = frame.area.is_none();
    viewport.area = frame.area.unwrap_or(viewport.area);
    viewport.window = window.physical_size().as_vec2();
    viewport.scale_factor = window.scale_factor();
    viewport.pixels_a_unit = ui_scale.0 * window.scale_factor();
    let room = viewport.area.size() / viewport.pixels_a_unit;
    let size = shown.extent().size();
    let fitted = |orientation: Orientation| (room / orientation.turn(size).abs()).min_element();

    // It never turns for a notice or a dialog, which would be under the player's fingers.
    if viewport.may_reorient && !viewport.is_hidden {
        let upright = fitted(Orientation::Upright);
        let helps = upright < SMALLEST_FOR_FINGERS && fitted(Orientation::Turned) > upright * 1.1;
        viewport.orientation =
            if helps && frame.may_turn { Orientation::Turned } else { Orientation::Upright };
        (viewport.may_reorient, viewport.followed) = (false, None);
        orientation.set_if_neq(viewport.orientation);
    }
    viewport.fitted_tile = fitted(*orientation).min(LARGEST_FITTED);
    if is_new {
        viewport.zoom = (viewport.fitted_tile < SMALLEST_READABLE).then_some(ZOOMS[1]);
        viewport.middle = shown.subject(*orientation);
    }
    // A sketch has no overview.
    if shown.sketch.is_some() && viewport.overview().is_some() {
        viewport.zoom = Some(SMALLEST_READABLE);
    }
    viewport.zoom = viewport.zoom.filter(|&zoom| zoom > viewport.fitted_tile);
    viewport.size_tiles();
    // The prompts depend on these, and have been drawn already.
    if before != (viewport.is_zoomed(), viewport.invites_zoom()) {
        clock.lay_out_again();
    }
}

/// Chooses the middle of the view.
fn follow(
    mut viewport: ResMut<Viewport>,
    shown: Shown,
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
    let orientation = viewport.orientation;
    let aimed = if *target == InputTarget::Cursor { aim.square } else { None };
    let subject = aimed.map_or(shown.subject(orientation), |square| orientation.centre(square));
    let half_view = viewport.area.half_size() / viewport.tile;
    if viewport.followed.replace(subject) != Some(subject) {
        let reach = half_view * FOLLOW_BOX;
        viewport.middle = viewport.middle.clamp(subject - reach, subject + reach);
    }
    let extent = shown.extent();
    let middle_of_board = orientation.turn(extent.center() * FLIP);
    let board = orientation.turn(extent.size()).abs();
    let leeway = match viewport.is_zoomed() {
        true => (board / 2.0 + 0.5 - half_view).max(Vec2::ZERO),
        false => Vec2::ZERO,
    };
    viewport.middle = viewport.middle.clamp(middle_of_board - leeway, middle_of_board + leeway);
}
