//! Asks before something that is a nuisance to undo.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::hud::Hud;
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::HoldsInput;
use crate::game::saving::Progress;
use crate::game::states::{Turn, TurnSystems};
use crate::game::ui::{AnyEvent, Block, Item, Layout, ListView, Page, PagesApp};
use crate::store::settings::Action;
use crate::text::{Phrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .add_page(Menu::Question, page)
        .add_observer(ask)
        .add_observer(|asked: On<AskInTurn>, mut waiting: ResMut<Waiting>| {
            waiting.0.push_back(asked.0.clone());
        })
        .add_observer(take_answer)
        .add_systems(Turn, ask_next.in_set(TurnSystems::Replace));
}

/// Trigger it to ask.
#[derive(Event, Clone)]
pub(super) struct Question {
    pub heading: Phrase,
    pub text: Phrase,
    /// The label of the button that agrees, and what it triggers.
    pub answer: Phrase,
    pub event: AnyEvent,
    pub refusal: Refusal,
}

/// The other button.
#[derive(Clone)]
pub(super) enum Refusal {
    /// It has the focus, so that a press meant for something else destroys nothing.
    Cancel,
    /// Cancel too, but the focus is on the answer, because that loses nothing.
    Harmless,
    /// An answer in its own right.
    Answer { label: Phrase, event: AnyEvent, has_focus: bool },
}

/// For a question about a file. Several files may come at once, and each closes the menus as it
/// opens, so the question is put again until it has had its answer.
#[derive(Event)]
pub(super) struct AskInTurn(pub Question);

#[derive(Resource, Default)]
struct Waiting(VecDeque<Question>);

#[derive(Resource)]
struct Asked {
    question: Question,
    is_in_turn: bool,
}

#[derive(Event, Clone, Copy)]
enum Answered {
    Yes,
    No,
}

fn ask(question: On<Question>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    show(Asked { question: question.clone(), is_in_turn: false }, &mut stack, &mut commands);
}

fn ask_next(
    waiting: Res<Waiting>,
    jobs: Query<(), With<HoldsInput>>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    if let Some(question) = waiting.0.front()
        && jobs.is_empty()
        && !stack.contains(Menu::Question)
    {
        show(Asked { question: question.clone(), is_in_turn: true }, &mut stack, &mut commands);
    }
}

fn show(asked: Asked, stack: &mut MenuStack, commands: &mut Commands) {
    stack.open(Menu::Question);
    stack.focus(match asked.question.refusal {
        Refusal::Harmless | Refusal::Answer { has_focus: false, .. } => 0,
        Refusal::Cancel | Refusal::Answer { .. } => 1,
    });
    commands.insert_resource(asked);
}

fn take_answer(
    answer: On<Answered>,
    asked: Res<Asked>,
    mut waiting: ResMut<Waiting>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    stack.go_back();
    if asked.is_in_turn {
        waiting.0.pop_front();
    }
    match (*answer, &asked.question) {
        (Answered::Yes, Question { event, .. })
        | (Answered::No, Question { refusal: Refusal::Answer { event, .. }, .. }) => {
            event.trigger(&mut commands);
        }
        (Answered::No, _) => {}
    }
}

fn page(
    view: ListView,
    asked: Res<Asked>,
    hud: Hud,
    progress: Res<Progress>,
    stack: Res<MenuStack>,
) -> Page {
    let Question { heading, text, answer, refusal, .. } = asked.question.clone();
    let refusal = if let Refusal::Answer { label, .. } = refusal { label } else { tr!("cancel") };
    let is_over_board = stack.depth() == 1;
    let page =
        if is_over_board { hud.page(Layout::Panel, &progress) } else { Page::new(Layout::Panel) };
    let page = page
        .block(Block::Heading(heading))
        .block(Block::Text(text))
        .items(
            &view,
            vec![Item::button(answer, Answered::Yes), Item::button(refusal, Answered::No)],
        )
        .on(Action::Back, tr!("back"), Answered::No);
    if asked.is_in_turn { page.shortcut(Action::Menu, Answered::No) } else { page }
}
