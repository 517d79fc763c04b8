//! The player's choices.

mod action;
mod bindings;
mod control;
mod file;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub(crate) use action::{Action, Context};
pub(crate) use bindings::{Bindings, Clash};
pub(crate) use control::{Chord, Click, Control, Device, Key, PadButton};
pub(super) use file::{SettingsChange, SettingsFile};

use super::document::VERSION;
use crate::formats::SkinGrid;

/// All that `settings.ron` holds. The fields are stored by name, so none may be renamed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub(crate) version: u32,
    /// The window fills the screen.
    pub(crate) full_screen: bool,
    /// A tag, such as `pt-BR`. `None` follows the system.
    pub(crate) language: Option<String>,
    /// `None` lets each pack choose.
    pub(crate) theme: Option<String>,
    /// The man's. `None` until the player has had the choice.
    pub(crate) look: Option<Look>,
    /// The size of text, where 100 is the usual.
    pub(crate) text_size_percent: u16,
    /// The speed of animation, where 100 is the usual.
    pub(crate) animation_speed_percent: u16,
    /// Leaves out motion that is only for show.
    pub(crate) reduced_motion: bool,
    /// Marks a crate that can no longer reach a goal.
    pub(crate) mark_stuck_crates: bool,
    /// Says when the level can no longer be solved.
    pub(crate) warn_when_lost: bool,
    /// Shades the squares from which no crate can reach a goal.
    pub(crate) shade_dead_squares: bool,
    /// The volume of sound effects.
    pub(crate) effects_volume_percent: u16,
    /// The volume of music.
    pub(crate) music_volume_percent: u16,
    /// Silences both, and keeps their volumes.
    pub(crate) muted: bool,
    /// The pad may rumble.
    pub(crate) rumble: bool,
    /// How long a control is held before it repeats.
    pub(crate) repeat_delay_ms: u16,
    /// The time between repeats.
    pub(crate) repeat_interval_ms: u16,
    /// How far a stick must lean to count.
    pub(crate) stick_dead_zone_percent: u16,
    /// Exchanges the pad's buttons for confirm and back.
    pub(crate) swap_confirm_and_back: bool,
    /// `None` goes by the pad's maker.
    pub(crate) pad_layout: Option<PadLayout>,
    /// Where the game is on the web, for the links that the desktop makes. Empty if not known.
    pub(crate) site_address: String,
    /// Sends the player's bests to LetsLogic after each win, if there is a key.
    pub(crate) send_after_each_win: bool,
    /// The grid that the player has chosen for a skin, by the name of its file.
    pub(crate) skin_grids: BTreeMap<String, SkinGrid>,
    /// The controls that the player has changed.
    pub(crate) bindings: Bindings,
}

/// What is printed on a pad's buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PadLayout {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

/// The colours of the man's skin and hair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Look {
    #[default]
    Chestnut,
    Ginger,
    Olive,
    Silver,
    Bronze,
    Umber,
}

impl Look {
    pub(crate) const ALL: [Self; 6] =
        [Self::Chestnut, Self::Ginger, Self::Olive, Self::Silver, Self::Bronze, Self::Umber];

    /// The one that many places further on, wrapping round.
    pub(crate) fn turned(self, steps: isize) -> Self {
        Self::ALL[(self as isize + steps).rem_euclid(Self::ALL.len().cast_signed()).cast_unsigned()]
    }
}

/// A setting that is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dial {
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
    pub(crate) fn scale(self) -> (RangeInclusive<u16>, u16) {
        match self {
            Self::TextSize => (80..=140, 10),
            Self::AnimationSpeed => (50..=300, 25),
            Self::EffectsVolume | Self::MusicVolume => (0..=100, 10),
            Self::RepeatDelay => (100..=600, 50),
            Self::RepeatInterval => (40..=250, 10),
            Self::StickDeadZone => (20..=80, 5),
        }
    }

    /// The setting that it turns.
    pub(crate) fn value(self, settings: &mut Settings) -> &mut u16 {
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
    pub(crate) fn turn(self, settings: &mut Settings, steps: i16) {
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
            language: None,
            theme: None,
            look: None,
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
            site_address: String::new(),
            send_after_each_win: false,
            skin_grids: BTreeMap::new(),
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    /// Exchanges confirm and back on the pad, if the player has asked for that.
    pub(crate) fn swapped(&self, action: Action, device: Device) -> Action {
        match (action, self.swap_confirm_and_back && device == Device::Pad) {
            (Action::Confirm, true) => Action::Back,
            (Action::Back, true) => Action::Confirm,
            _ => action,
        }
    }
}
