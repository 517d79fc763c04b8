use bevy::prelude::*;

use super::question::{Question, ask};
use crate::game::UserFolders;
use crate::game::assets::{theme_label, theme_names};
use crate::game::saving::Preferences;
use crate::game::ui::{Effect, Item, Layout, Menu, Page, PagesApp, Value, View};
use crate::store::settings::{Action, Dial, PadLayout, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Settings, page);
}

pub(super) fn change(change: impl FnOnce(&mut Settings) + Clone + Send + Sync + 'static) -> Effect {
    Effect::new(move |world| change(&mut world.resource_mut::<Preferences>()))
}

fn page(In(view): In<View>, preferences: Res<Preferences>) -> Page {
    // The rows read and write through the same accessors, so they need a copy that they may borrow.
    let now = &mut preferences.0.clone();
    let percent = |value| format!("{value}%");
    let reset = Question {
        heading: "Reset the settings?",
        text: "Your controls and your progress stay as they are.".into(),
        answer: "Reset",
        effect: change(|settings| {
            let bindings = std::mem::take(settings).bindings;
            settings.bindings = bindings;
        }),
    };
    let items = vec![
        Item::button("Controls", Effect::open(Menu::Bindings))
            .note("Choose the key and the button for every action."),
        toggle("Full screen", now, |settings| &mut settings.full_screen),
        theme(now).note("High contrast has the clearest shapes."),
        dial("Text size", now, Dial::TextSize, percent)
            .note("Text grows as far as the window has room."),
        dial("Animation speed", now, Dial::AnimationSpeed, percent)
            .note("Moves never wait for an animation, at any speed."),
        toggle("Reduced motion", now, |settings| &mut settings.reduced_motion)
            .note("No particles, bounces or transitions."),
        toggle("Mark stuck crates", now, |settings| &mut settings.mark_stuck_crates)
            .note("A crate that can never be stored gets a warning sign."),
        toggle("Warn of lost positions", now, |settings| &mut settings.warn_when_lost)
            .note("A short search after each push looks for subtler losses."),
        toggle("Shade dead squares", now, |settings| &mut settings.shade_dead_squares)
            .note("Floor from which no crate can reach a goal."),
        dial("Effects volume", now, Dial::EffectsVolume, percent),
        dial("Music volume", now, Dial::MusicVolume, percent),
        toggle("Mute", now, |settings| &mut settings.muted),
        toggle("Rumble", now, |settings| &mut settings.rumble),
        dial("Repeat delay", now, Dial::RepeatDelay, |ms| format!("{ms} ms"))
            .note("How long a direction is held before it repeats."),
        dial("Repeat every", now, Dial::RepeatInterval, |ms| format!("{ms} ms"))
            .note("The pace of a held direction. Less is faster."),
        dial("Stick dead zone", now, Dial::StickDeadZone, percent)
            .note("How far the stick must tilt before the man steps."),
        toggle("Swap confirm and back", now, |settings| &mut settings.swap_confirm_and_back)
            .note("On the pad, in menus."),
        pad_layout(now).note("Which pad the prompts are drawn for."),
        Item::button("Reset to defaults", ask(reset)),
    ];
    Page::new(Layout::Sheet)
        .titled("Changes apply at once", "Settings")
        .items(view, items)
        .with_back()
}

fn toggle(label: &str, now: &mut Settings, field: fn(&mut Settings) -> &mut bool) -> Item {
    let flip = move |_| change(move |settings| *field(settings) ^= true);
    Item::new(label)
        .value(Value::Toggle(*field(now)))
        .on(Action::Confirm, "Change", flip(0))
        .adjustable(flip)
}

fn dial(label: &str, now: &mut Settings, dial: Dial, text: fn(u16) -> String) -> Item {
    let (value, (range, _)) = (*dial.value(now), dial.scale());
    let fraction = f32::from(value - range.start()) / f32::from(range.end() - range.start());
    let turn = move |steps| change(move |settings| dial.turn(settings, steps));
    Item::new(label)
        .value(Value::Slider { fraction, text: text(value) })
        .on(Action::Left, "Less", turn(-1))
        .on(Action::Right, "More", turn(1))
}

fn theme(now: &Settings) -> Item {
    let turn = |steps| {
        Effect::new(move |world| {
            let names = theme_names(world.resource::<UserFolders>());
            cycle(&mut world.resource_mut::<Preferences>().theme, &names, steps);
        })
    };
    let name = now.theme.as_deref().map_or("As the pack has it".to_owned(), theme_label);
    Item::new("Theme")
        .value(Value::Choice(name))
        .on(Action::Confirm, "Change", turn(1))
        .adjustable(turn)
}

fn pad_layout(now: &Settings) -> Item {
    const LAYOUTS: [PadLayout; 3] = [PadLayout::Xbox, PadLayout::PlayStation, PadLayout::Nintendo];
    let turn = |steps| change(move |settings| cycle(&mut settings.pad_layout, &LAYOUTS, steps));
    let name = now.pad_layout.map_or("Automatic".to_owned(), |layout| format!("{layout:?}"));
    Item::new("Button pictures")
        .value(Value::Choice(name))
        .on(Action::Confirm, "Change", turn(1))
        .adjustable(turn)
}

/// Steps through `None` and then each of the options, wrapping round.
fn cycle<T: Clone + PartialEq>(chosen: &mut Option<T>, options: &[T], steps: i16) {
    let place =
        options.iter().position(|option| Some(option) == chosen.as_ref()).map_or(0, |at| at + 1);
    let next =
        (place.cast_signed() + isize::from(steps)).rem_euclid(options.len().cast_signed() + 1);
    *chosen = next.cast_unsigned().checked_sub(1).map(|at| options[at].clone());
}
