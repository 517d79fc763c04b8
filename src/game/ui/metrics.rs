//! The unit that the interface is laid out in. It scales with the window and the text size.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;

/// The window that one unit is one pixel in.
const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// Smaller windows give up room before they give up legibility.
const COMPACT: Vec2 = Vec2::new(860.0, 620.0);
/// Every page fits in this many units, so there are never fewer.
const LEAST: Vec2 = Vec2::new(720.0, 520.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Metrics>().add_systems(Update, choose_scale.in_set(FrameSystems::Follow));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Metrics {
    /// The window, in units.
    pub size: Vec2,
    /// Physical pixels to a unit.
    pub pixels: f32,
}

impl Default for Metrics {
    fn default() -> Self {
        Self { size: USUAL, pixels: 1.0 }
    }
}

impl Metrics {
    /// The prompts may need two lines.
    pub(crate) fn is_narrow(self) -> bool {
        self.size.x < 1120.0
    }

    pub(crate) fn is_tall(self) -> bool {
        self.size.y > self.size.x * 1.1
    }

    /// The columns and rows of cards that suit the window. They then share whatever room there is.
    pub(crate) fn card_grid(self) -> UVec2 {
        const LEAST_CARD: Vec2 = Vec2::new(215.0, 165.0);
        let surround = Vec2::new(64.0, if self.is_narrow() { 216.0 } else { 192.0 });
        ((self.size - surround) / LEAST_CARD).as_uvec2().clamp(UVec2::new(3, 2), UVec2::new(7, 6))
    }
}

fn choose_scale(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    mut metrics: ResMut<Metrics>,
    mut ui_scale: ResMut<UiScale>,
) {
    let fit = |units: Vec2| (window.size() / units).min_element();
    let wanted =
        fit(USUAL).max(fit(COMPACT).min(0.9)) * f32::from(preferences.text_size_percent) / 100.0;
    // Each new scale fills new glyph atlases, so dragging a window's edge must not meet many.
    let scale = ((wanted.min(fit(LEAST)) * 32.0).floor() / 32.0).max(0.125);
    let size = (window.size() / scale).max(LEAST);
    if metrics.set_if_neq(Metrics { size, pixels: scale * window.scale_factor() }) {
        ui_scale.0 = scale;
    }
}
