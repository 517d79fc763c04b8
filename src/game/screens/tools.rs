//! The tools for hard levels.

use bevy::prelude::*;

use super::clipboard::CopyLevel;
use super::editor::OfferEditing;
use super::find::OpenFind;
use super::hud::Hud;
use super::replay::OpenTimeline;
use crate::game::help::HintRequest;
use crate::game::menus::{Menu, MenuStack, OpenMenu};
use crate::game::play::{CurrentLevel, Grid, HistoryRequested, LevelRequested, TurnRound};
use crate::game::saving::Progress;
use crate::game::ui::{AnyEvent, Block, Item, Layout, ListView, Page, PagesApp};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Tools, page).add_observer(go_to_board);
}

/// Closes the menus, and then triggers its event.
#[derive(Event, Clone)]
struct OnBoard(AnyEvent);

fn go_to_board(request: On<OnBoard>, mut stack: ResMut<MenuStack>, mut commands: Commands) {
    stack.close_all();
    request.0.trigger(&mut commands);
}

fn page(
    view: ListView,
    hud: Hud,
    progress: Res<Progress>,
    grid: Res<Grid>,
    current: Res<CurrentLevel>,
) -> Page {
    let on_board = |label, event: AnyEvent| Item::button(label, OnBoard(event));
    let mut items = vec![
        Item::button("Lines", OpenMenu(Menu::Lines)),
        on_board("Timeline", OpenTimeline.into()),
        on_board(
            if grid.is_backward() { "Play forward" } else { "Play backward" },
            TurnRound.into(),
        ),
        on_board("Restart", HistoryRequested::Restart.into()),
    ];
    if !grid.is_backward() {
        items.push(on_board("Solve from here", HintRequest::TheRest.into()));
    }
    items.extend([
        Item::button("Solutions", OpenMenu(Menu::Solutions)),
        Item::button("Share", OpenMenu(Menu::Share)),
        Item::button("Edit", OfferEditing),
        Item::button("Find a level", OpenFind(Some(current.address.pack.clone()))),
        match current.address.pack.can_grow() {
            true => on_board("Copy the level", CopyLevel.into()),
            false => Item::button("Next unsolved", LevelRequested::NextUnsolved),
        },
    ]);
    hud.page(Layout::Dialog, &progress)
        .block(Block::Heading("Tools".into()))
        .items(&view, items)
        .with_back()
}
