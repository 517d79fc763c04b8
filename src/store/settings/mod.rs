//! The player's choices.

mod action;
mod bindings;
mod control;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use action::{Action, Context};
pub use bindings::{Bindings, Clash};
pub use control::{Chord, Control, Device, Key, PadButton};

use super::document::{self, VERSION};
use super::{Folders, StoreError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub full_screen: bool,
    /// `None` lets each pack choose.
    pub theme: Option<String>,
    pub text_size_percent: u16,
    pub animation_speed_percent: u16,
    pub reduced_motion: bool,
    pub mark_stuck_crates: bool,
    pub warn_when_lost: bool,
    pub shade_dead_squares: bool,
    pub effects_volume_percent: u16,
    pub music_volume_percent: u16,
    pub muted: bool,
    pub rumble: bool,
    pub repeat_delay_ms: u16,
    pub repeat_interval_ms: u16,
    pub stick_dead_zone_percent: u16,
    pub swap_confirm_and_back: bool,
    /// `None` goes by the pad's maker.
    pub pad_layout: Option<PadLayout>,
    pub bindings: Bindings,
}

/// What is printed on a pad's buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PadLayout {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

/// A setting that is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    TextSize,
    AnimationSpeed,
    EffectsVolume,
    MusicVolume,
    RepeatDelay,
    RepeatInterval,
    StickDeadZone,
}

impl Dial {
    const ALL: [Self; 7] = [
        Self::TextSize,
        Self::AnimationSpeed,
        Self::EffectsVolume,
        Self::MusicVolume,
        Self::RepeatDelay,
        Self::RepeatInterval,
        Self::StickDeadZone,
    ];

    /// The values that it may take, and the step between them.
    pub fn scale(self) -> (RangeInclusive<u16>, u16) {
        match self {
            Self::TextSize => (80..=140, 10),
            Self::AnimationSpeed => (50..=300, 25),
            Self::EffectsVolume | Self::MusicVolume => (0..=100, 10),
            Self::RepeatDelay => (100..=600, 50),
            Self::RepeatInterval => (40..=250, 10),
            Self::StickDeadZone => (20..=80, 5),
        }
    }

    pub fn value(self, settings: &mut Settings) -> &mut u16 {
        match self {
            Self::TextSize => &mut settings.text_size_percent,
            Self::AnimationSpeed => &mut settings.animation_speed_percent,
            Self::EffectsVolume => &mut settings.effects_volume_percent,
            Self::MusicVolume => &mut settings.music_volume_percent,
            Self::RepeatDelay => &mut settings.repeat_delay_ms,
            Self::RepeatInterval => &mut settings.repeat_interval_ms,
            Self::StickDeadZone => &mut settings.stick_dead_zone_percent,
        }
    }

    /// Turns it by a number of steps, as far as its range allows.
    pub fn turn(self, settings: &mut Settings, steps: i16) {
        let (range, step) = self.scale();
        let value = self.value(settings);
        *value = value
            .saturating_add_signed(steps * step.cast_signed())
            .clamp(*range.start(), *range.end());
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            full_screen: false,
            theme: None,
            text_size_percent: 100,
            animation_speed_percent: 100,
            reduced_motion: false,
            mark_stuck_crates: true,
            warn_when_lost: true,
            shade_dead_squares: false,
            effects_volume_percent: 80,
            music_volume_percent: 50,
            muted: false,
            rumble: true,
            repeat_delay_ms: 200,
            repeat_interval_ms: 110,
            stick_dead_zone_percent: 50,
            swap_confirm_and_back: false,
            pad_layout: None,
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// Values that were edited out of range are brought back into it.
    pub fn load(folders: &Folders) -> Result<Self, StoreError> {
        let mut settings: Self = document::load(&path(folders))?.unwrap_or_default();
        for dial in Dial::ALL {
            dial.turn(&mut settings, 0);
        }
        Ok(settings)
    }

    /// Exchanges confirm and back on the pad, if the player has asked for that.
    pub fn swapped(&self, action: Action, device: Device) -> Action {
        match (action, self.swap_confirm_and_back && device == Device::Pad) {
            (Action::Confirm, true) => Action::Back,
            (Action::Back, true) => Action::Confirm,
            _ => action,
        }
    }

    pub(super) fn save(
        &self,
        folders: &Folders,
        warnings: &mut Vec<StoreError>,
    ) -> Result<(), StoreError> {
        document::replace(&path(folders), self, warnings)
    }
}

fn path(folders: &Folders) -> PathBuf {
    folders.config.join("settings.ron")
}
