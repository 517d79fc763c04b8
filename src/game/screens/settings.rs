//! The settings.

use bevy::prelude::*;

use super::cycle::cycle;
use super::languages::language_item;
use super::question::{Question, Refusal};
use super::share::site_address_item;
use super::themes::chosen_label;
use crate::game::assets::ThemeForThisRun;
use crate::game::language::Language;
use crate::game::menus::{Menu, OpenMenu};
use crate::game::platform::Abilities;
use crate::game::preferences::Preferences;
use crate::game::ui::{Item, Layout, ListView, Notches, Page, PagesApp, Value};
use crate::store::settings::{Action, Dial, PadLayout, Settings};
use crate::text::{Phrase, tr};

const PAD_LAYOUTS: [PadLayout; 3] = [PadLayout::Xbox, PadLayout::PlayStation, PadLayout::Nintendo];

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Settings, page).add_observer(change);
}

/// A number is how many steps to turn it by.
#[derive(Event, Clone, Copy)]
enum ChangeSetting {
    Flip(Switch),
    Turn(Dial, i16),
    Slide { dial: Dial, notch: usize },
    PadLayout(i16),
    Reset,
}

/// A setting that is on or off.
#[derive(Clone, Copy)]
enum Switch {
    FullScreen,
    ReducedMotion,
    MarkStuckCrates,
    WarnWhenLost,
    ShadeDeadSquares,
    Mute,
    Rumble,
    SwapConfirmAndBack,
}

impl Switch {
    fn value(self, settings: &mut Settings) -> &mut bool {
        match self {
            Self::FullScreen => &mut settings.full_screen,
            Self::ReducedMotion => &mut settings.reduced_motion,
            Self::MarkStuckCrates => &mut settings.mark_stuck_crates,
            Self::WarnWhenLost => &mut settings.warn_when_lost,
            Self::ShadeDeadSquares => &mut settings.shade_dead_squares,
            Self::Mute => &mut settings.muted,
            Self::Rumble => &mut settings.rumble,
            Self::SwapConfirmAndBack => &mut settings.swap_confirm_and_back,
        }
    }
}

fn change(change: On<ChangeSetting>, mut preferences: ResMut<Preferences>) {
    let settings = &mut preferences.0;
    match *change {
        ChangeSetting::Flip(switch) => *switch.value(settings) ^= true,
        ChangeSetting::Turn(dial, steps) => dial.turn(settings, steps),
        ChangeSetting::Slide { dial, notch } => {
            *dial.value(settings) = *dial.scale().0.start();
            dial.turn(settings, notch as i16);
        }
        ChangeSetting::PadLayout(steps) => cycle(&mut settings.pad_layout, &PAD_LAYOUTS, steps),
        ChangeSetting::Reset => {
            let Settings { bindings, look, language, .. } = std::mem::take(settings);
            (settings.bindings, settings.look, settings.language) = (bindings, look, language);
        }
    }
}

