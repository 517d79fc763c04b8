//! The pad's stand-in for the mouse.

use bevy::prelude::*;

use super::hud::Hud;
use crate::game::input::{Aim, ChooseSquare, Orientation};
use crate::game::menus::{GoBack, Menu};
use crate::game::play::Grid;
use crate::game::saving::Progress;
use crate::game::ui::{Layout, Page, PagesApp};
use crate::puzzle::{Direction, Tile};
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Cursor, page)
        .add_observer(move_cursor)
        .add_observer(|_: On<LetGo>, mut aim: ResMut<Aim>| aim.picked = None)
        .add_systems(OnEnter(Menu::Cursor), start_on_man)
        .add_systems(OnExit(Menu::Cursor), |mut aim: ResMut<Aim>| *aim = Aim::default());
}

#[derive(Event, Clone, Copy)]
struct MoveCursor(Direction);

#[derive(Event, Clone, Copy)]
struct LetGo;

fn start_on_man(mut aim: ResMut<Aim>, grid: Res<Grid>) {
    aim.square = Some(grid.position().man());
}

fn page(hud: Hud, progress: Res<Progress>, grid: Res<Grid>, aim: Res<Aim>) -> Page {
    let is_on_crate = aim.square.is_some_and(|square| grid.position().crate_at(square).is_some());
    let label = match &aim.picked {
        Some(routes) if aim.square == Some(routes.start()) => "Let go",
        _ if is_on_crate => "Pick this crate",
        Some(_) => "Push it here",
        None => "Walk here",
    };
    let mut page = hud.page(Layout::Board, &progress).on(Action::Confirm, label, ChooseSquare).on(
        Action::Cursor,
        "",
        GoBack,
    );
    for direction in Direction::ALL {
        page = page.on(Action::moving(direction), "", MoveCursor(direction));
    }
    match aim.picked {
        Some(_) => page.on(Action::Back, "Cancel", LetGo),
        None => page.with_back(),
    }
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
