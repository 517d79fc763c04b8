//! Asks before something that is a nuisance to undo.

use bevy::prelude::*;

use super::hud::over;
use crate::game::play::{Grid, HistoryRequested};
use crate::game::ui::{
    Block, Effect, Item, Layout, Menu, MenuCommands, MenuStack, Page, PagesApp, View,
};
use crate::wording::count;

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

fn page(
    In(view): In<View>,
    question: Res<Question>,
    grid: Option<Res<Grid>>,
    stack: Res<MenuStack>,
) -> Page {
    let items = vec![
        Item::button(question.answer, Effect::back().then(question.effect.clone())),
        Item::button("Cancel", Effect::back()),
    ];
    let board = grid.filter(|_| stack.depth() == 1);
    board
        .map_or_else(|| Page::new(Layout::Panel), |grid| over(&grid, Layout::Panel))
        .block(Block::Heading(question.heading.into()))
        .block(Block::Text(question.text.clone()))
        .items(view, items)
        .with_back()
}

/// Offers to undo until `keep` moves are left. `whither` says where that is.
pub fn offer_rewind(heading: &'static str, whither: &str, keep: usize, world: &mut World) {
    let pushes = world.resource::<Grid>().moves().skip(keep).filter(|made| made.is_push).count();
    let text = format!("Rewind {}, {whither}?", count(pushes, "push"));
    let effect = Effect::send(HistoryRequested::RewindTo(keep));
    ask(Question { heading, text, answer: "Rewind", effect }).apply(world);
}
