//! The tools for hard levels.

use bevy::prelude::*;

use super::backward::play_other_way;
use super::clipboard::CopyLevel;
use super::editor::OfferEditing;
use super::find::OpenFind;
use super::hud::Hud;
use super::more::More;
use super::replay::OpenTimeline;
use crate::game::help::SolveFromHere;
use crate::game::menus::{Menu, MenuStack, OpenMenu};
use crate::game::packs::Sequence;
use crate::game::play::{CurrentLevel, Grid, HistoryRequested, LevelRequested, TurnRound};
use crate::game::saving::Progress;
use crate::game::ui::{AnyEvent, Block, Item, Layout, ListView, Page, PagesApp};
use crate::text::tr;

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
    let mut more = vec![on_board(tr!("restart"), HistoryRequested::Restart.into())];
    if !grid.is_backward() {
        more.push(on_board(tr!("tools-solve-from-here"), SolveFromHere.into()));
    }
    more.extend([
        Item::closing_button(tr!("edit"), OfferEditing),
        Item::closing_button(tr!("find-a-level"), OpenFind(Some(current.address.pack.clone()))),
        match Sequence::of(&current.address.pack).has_end() {
            true => Item::closing_button(tr!("next-unsolved"), LevelRequested::NextUnsolved),
            false => on_board(tr!("copy-the-level"), CopyLevel.into()),
        },
    ]);
    let items = vec![
        Item::button(tr!("lines"), OpenMenu(Menu::Lines)),
        on_board(tr!("timeline"), OpenTimeline.into()),
        on_board(play_other_way(&grid), TurnRound.into()),
        Item::button(tr!("solutions"), OpenMenu(Menu::Solutions)),
        Item::button(tr!("share"), OpenMenu(Menu::Share)),
        More::dialog(more).button(),
    ];
    hud.page(Layout::Dialog, &progress)
        .block(Block::Heading(tr!("tools")))
        .items(&view, items)
        .with_back()
}
