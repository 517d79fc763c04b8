//! The title screen.

use bevy::prelude::*;

use super::levels::browse_current;
use super::scene::{Scene, set_scene};
use crate::game::Screen;
use crate::game::packs::{Start, open_pack};
use crate::game::saving::Progress;
use crate::game::ui::{Effect, Item, Layout, Menu, MenuCommands, MenuStack, Page, PagesApp, View};
use crate::store::packs::bundled;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Title, page).add_systems(OnEnter(Screen::Title), |world: &mut World| {
        set_scene(Scene::Title, world);
        world.open_menu(Menu::Title);
    });
}

pub(super) fn go_to_title() -> Effect {
    Effect::new(|world| {
        world.resource_mut::<NextState<Screen>>().set(Screen::Title);
        world.close_menus();
        world.open_menu(Menu::Title);
    })
}

pub(super) fn quit() -> Effect {
    Effect::send(AppExit::Success)
}

fn page(In(view): In<View>, progress: Res<Progress>) -> Page {
    let (label, id, start) = match progress.place() {
        Some(place) => ("Continue", place.pack.clone(), Start::Resume(place.clone())),
        None => ("Play", bundled()[0].id(), Start::FirstUnsolved),
    };
    let play = Effect::new(open_pack(id, start));
    let items = vec![
        Item::button(label, play.clone()),
        Item::button("Levels", browse_current()),
        Item::button("Packs", Effect::open(Menu::Packs)),
        Item::button("Endless", Effect::open(Menu::Endless)),
        Item::button("Settings", Effect::open(Menu::Settings)),
        Item::button("How to play", Effect::open(Menu::Help)),
        Item::button("Credits", Effect::open(Menu::Credits)),
        Item::button("Quit", quit()),
    ];
    let last = items.len() - 1;
    let point_at_quit = Effect::new(move |world| world.resource_mut::<MenuStack>().focus(last));
    Page::new(Layout::Title).items(view, items).on(Action::Back, "", point_at_quit).on(
        Action::Menu,
        "",
        play,
    )
}
