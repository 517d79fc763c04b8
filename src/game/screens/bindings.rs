//! Rebinding: the list of actions, and the wait for a new key or button.

use bevy::prelude::*;

use super::question::{Question, Refusal};
use crate::game::input::Captured;
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::preferences::Preferences;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::settings::{Action, Bindings, Chord, Clash, Context, Control, Key};

const NOTE: &str =
    "Esc and Start always open the menu. Arrows, the D-pad, Enter and Esc always work it.";

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Bindings, list)
        .add_page(Menu::Capture, waiting)
        .add_observer(start_waiting)
        .add_observer(capture)
        .add_observer(change);
}

#[derive(Event, Clone, Copy)]
struct Rebind(Action);

#[derive(Resource)]
struct Rebinding(Action);

#[derive(Event, Clone)]
enum ChangeBindings {
    Bind(Action, Control),
    Reset,
}

fn list(view: ListView) -> Page {
    let reset = Question {
        heading: "Reset the controls?",
        text: "Every key and button goes back to its default.".into(),
        answer: "Reset",
        refusal: Refusal::Cancel,
        event: ChangeBindings::Reset.into(),
    };
    let item = |&action: &Action| {
        let item = Item::new(action.label()).value(Value::Controls(action)).note(NOTE);
        item.on(Action::Confirm, "Change", Rebind(action))
    };
    Page::new(Layout::Sheet)
        .titled("Settings", "Controls")
        .items(&view, Action::ALL.iter().map(item).collect())
        .with_back()
        .on(Action::Extra, "Reset all", reset)
}

fn start_waiting(request: On<Rebind>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    commands.insert_resource(Rebinding(request.0));
    stack.open(Menu::Capture);
}

fn waiting(rebinding: Res<Rebinding>) -> Page {
    Page::new(Layout::Panel)
        .block(Block::Heading(rebinding.0.label().into()))
        .block(Block::Text("Press the new key, pad button or mouse button.".into()))
        .on(Action::Menu, "Cancel", GoBack)
        .on(Action::Back, "", GoBack)
}

fn capture(
    captured: On<Captured>,
    rebinding: Res<Rebinding>,
    preferences: Res<Preferences>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    stack.go_back();
    let (readings, bindings) = (&captured.0, &preferences.bindings);
    if readings.iter().any(|control| bindings.action(Context::Play, control) == Some(Action::Menu))
    {
        return;
    }
    let Some(control) = best_reading(readings, bindings, rebinding.0.context()) else { return };
    // While confirm and back are swapped, each is stored under the other's name.
    let device = control.device();
    let shown = |action| preferences.swapped(action, device);
    let action = shown(rebinding.0);
    match bindings.clash(action, &control) {
        None => commands.trigger(ChangeBindings::Bind(action, control)),
        Some(Clash::Reserved(other)) => {
            commands.trigger(Notice::warning(format!(
                "That one is needed for “{}”",
                shown(other).label()
            )));
        }
        Some(Clash::With(other)) => {
            let (wanted, other) = (rebinding.0.label(), shown(other).label());
            commands.trigger(Question {
                heading: "Already in use",
                text: format!("That one is “{other}”. Exchange it with “{wanted}”?"),
                answer: "Exchange",
                refusal: Refusal::Harmless,
                event: ChangeBindings::Bind(action, control).into(),
            });
        }
    }
}

fn change(change: On<ChangeBindings>, mut preferences: ResMut<Preferences>) {
    match change.clone() {
        ChangeBindings::Bind(action, control) => preferences.bindings.bind(action, control),
        ChangeBindings::Reset => preferences.bindings = Bindings::default(),
    }
}

/// The reading that is bound already, so that a clash is seen; or else the symbol on the key.
fn best_reading(readings: &[Control], bindings: &Bindings, context: Context) -> Option<Control> {
    let has_shift = |control: &Control| matches!(control, Control::Key(Chord { shift: true, .. }));
    let first = readings.first()?;
    let exact = || readings.iter().filter(|control| has_shift(control) == has_shift(first));
    let bound = exact().find(|control| bindings.action(context, control).is_some());
    let symbol = || {
        exact().find(|control| matches!(control, Control::Key(Chord { key: Key::Symbol(_), .. })))
    };
    let is_on_keypad = matches!(first, Control::Key(Chord { key: Key::At(code), .. }) if code.starts_with("Numpad"));
    Some(if is_on_keypad { first } else { bound.or_else(symbol).unwrap_or(first) }.clone())
}
