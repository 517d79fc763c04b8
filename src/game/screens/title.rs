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
use crate::text::tr;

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
    let label = if progress.place().is_some() { tr!("continue") } else { tr!("play") };
    let play = OpenPack::resuming(progress.place());
    let mut items = vec![
        Item::button(label, play.clone()),
        Item::button(tr!("map"), OpenMenu(Menu::Map)),
        Item::button(tr!("title-daily"), OpenMenu(Menu::Daily)),
        Item::button(tr!("endless"), OpenMenu(Menu::Endless)),
        Item::button(tr!("title-create"), OpenEditor::LastDraft),
        Item::button(tr!("packs"), OpenMenu(Menu::Packs)),
        Item::button(tr!("settings"), OpenMenu(Menu::Settings)),
        Item::button(tr!("how-to-play"), OpenMenu(Menu::Help)),
    ];
    if !abilities.is_page {
        items.push(Item::button(tr!("title-quit"), QuitRequested));
    }
    let way_out = PointAt(if abilities.is_page { 0 } else { items.len() - 1 });
    Page::new(Layout::Title)
        .items(&view, items)
        .shortcut(Action::Back, way_out)
        .shortcut(Action::Menu, play)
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
