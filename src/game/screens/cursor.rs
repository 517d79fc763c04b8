//! The pad's stand-in for the mouse.

use bevy::prelude::*;

use super::backward::bring_here;
use super::hud::Hud;
use crate::game::input::{Aim, ChooseSquare, Orientation};
use crate::game::menus::{GoBack, Menu};
use crate::game::play::Grid;
use crate::game::saving::Progress;
use crate::game::ui::{Layout, Page, PagesApp};
use crate::puzzle::{Direction, Tile};
use crate::store::settings::Action;
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Cursor, page)
        .add_observer(move_cursor)
        .add_observer(|_: On<LetGo>, mut aim: ResMut<Aim>| aim.let_go())
        .add_observer(hop)
        .add_systems(OnEnter(Menu::Cursor), start_on_man)
        .add_systems(OnExit(Menu::Cursor), |mut aim: ResMut<Aim>| *aim = Aim::default());
}

#[derive(Event, Clone, Copy)]
struct MoveCursor(Direction);

#[derive(Event, Clone, Copy)]
struct LetGo;

/// To the next crate in reading order, or the one before, wrapping round.
#[derive(Event, Clone, Copy)]
enum Hop {
    Onwards,
    Back,
}

fn hop(hop: On<Hop>, mut aim: ResMut<Aim>, grid: Res<Grid>) {
    let from = aim.square.unwrap_or(grid.position().man());
    let crates = grid.position().crates().iter().copied();
    aim.square = match *hop {
        Hop::Onwards => crates.min_by_key(|&square| (square <= from, square)),
        Hop::Back => crates.max_by_key(|&square| (square < from, square)),
    };
}

fn start_on_man(mut aim: ResMut<Aim>, grid: Res<Grid>) {
    aim.square = Some(grid.position().man());
}

fn page(hud: Hud, progress: Res<Progress>, grid: Res<Grid>, aim: Res<Aim>) -> Page {
    let is_on_crate = aim.square.is_some_and(|square| grid.position().crate_at(square).is_some());
    let label = match &aim.picked {
        Some(routes) if aim.square == Some(routes.start()) => tr!("let-go"),
        _ if is_on_crate => tr!("cursor-pick-this-crate"),
        Some(_) => bring_here(&grid),
        None if aim.square != Some(grid.position().man()) => tr!("cursor-walk-here"),
        None if aim.reach.is_some() => tr!("let-go"),
        None => tr!("cursor-show-his-reach"),
    };
    let mut page = hud
        .page(Layout::Board, &progress)
        .on(Action::Confirm, label, ChooseSquare)
        .shortcut(Action::Cursor, GoBack)
        .shortcut(Action::NextCrate, Hop::Onwards);
    for direction in Direction::ALL {
        page = page.shortcut(Action::moving(direction), MoveCursor(direction));
    }
    let page = page.on(Action::Previous, tr!("cursor-prev-crate"), Hop::Back).on(
        Action::Next,
        tr!("next-crate"),
        Hop::Onwards,
    );
    if aim.has_chosen() { page.on(Action::Back, tr!("cancel"), LetGo) } else { page.with_back() }
}

/// It crosses walls, and leaps any gap in the board, but never leaves it.
fn move_cursor(
    request: On<MoveCursor>,
    orientation: Res<Orientation>,
    mut aim: ResMut<Aim>,
    grid: Res<Grid>,
) {
    let level = grid.level();
    let mut square = aim.square.unwrap_or(grid.position().man());
    for _ in 0..level.width().max(level.height()) {
        square = square.step(orientation.on_board(request.0));
        if level.tile(square) != Tile::Outside {
            aim.square = Some(square);
            return;
        }
    }
}
