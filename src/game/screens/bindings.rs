//! Rebinding: the list of actions, and the wait for a new key or button.

use bevy::prelude::*;

use super::question::{Question, ask};
use super::settings::change;
use crate::game::input::Captured;
use crate::game::saving::Preferences;
use crate::game::schedule::{Step, Turn};
use crate::game::ui::{
    Block, Effect, Item, Layout, Menu, MenuCommands, Notice, Page, PagesApp, Value, View,
};
use crate::store::settings::{Action, Bindings, Chord, Clash, Context, Control, Key};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Bindings, list)
        .add_page(Menu::Capture, waiting)
        .add_systems(Turn, capture.in_set(Step::Request).run_if(resource_exists::<Rebinding>));
}

#[derive(Resource)]
struct Rebinding(Action);

fn list(In(view): In<View>) -> Page {
    let reset = ask(Question {
        heading: "Reset the controls?",
        text: "Every key and button goes back to its default.".into(),
        answer: "Reset",
        effect: change(|settings| settings.bindings = Bindings::default()),
    });
    let item = |index: usize| {
        let action = Action::ALL[index];
        let rebind = Effect::new(move |world| {
            world.insert_resource(Rebinding(action));
            world.open_menu(Menu::Capture);
        });
        let note =
            "Esc and Start always open the menu. Arrows, the D-pad, Enter and Esc always work it.";
        Item::new(action.label()).value(Value::Controls(action)).note(note).on(
            Action::Confirm,
            "Change",
            rebind,
        )
    };
    Page::new(Layout::Sheet)
        .titled("Settings", "Controls")
        .some_of(view, Action::ALL.len(), item)
        .with_back()
        .on(Action::Extra, "Reset all", reset)
}

fn waiting(_: In<View>, rebinding: Res<Rebinding>) -> Page {
    Page::new(Layout::Panel)
        .block(Block::Heading(rebinding.0.label().into()))
        .block(Block::Text("Press the new key or pad button.".into()))
        .on(Action::Menu, "Cancel", Effect::back())
}

fn capture(
    mut captured: MessageReader<Captured>,
    rebinding: Res<Rebinding>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    for Captured(readings) in captured.read() {
        commands.go_back();
        let bindings = &preferences.bindings;
        if readings
            .iter()
            .any(|control| bindings.action(Context::Play, control) == Some(Action::Menu))
        {
            continue;
        }
        let Some(control) = best_reading(readings, bindings, rebinding.0.context()) else {
            continue;
        };
        // While confirm and back are swapped, each is stored under the other's name.
        let shown = |action| preferences.swapped(action, control.device());
        let action = shown(rebinding.0);
        match bindings.clash(action, &control) {
            None => preferences.bindings.bind(action, control),
            Some(Clash::Reserved(other)) => {
                commands.trigger(Notice::warning(format!(
                    "That one is needed for “{}”",
                    shown(other).label()
                )));
            }
            Some(Clash::With(other)) => {
                let (wanted, other) = (rebinding.0.label(), shown(other).label());
                let question = ask(Question {
                    heading: "Already in use",
                    text: format!("That one is “{other}”. Exchange it with “{wanted}”?"),
                    answer: "Exchange",
                    effect: change(move |settings| settings.bindings.bind(action, control)),
                });
                commands.queue(move |world: &mut World| question.apply(world));
            }
        }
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
