//! The sizes of things, in units that scale with the window and the text size.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::text_width::line_count;
use super::{Block, Layout, Page};
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;

/// The window that one unit is one pixel in.
const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
/// Smaller windows give up room before they give up legibility.
const COMPACT: Vec2 = Vec2::new(860.0, 620.0);
/// Every page fits in this many units, so there are never fewer.
const LEAST: Vec2 = Vec2::new(720.0, 520.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Metrics>().add_systems(Update, measure.in_set(Frame::Gather));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Metrics {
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
    pub const MARGIN: f32 = 40.0;
    pub const HEADER: f32 = 104.0;
    pub const NOTE: f32 = 58.0;
    pub const BODY_TEXT: f32 = 18.0;
    pub const CARD_GAP: f32 = 16.0;
    pub const CARD_FOOT: f32 = 40.0;
    pub const PANEL_PADDING: f32 = 24.0;
    pub const TITLE_MENU: f32 = 300.0;
    /// The strip under the board for a tip or a playback bar.
    pub const STRIP: f32 = 40.0;

    pub fn has_two_prompt_lines(self) -> bool {
        self.size.x < 1120.0
    }

    pub fn footer(self) -> f32 {
        if self.has_two_prompt_lines() { 88.0 } else { 64.0 }
    }

    pub fn row_height(layout: Layout) -> f32 {
        match layout {
            Layout::DetailedSheet => 68.0,
            Layout::Sheet | Layout::Title | Layout::Panel => 50.0,
            _ => 42.0,
        }
    }

    /// The width of what the page holds.
    pub fn width(self, layout: Layout) -> f32 {
        let widest = self.size.x - 2.0 * Self::MARGIN;
        match layout {
            Layout::Title => Self::TITLE_MENU,
            Layout::Dialog => 380.0,
            Layout::Panel => 580.0,
            Layout::Sheet | Layout::DetailedSheet => widest.min(880.0),
            _ => widest,
        }
    }

    /// Between the header and the prompts.
    pub fn body(self) -> Rect {
        Rect::new(
            Self::MARGIN,
            Self::HEADER,
            self.size.x - Self::MARGIN,
            self.size.y - self.footer(),
        )
    }

    pub fn logo(self) -> Rect {
        let width = (self.size.y * 0.9).min(self.size.x * 0.8).min(700.0);
        Rect::from_center_size(
            Vec2::new(self.size.x / 2.0, self.size.y * 0.05 + width / 10.0),
            Vec2::new(width, width / 5.0),
        )
    }

    /// The title screen's menu and its scene: side by side, or one above the other in a tall window.
    pub fn title_areas(self) -> (Rect, Rect) {
        let (top, bottom) = (self.logo().max.y + 16.0, self.size.y - 64.0);
        if self.size.y > self.size.x * 1.1 {
            let (left, middle) = ((self.size.x - Self::TITLE_MENU) / 2.0, bottom - 400.0);
            return (
                Rect::new(left, middle, left + Self::TITLE_MENU, bottom),
                Rect::new(Self::MARGIN, top, self.body().max.x, middle),
            );
        }
        let left = ((self.size.x - 1060.0) / 2.0).max(Self::MARGIN);
        let menu = Rect::new(left, top, left + Self::TITLE_MENU, bottom);
        (menu, Rect::new(menu.max.x + 44.0, top + 8.0, self.size.x - left, bottom - 8.0))
    }

    fn card_grid(self) -> (UVec2, Vec2) {
        let room = self.body().size() - Vec2::Y * Self::NOTE * 0.7 + Self::CARD_GAP;
        let grid = (room / Vec2::new(215.0, 165.0))
            .floor()
            .clamp(Vec2::new(3.0, 2.0), Vec2::new(7.0, 6.0));
        (grid.as_uvec2(), (room / grid - Self::CARD_GAP).floor())
    }

    pub fn card(self) -> Vec2 {
        self.card_grid().1
    }

    pub fn thumbnail(self) -> Vec2 {
        self.card() - Vec2::new(24.0, Self::CARD_FOOT + 12.0)
    }

    /// How many columns and rows of items fit on the page.
    pub(super) fn capacity(self, page: &Page, count: usize) -> UVec2 {
        let room = match page.layout {
            Layout::Cards => return self.card_grid().0,
            Layout::Panel => return UVec2::new(count.max(1) as u32, 1),
            Layout::Title => self.title_areas().0.height(),
            Layout::Dialog => self.size.y - self.footer() - 2.0 * Self::PANEL_PADDING - 24.0,
            _ => self.body().height() - Self::NOTE,
        };
        let height = |block: &Block| match block {
            Block::Text(text) => {
                line_count(text, self.width(page.layout) / Self::BODY_TEXT) * Self::BODY_TEXT * 1.35
                    + 14.0
            }
            Block::Rating(_) => 84.0,
            _ => 54.0,
        };
        let rows =
            (room - page.blocks.iter().map(height).sum::<f32>()) / Self::row_height(page.layout);
        UVec2::new(1, (rows as u32).max(1))
    }
}

fn measure(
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
    if metrics.set_if_neq(Metrics {
        size: (window.size() / scale).max(LEAST),
        pixels: scale * window.scale_factor(),
    }) {
        ui_scale.0 = scale;
    }
}
