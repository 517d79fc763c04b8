//! The pad's stand-in for the mouse.

use bevy::prelude::*;

use super::hud::over;
use crate::game::play::{Aim, Grid};
use crate::game::ui::{Effect, Layout, Menu, Page, PagesApp, View};
use crate::puzzle::Direction;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Cursor, page)
        .add_systems(OnEnter(Menu::Cursor), |mut aim: ResMut<Aim>, grid: Res<Grid>| {
            aim.square = Some(grid.position().man())
        })
        .add_systems(OnExit(Menu::Cursor), |mut aim: ResMut<Aim>| *aim = Aim::default());
}

fn page(_: In<View>, grid: Res<Grid>, aim: Res<Aim>) -> Page {
    let is_on_crate = aim.square.is_some_and(|square| grid.position().crate_at(square).is_some());
    let label = match &aim.picked {
        Some(routes) if aim.square == Some(routes.start()) => "Let go",
        _ if is_on_crate => "Pick this crate",
        Some(_) => "Push it here",
        None => "Walk here",
    };
    let choose = Effect::new(|world| {
        world
            .run_system_cached(|mut aim: ResMut<Aim>, grid: Res<Grid>, mut commands: Commands| {
                aim.choose(&grid, &mut commands)
            })
            .ok();
    });
    let mut page = over(&grid, Layout::Board).on(Action::Confirm, label, choose).on(
        Action::Cursor,
        "",
        Effect::back(),
    );
    for direction in Direction::ALL {
        page = page.on(
            Action::moving(direction),
            "",
            Effect::new(move |world| nudge(direction, world)),
        );
    }
    match aim.picked {
        Some(_) => page.on(
            Action::Back,
            "Cancel",
            Effect::new(|world| world.resource_mut::<Aim>().picked = None),
        ),
        None => page.with_back(),
    }
}

fn nudge(direction: Direction, world: &mut World) {
    let level = world.resource::<Grid>().level().clone();
    let mut aim = world.resource_mut::<Aim>();
    let mut square = aim.square.unwrap_or(level.man()).step(direction);
    square.column = square.column.clamp(0, level.width().cast_signed() - 1);
    square.row = square.row.clamp(0, level.height().cast_signed() - 1);
    aim.square = Some(square);
}
