//! The title screen.

use bevy::prelude::*;

use super::scene::ShowScene;
use crate::game::editor::OpenEditor;
use crate::game::menus::{Menu, MenuStack, OpenMenu};
use crate::game::packs::{LaunchTarget, OpenFailed, OpenPack};
use crate::game::platform::{Abilities, QuitRequested};
use crate::game::saving::Progress;
use crate::game::states::Screen;
use crate::game::ui::{Item, Layout, ListView, Page, PagesApp};
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Title, page).add_observer(point_at).add_observer(fall_back).add_systems(
        OnEnter(Screen::Loaded),
        show_title.run_if(not(resource_exists::<LaunchTarget>)),
    );
}

#[derive(Event, Clone, Copy)]
struct PointAt(usize);

fn show_title(mut commands: Commands) {
    commands.trigger(ShowScene::Title);
}

fn page(view: ListView, progress: Res<Progress>, abilities: Res<Abilities>) -> Page {
    let label = if progress.place().is_some() { "Continue" } else { "Play" };
    let play = OpenPack::resuming(progress.place());
    let mut items = vec![
        Item::button(label, play.clone()),
        Item::button("Map", OpenMenu(Menu::Map)),
        Item::button("Daily", OpenMenu(Menu::Daily)),
        Item::button("Endless", OpenMenu(Menu::Endless)),
        Item::button("Create", OpenEditor::LastDraft),
        Item::button("Packs", OpenMenu(Menu::Packs)),
        Item::button("Settings", OpenMenu(Menu::Settings)),
        Item::button("How to play", OpenMenu(Menu::Help)),
    ];
    if !abilities.is_page {
        items.push(Item::button("Quit", QuitRequested));
    }
    let way_out = PointAt(if abilities.is_page { 0 } else { items.len() - 1 });
    Page::new(Layout::Title).items(&view, items).on(Action::Back, "", way_out).on(
        Action::Menu,
        "",
        play,
    )
}

fn point_at(item: On<PointAt>, mut stack: ResMut<MenuStack>) {
    stack.focus(item.0);
}

fn fall_back(failed: On<OpenFailed>, screen: Res<State<Screen>>, mut commands: Commands) {
    if *screen == Screen::Loaded {
        commands.trigger(ShowScene::Title);
    } else if failed.was_resuming {
        commands.trigger(OpenMenu(Menu::Packs));
    }
}
