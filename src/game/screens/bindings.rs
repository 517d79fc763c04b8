//! Rebinding: the list of actions, and the wait for a new key or button.

use bevy::prelude::*;

use super::question::{Question, Refusal};
use crate::game::input::Captured;
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::platform::ScreenReader;
use crate::game::preferences::Preferences;
use crate::game::ui::{Block, Item, Layout, ListView, Page, PagesApp, Value};
use crate::store::settings::{Action, Bindings, Chord, Clash, Context, Control, Key};
use crate::text::{ToPhrase, tr};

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

fn list(view: ListView, reader: Option<Res<ScreenReader>>) -> Page {
    let reset = Question {
        heading: tr!("controls-reset-the-controls"),
        text: tr!("controls-reset-the-controls-text"),
        answer: tr!("reset"),
        refusal: Refusal::Cancel,
        event: ChangeBindings::Reset.into(),
    };
    let item = |&action: &Action| {
        let item =
            Item::new(action.to_phrase()).value(Value::Controls(action)).note(tr!("controls-note"));
        item.on(Action::Confirm, tr!("change"), Rebind(action))
    };
    let is_of_use = |action: &&Action| action.context() != Context::ByEar || reader.is_some();
    Page::new(Layout::Sheet)
        .titled(tr!("settings"), tr!("controls"))
        .items(&view, Action::ALL.iter().filter(is_of_use).map(item).collect())
        .with_back()
        .on(Action::Extra, tr!("controls-reset-all"), reset)
}

fn start_waiting(request: On<Rebind>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    commands.insert_resource(Rebinding(request.0));
    stack.open(Menu::Capture);
}

fn waiting(rebinding: Res<Rebinding>) -> Page {
    Page::new(Layout::Panel)
        .block(Block::Heading(rebinding.0.to_phrase()))
        .block(Block::Text(tr!("controls-press-now")))
        .on(Action::Menu, tr!("cancel"), GoBack)
        .shortcut(Action::Back, GoBack)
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
            commands.trigger(Notice::warning(tr!("controls-reserved", action = shown(other))));
        }
        Some(Clash::With(other)) => {
            commands.trigger(Question {
                heading: tr!("controls-already-in-use"),
                text: tr!(
                    "controls-already-in-use-text",
                    other = shown(other),
                    wanted = rebinding.0
                ),
                answer: tr!("controls-exchange"),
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
