//! The unit that the interface is laid out in, and the shape of the room that it has.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;

/// In a larger window than this, everything grows. In a smaller one, nothing shrinks.
const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// The least room for each shape, in units. Every page fits in these.
const LEAST_ROOMY: Vec2 = Vec2::new(720.0, 520.0);
const LEAST_SLIM: Vec2 = Vec2::new(360.0, 660.0);
const LEAST_LOW: Vec2 = Vec2::new(660.0, 340.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Metrics>().add_systems(Update, choose_scale.in_set(FrameSystems::Follow));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Roomy,
    /// A phone held upright.
    Slim,
    /// A phone on its side.
    Low,
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Metrics {
    /// The window, in units.
    pub size: Vec2,
    /// Physical pixels to a unit.
    pub pixels: f32,
    pub shape: Shape,
}

impl Default for Metrics {
    fn default() -> Self {
        Self { size: USUAL, pixels: 1.0, shape: Shape::Roomy }
    }
}

impl Metrics {
    pub(crate) fn is_phone(self) -> bool {
        self.shape != Shape::Roomy
    }

    /// One value for a roomy window, and another for a phone.
    pub(crate) fn pick<T>(self, roomy: T, phone: T) -> T {
        if self.is_phone() { phone } else { roomy }
    }

    /// Between the edge of the window and what it holds.
    pub(crate) fn margin(self) -> f32 {
        self.pick(40.0, 12.0)
    }

    /// The prompts may need two lines.
    pub(crate) fn is_narrow(self) -> bool {
        self.size.x < 1120.0
    }

    /// Posters stand side by side, and not one below the other.
    pub(crate) fn has_wide_gallery(self) -> bool {
        self.shape == Shape::Roomy && self.size.x >= 900.0 && !self.is_tall()
    }

    /// How many rows a dialog has room for, under its heading.
    pub(crate) fn dialog_rows(self) -> usize {
        let (surround, row) = match self.shape {
            Shape::Roomy => (if self.is_narrow() { 204.0 } else { 192.0 }, 40.0),
            Shape::Slim => (180.0, 46.0),
            Shape::Low => (72.0, 46.0),
        };
        ((self.size.y - surround) / row) as usize
    }

    /// The room under the header that is kept for notices, so that one moves nothing when it comes.
    pub(crate) fn notice_room(self) -> f32 {
        if self.is_narrow() { 50.0 } else { 40.0 }
    }

    pub(crate) fn is_tall(self) -> bool {
        self.size.y > self.size.x * 1.1
    }

    /// The columns and rows of cards that suit the window. They then share whatever room there is.
    pub(crate) fn card_grid(self) -> UVec2 {
        let (surround, least_card, fewest) = match self.shape {
            Shape::Roomy if self.is_narrow() => ([64.0, 216.0], [215.0, 165.0], [3, 2]),
            Shape::Roomy => ([64.0, 192.0], [215.0, 165.0], [3, 2]),
            Shape::Slim => ([24.0, 290.0], [165.0, 135.0], [2, 2]),
            Shape::Low => ([330.0, 16.0], [165.0, 135.0], [2, 2]),
        };
        let fitting = (self.size - Vec2::from(surround)) / Vec2::from(least_card);
        fitting.as_uvec2().clamp(fewest.into(), UVec2::new(7, 6))
    }

    /// What the header, a note and the prompts leave for the map.
    pub(crate) fn map_room(self) -> Vec2 {
        self.size
            - match self.shape {
                Shape::Roomy => Vec2::new(80.0, if self.is_narrow() { 250.0 } else { 226.0 }),
                Shape::Slim => Vec2::new(24.0, 256.0),
                Shape::Low => Vec2::new(360.0, 12.0),
            }
    }

    /// What a sheet can spare for a picture, above that many rows.
    pub(crate) fn preview_room(self, rows: usize) -> Vec2 {
        let surround = match self.shape {
            Shape::Roomy => Vec2::new(80.0, 280.0),
            Shape::Slim => Vec2::new(24.0, 312.0),
            Shape::Low => Vec2::new(330.0, 42.0),
        };
        let room = self.size - surround - Vec2::Y * rows as f32 * self.pick(50.0, 54.0);
        room.clamp(Vec2::splat(80.0), Vec2::new(880.0, 400.0))
    }

    /// Of the keyboard on the screen.
    pub(crate) fn key_columns(self) -> usize {
        if self.shape == Shape::Slim { 6 } else { 12 }
    }
}

fn choose_scale(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    mut metrics: ResMut<Metrics>,
    mut ui_scale: ResMut<UiScale>,
) {
    let fit = |units: Vec2| (window.size() / units).min_element();
    let wanted = fit(USUAL).max(1.0) * f32::from(preferences.text_size_percent) / 100.0;
    let (shape, least) = if fit(LEAST_ROOMY) >= wanted.min(1.0) {
        (Shape::Roomy, LEAST_ROOMY)
    } else if fit(LEAST_SLIM) >= fit(LEAST_LOW) {
        (Shape::Slim, LEAST_SLIM)
    } else {
        (Shape::Low, LEAST_LOW)
    };
    // Each new scale fills new glyph atlases, so dragging a window's edge must not meet many.
    let scale = ((wanted.min(fit(least)) * 32.0).floor() / 32.0).max(0.125);
    let size = (window.size() / scale).max(least);
    if metrics.set_if_neq(Metrics { size, pixels: scale * window.scale_factor(), shape }) {
        ui_scale.0 = scale;
    }
}
