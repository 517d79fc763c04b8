//! Asks before something that is a nuisance to undo.

use bevy::prelude::*;

use crate::game::ui::{Block, Effect, Item, Layout, Menu, MenuCommands, Page, PagesApp, View};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Question, page);
}

#[derive(Resource, Clone)]
pub(super) struct Question {
    pub heading: &'static str,
    pub text: String,
    pub answer: &'static str,
    pub effect: Effect,
}

pub(super) fn ask(question: Question) -> Effect {
    Effect::new(move |world| {
        world.insert_resource(question);
        world.open_menu(Menu::Question);
    })
}

fn page(In(view): In<View>, question: Res<Question>) -> Page {
    let items = vec![
        Item::button(question.answer, Effect::back().then(question.effect.clone())),
        Item::button("Cancel", Effect::back()),
    ];
    Page::new(Layout::Panel)
        .block(Block::Heading(question.heading.into()))
        .block(Block::Text(question.text.clone()))
        .items(view, items)
        .with_back()
}
