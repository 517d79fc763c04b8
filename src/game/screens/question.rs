//! Asks before something that is a nuisance to undo.

use bevy::prelude::*;

use super::hud::Hud;
use crate::game::menus::{GoBack, Menu, MenuStack};
use crate::game::saving::Progress;
use crate::game::ui::{AnyEvent, Block, Item, Layout, ListView, Page, PagesApp};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Question, page).add_observer(ask);
}

/// Trigger it to ask.
#[derive(Event, Clone)]
pub(super) struct Question {
    pub heading: &'static str,
    pub text: String,
    /// The label of the button that agrees, and what it triggers.
    pub answer: &'static str,
    pub event: AnyEvent,
    pub refusal: Refusal,
}

/// The other button.
#[derive(Clone, Copy)]
pub(super) enum Refusal {
    Cancel,
    /// With this label. It has the focus, so that a press meant for something else does no harm.
    Focused(&'static str),
}

#[derive(Resource)]
struct Asked(Question);

fn ask(question: On<Question>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    commands.insert_resource(Asked(question.clone()));
    stack.open(Menu::Question);
    stack.focus(usize::from(matches!(question.refusal, Refusal::Focused(_))));
}

fn page(
    view: ListView,
    asked: Res<Asked>,
    hud: Hud,
    progress: Res<Progress>,
    stack: Res<MenuStack>,
) -> Page {
    let Question { heading, text, answer, event, refusal } = asked.0.clone();
    let refusal = if let Refusal::Focused(label) = refusal { label } else { "Cancel" };
    let is_over_board = stack.depth() == 1;
    let page =
        if is_over_board { hud.page(Layout::Panel, &progress) } else { Page::new(Layout::Panel) };
    page.block(Block::Heading(heading.into()))
        .block(Block::Text(text))
        .items(&view, vec![Item::closing_button(answer, event), Item::button(refusal, GoBack)])
        .with_back()
}
