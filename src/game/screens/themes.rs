//! Choosing a theme or a skin, with a board to show it on.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::files::ChooseFile;
use super::settings::cycle;
use crate::game::assets::{ThemeForThisRun, ThemeName, theme_label, theme_names};
use crate::game::board::Thumbnails;
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::Notice;
use crate::game::packs::PictureFound;
use crate::game::platform::{HoldsInput, Job, UserFolders};
use crate::game::preferences::Preferences;
use crate::game::ui::{Block, Icon, Item, Layout, ListView, Metrics, Page, PagesApp, Value};
use crate::puzzle::Level;
use crate::skin::{Skin, picture_extension};
use crate::store::skins;

/// It has every piece, and every way that walls can join.
static PREVIEW: LazyLock<Arc<Level>> = LazyLock::new(|| {
    let board = "###########\n###  #   .#\n## @$  #* #\n#  #   $ .#\n###########";
    Arc::new(board.parse().expect("the preview is a level"))
});

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Themes, page)
        .add_observer(turn)
        .add_observer(add_skin)
        .add_observer(use_skin);
}

/// By this many steps.
#[derive(Event, Clone, Copy)]
struct TurnTheme(i16);

/// With the name of its file, or why it was not added.
#[derive(Event)]
struct SkinAdded(Result<String, String>);

pub(super) fn chosen_label(preferences: &Preferences, for_this_run: &ThemeForThisRun) -> String {
    let chosen = for_this_run.0.as_ref().map(ThemeName::label);
    chosen.or(preferences.theme.as_deref().map(theme_label)).unwrap_or("As the pack has it".into())
}

fn turn(
    turn: On<TurnTheme>,
    mut preferences: ResMut<Preferences>,
    mut for_this_run: ResMut<ThemeForThisRun>,
    folders: Res<UserFolders>,
) {
    if let Some(ThemeName::Listed(name)) = for_this_run.0.take() {
        preferences.theme = Some(name);
    }
    cycle(&mut preferences.theme, &theme_names(&folders), turn.0);
}

fn page(
    view: ListView,
    preferences: Res<Preferences>,
    for_this_run: Res<ThemeForThisRun>,
    metrics: Res<Metrics>,
    mut thumbnails: ResMut<Thumbnails>,
) -> Page {
    let items = vec![
        Item::new("Theme")
            .value(Value::Choice(chosen_label(&preferences, &for_this_run)))
            .cycling(TurnTheme(-1), TurnTheme(1))
            .note("High contrast has the clearest shapes."),
        Item::button("Add a skin", ChooseFile::Skin)
            .icon(Icon::Plus)
            .note("A PNG or BMP in the layout that YASC and JSoko use."),
    ];
    let room = metrics.preview_room();
    let picture = thumbnails.get(&PREVIEW, (room * metrics.pixels).as_uvec2());
    Page::new(Layout::Sheet)
        .titled("Settings", "Theme")
        .block(Block::Picture(picture, room.y))
        .items(&view, items)
        .with_back()
}

fn add_skin(found: On<PictureFound>, folders: Res<UserFolders>, mut commands: Commands) {
    let (source, bytes, folders) = (found.0.clone(), found.1.clone(), folders.0.clone());
    let add = move || {
        Skin::read(&bytes).map_err(|cause| format!("{}: {cause}", source.describe()))?;
        let name = source.name();
        let extension = picture_extension(&bytes).unwrap_or_default();
        let stem = name.strip_suffix(&format!(".{extension}")).unwrap_or(&name);
        skins::add(stem, extension, &bytes, &folders)
            .map_err(|error| format!("The skin cannot be kept: {error}"))
    };
    commands.spawn((Name::new("Adding the skin"), HoldsInput, Job::new(move || SkinAdded(add()))));
}

fn use_skin(
    added: On<SkinAdded>,
    mut preferences: ResMut<Preferences>,
    mut for_this_run: ResMut<ThemeForThisRun>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    let file = match &added.0 {
        Ok(file) => file,
        Err(trouble) => return commands.trigger(Notice::warning(trouble)),
    };
    (preferences.theme, for_this_run.0) = (Some(file.clone()), None);
    commands.trigger(Notice::info(format!("Added the skin {}", theme_label(file))));
    if stack.top().menu == Menu::Files {
        stack.go_back();
    }
}