fn page(
    view: ListView,
    preferences: Res<Preferences>,
    abilities: Res<Abilities>,
    for_this_run: Res<ThemeForThisRun>,
    language: Res<Language>,
) -> Page {
    // The rows read and write through the same accessors, so they need a copy that they may borrow.
    let now = &mut preferences.0.clone();
    let pad_layout = match now.pad_layout {
        None => tr!("settings-automatic"),
        Some(PadLayout::Xbox) => tr!("settings-xbox"),
        Some(PadLayout::PlayStation) => tr!("settings-playstation"),
        Some(PadLayout::Nintendo) => tr!("settings-nintendo"),
    };
    let reset = Question {
        heading: tr!("settings-reset-the-settings"),
        text: tr!("settings-reset-the-settings-text"),
        answer: tr!("reset"),
        refusal: Refusal::Cancel,
        event: ChangeSetting::Reset.into(),
    };
    let mut items = vec![
        Item::button(tr!("controls"), OpenMenu(Menu::Bindings)).note(tr!("settings-controls-note")),
        Item::button(tr!("theme"), OpenMenu(Menu::Themes))
            .value(Value::Text(chosen_label(&preferences, &for_this_run).short()))
            .note(tr!("settings-theme-note")),
        slider(tr!("settings-text-size"), now, Dial::TextSize, per_cent)
            .note(tr!("settings-text-size-note")),
        slider(tr!("settings-animation-speed"), now, Dial::AnimationSpeed, per_cent)
            .note(tr!("settings-animation-speed-note")),
        toggle(tr!("settings-reduced-motion"), now, Switch::ReducedMotion)
            .note(tr!("settings-reduced-motion-note")),
        toggle(tr!("settings-mark-stuck-crates"), now, Switch::MarkStuckCrates)
            .note(tr!("settings-mark-stuck-crates-note")),
        toggle(tr!("settings-warn-of-lost-positions"), now, Switch::WarnWhenLost)
            .note(tr!("settings-warn-of-lost-positions-note")),
        toggle(tr!("settings-shade-dead-squares"), now, Switch::ShadeDeadSquares)
            .note(tr!("dead-squares-note")),
        slider(tr!("settings-effects-volume"), now, Dial::EffectsVolume, per_cent),
        slider(tr!("settings-music-volume"), now, Dial::MusicVolume, per_cent),
        toggle(tr!("settings-mute"), now, Switch::Mute),
    ];
    if abilities.full_screen {
        items.insert(1, toggle(tr!("settings-full-screen"), now, Switch::FullScreen));
    }
    items.insert(0, language_item(&language));
    if abilities.rumble {
        items.push(toggle(tr!("settings-rumble"), now, Switch::Rumble));
    }
    items.extend([
        slider(tr!("settings-repeat-delay"), now, Dial::RepeatDelay, milliseconds)
            .note(tr!("settings-repeat-delay-note")),
        slider(tr!("settings-repeat-every"), now, Dial::RepeatInterval, milliseconds)
            .note(tr!("settings-repeat-every-note")),
        slider(tr!("settings-stick-dead-zone"), now, Dial::StickDeadZone, per_cent)
            .note(tr!("settings-stick-dead-zone-note")),
        toggle(tr!("settings-swap-confirm-and-back"), now, Switch::SwapConfirmAndBack)
            .note(tr!("settings-swap-confirm-and-back-note")),
        choice(tr!("settings-button-pictures"), pad_layout, ChangeSetting::PadLayout)
            .note(tr!("settings-button-pictures-note")),
        Item::button(tr!("credits"), OpenMenu(Menu::Credits)),
        Item::button(tr!("backup"), OpenMenu(Menu::Backup)).note(tr!("settings-backup-note")),
    ]);
    if !abilities.is_page {
        items.push(site_address_item(&now.site_address));
    }
    items.push(Item::button(tr!("settings-reset-to-defaults"), reset));
    Page::new(Layout::Sheet)
        .titled(tr!("settings-changes-apply-at-once"), tr!("settings"))
        .items(&view, items)
        .with_back()
}

fn toggle(label: Phrase, now: &mut Settings, switch: Switch) -> Item {
    let flip = ChangeSetting::Flip(switch);
    Item::new(label).value(Value::Toggle(*switch.value(now))).cycling(flip, flip)
}

fn choice(label: Phrase, name: Phrase, turn: fn(i16) -> ChangeSetting) -> Item {
    Item::new(label).value(Value::Choice(name)).cycling(turn(-1), turn(1))
}

fn slider(label: Phrase, now: &mut Settings, dial: Dial, unit: fn(u16) -> Phrase) -> Item {
    let (value, (range, step)) = (*dial.value(now), dial.scale());
    let notch = |value: u16| usize::from(value.saturating_sub(*range.start()) / step);
    let notches = Notches { at: notch(value), last: notch(*range.end()) };
    Item::new(label)
        .value(Value::Slider(notches, unit(value)))
        .on(Action::Left, tr!("less"), ChangeSetting::Turn(dial, -1))
        .on(Action::Right, tr!("more"), ChangeSetting::Turn(dial, 1))
        .on_slide(move |notch| ChangeSetting::Slide { dial, notch })
}

fn per_cent(value: u16) -> Phrase {
    tr!("per-cent", value = value)
}

fn milliseconds(value: u16) -> Phrase {
    tr!("milliseconds", value = value)
}
