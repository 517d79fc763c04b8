//! The settings.

use bevy::prelude::*;

use super::cycle::cycle;
use super::question::{Question, Refusal};
use super::share::site_address_item;
use super::themes::chosen_label;
use crate::game::assets::ThemeForThisRun;
use crate::game::menus::{Menu, OpenMenu};
use crate::game::platform::Abilities;
use crate::game::preferences::Preferences;
use crate::game::ui::{Item, Layout, ListView, Notches, Page, PagesApp, Value};
use crate::store::settings::{Action, Dial, PadLayout, Settings};
use crate::wording::short_name;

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
        ChangeSetting::Reset => settings.bindings = std::mem::take(settings).bindings,
    }
}

fn page(
    view: ListView,
    preferences: Res<Preferences>,
    abilities: Res<Abilities>,
    for_this_run: Res<ThemeForThisRun>,
) -> Page {
    // The rows read and write through the same accessors, so they need a copy that they may borrow.
    let now = &mut preferences.0.clone();
    let pad_layout = now.pad_layout.map_or("Automatic".to_owned(), |layout| format!("{layout:?}"));
    let reset = Question {
        heading: "Reset the settings?",
        text: "Your controls and your progress stay as they are.".into(),
        answer: "Reset",
        refusal: Refusal::Cancel,
        event: ChangeSetting::Reset.into(),
    };
    let mut items = vec![
        Item::button("Controls", OpenMenu(Menu::Bindings))
            .note("Choose the key and the button for every action."),
        Item::button("Theme", OpenMenu(Menu::Themes))
            .value(Value::Text(short_name(&chosen_label(&preferences, &for_this_run))))
            .note("The look of the board, or a skin of your own."),
        slider("Text size", now, Dial::TextSize, "%")
            .note("Text grows as far as the window has room."),
        slider("Animation speed", now, Dial::AnimationSpeed, "%")
            .note("Moves never wait for an animation, at any speed."),
        toggle("Reduced motion", now, Switch::ReducedMotion)
            .note("No particles, bounces or transitions."),
        toggle("Mark stuck crates", now, Switch::MarkStuckCrates)
            .note("A crate that can never be stored gets a warning sign."),
        toggle("Warn of lost positions", now, Switch::WarnWhenLost)
            .note("A short search after each push looks for subtler losses."),
        toggle("Shade dead squares", now, Switch::ShadeDeadSquares)
            .note("Floor from which no crate can reach a goal."),
        slider("Effects volume", now, Dial::EffectsVolume, "%"),
        slider("Music volume", now, Dial::MusicVolume, "%"),
        toggle("Mute", now, Switch::Mute),
    ];
    if abilities.full_screen {
        items.insert(1, toggle("Full screen", now, Switch::FullScreen));
    }
    if abilities.rumble {
        items.push(toggle("Rumble", now, Switch::Rumble));
    }
    items.extend([
        slider("Repeat delay", now, Dial::RepeatDelay, " ms")
            .note("How long a direction is held before it repeats."),
        slider("Repeat every", now, Dial::RepeatInterval, " ms")
            .note("The pace of a held direction. Less is faster."),
        slider("Stick dead zone", now, Dial::StickDeadZone, "%")
            .note("How far the stick must tilt before the man steps."),
        toggle("Swap confirm and back", now, Switch::SwapConfirmAndBack)
            .note("On the pad, in menus."),
        choice("Button pictures", pad_layout, ChangeSetting::PadLayout)
            .note("Which pad the prompts are drawn for."),
        Item::button("Credits", OpenMenu(Menu::Credits)),
        Item::button("Backup", OpenMenu(Menu::Backup))
            .note("Take everything to another desktop or browser."),
    ]);
    if !abilities.is_page {
        items.push(site_address_item(&now.site_address));
    }
    items.push(Item::button("Reset to defaults", reset));
    Page::new(Layout::Sheet)
        .titled("Changes apply at once", "Settings")
        .items(&view, items)
        .with_back()
}

fn toggle(label: &str, now: &mut Settings, switch: Switch) -> Item {
    let flip = ChangeSetting::Flip(switch);
    Item::new(label).value(Value::Toggle(*switch.value(now))).cycling(flip, flip)
}

fn choice(label: &str, name: String, turn: fn(i16) -> ChangeSetting) -> Item {
    Item::new(label).value(Value::Choice(name)).cycling(turn(-1), turn(1))
}

fn slider(label: &str, now: &mut Settings, dial: Dial, unit: &str) -> Item {
    let (value, (range, step)) = (*dial.value(now), dial.scale());
    let notch = |value: u16| usize::from(value.saturating_sub(*range.start()) / step);
    let notches = Notches { at: notch(value), last: notch(*range.end()) };
    Item::new(label)
        .value(Value::Slider(notches, format!("{value}{unit}")))
        .on(Action::Left, "Less", ChangeSetting::Turn(dial, -1))
        .on(Action::Right, "More", ChangeSetting::Turn(dial, 1))
        .on_slide(move |notch| ChangeSetting::Slide { dial, notch })
}
