//! Choosing a theme or a skin, with a board to show it on.

use std::sync::{Arc, LazyLock};

use bevy::prelude::*;

use super::cycle::cycle;
use super::files::ChooseFile;
use super::question::{Question, Refusal};
use crate::formats::SkinGrid;
use crate::game::assets::{
    ActiveTheme, PackTheme, ThemeForThisRun, ThemeName, is_skin_file, theme_label, theme_names,
};
use crate::game::board::Thumbnails;
use crate::game::menus::{Menu, MenuStack};
use crate::game::notice::{Notice, warn_of};
use crate::game::packs::PictureFound;
use crate::game::platform::{HoldsInput, Job, JobName, UserFolders};
use crate::game::preferences::Preferences;
use crate::game::ui::{Block, Icon, Item, Layout, ListView, Metrics, Page, PagesApp, Value};
use crate::puzzle::Level;
use crate::skin::{Skin, picture_extension};
use crate::store::settings::Look;
use crate::store::{StoreError, skins};
use crate::text::{Phrase, ToPhrase, tr};

/// It has every piece, and every way that walls can join.
static PREVIEW: LazyLock<Arc<Level>> = LazyLock::new(|| {
    let board = "###########\n###  #   .#\n## @$  #* #\n#  #   $ .#\n###########";
    Arc::new(board.parse().expect("the preview is a level"))
});

pub(super) fn plugin(app: &mut App) {
    app.add_page(Menu::Themes, page)
        .add_observer(turn)
        .add_observer(|chosen: On<ChooseLook>, mut preferences: ResMut<Preferences>| {
            preferences.look = Some(chosen.0)
        })
        .add_observer(choose_grid)
        .add_observer(remove_skin)
        .add_observer(forget_skin)
        .add_observer(add_skin)
        .add_observer(use_skin);
}

/// By this many steps.
#[derive(Event, Clone, Copy)]
struct TurnTheme(i16);

#[derive(Event, Clone, Copy)]
pub(super) struct ChooseLook(pub Look);

/// For the skin with that file.
#[derive(Event, Clone)]
struct ChooseGrid(String, SkinGrid);

/// With the name of its file and how many grids fit it, or why it was not added.
#[derive(Event)]
struct SkinAdded(Result<(String, usize), Phrase>);

/// By the name of its file.
#[derive(Event, Clone)]
struct RemoveSkin(String);

#[derive(Event)]
struct SkinRemoved(String, Result<(), StoreError>);

pub(super) fn chosen_label(preferences: &Preferences, for_this_run: &ThemeForThisRun) -> Phrase {
    let chosen = for_this_run.0.clone().or(preferences.theme.clone().map(ThemeName::Listed));
    chosen.map_or(tr!("theme-of-pack"), |name| name.label())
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
    of_pack: Res<PackTheme>,
    theme: Res<ActiveTheme>,
    metrics: Res<Metrics>,
    mut thumbnails: ResMut<Thumbnails>,
) -> Page {
    let mut items = vec![
        Item::new(tr!("theme"))
            .value(Value::Choice(chosen_label(&preferences, &for_this_run)))
            .cycling(TurnTheme(-1), TurnTheme(1))
            .note(tr!("theme-note")),
        Item::button(tr!("add-a-skin"), ChooseFile::Skin)
            .icon(Icon::Plus)
            .note(tr!("theme-add-a-skin-note")),
    ];
    let name = ThemeName::wanted(&preferences, &for_this_run, &of_pack);
    items.splice(1..1, grid_item(&name, &theme));
    if theme.look.is_some() {
        let look = preferences.look.unwrap_or_default();
        let item = Item::new(tr!("look-the-man")).value(Value::Choice(look.to_phrase()));
        items.insert(1, item.cycling(ChooseLook(look.turned(-1)), ChooseLook(look.turned(1))));
    }
    if let ThemeName::Listed(file) = &name
        && is_skin_file(file)
    {
        let question = Question {
            heading: tr!("theme-remove-question"),
            text: tr!("theme-remove-question-text", skin = name.label().short()),
            answer: tr!("remove"),
            refusal: Refusal::Cancel,
            event: RemoveSkin(file.clone()).into(),
        };
        items.push(Item::button(tr!("theme-remove-this-skin"), question));
    }
    let room = metrics.preview_room(items.len());
    let picture = thumbnails.get(&PREVIEW, (room * metrics.pixels).as_uvec2());
    Page::new(Layout::Sheet)
        .titled(tr!("settings"), tr!("theme"))
        .block(Block::Picture(picture, room.y))
        .items(&view, items)
        .with_back()
}

/// Only a skin whose picture can be cut in several ways has one.
fn grid_item(
    name: &ThemeName,
    ActiveTheme { grids, chosen_grid, .. }: &ActiveTheme,
) -> Option<Item> {
    if grids.len() < 2 {
        return None;
    }
    let at = grids.iter().position(|grid| Some(*grid) == *chosen_grid).unwrap_or(0);
    let turned = |ahead: usize| ChooseGrid(name.file_name(), grids[(at + ahead) % grids.len()]);
    let item = Item::new(tr!("theme-grid"))
        .value(Value::Choice(tr!(
            "theme-grid-size",
            columns = grids[at].columns,
            rows = grids[at].rows
        )))
        .cycling(turned(grids.len() - 1), turned(1));
    Some(item.note(tr!("theme-grid-note")))
}

fn choose_grid(choice: On<ChooseGrid>, mut preferences: ResMut<Preferences>) {
    preferences.skin_grids.insert(choice.0.clone(), choice.1);
}

fn remove_skin(request: On<RemoveSkin>, folders: Res<UserFolders>, mut commands: Commands) {
    let (file, folders) = (request.0.clone(), folders.0.clone());
    let work = move || SkinRemoved(file.clone(), skins::remove(&file, &folders));
    commands.spawn((JobName(tr!("job-removing-the-skin")), HoldsInput, Job::new(work)));
}

fn forget_skin(
    removed: On<SkinRemoved>,
    mut preferences: ResMut<Preferences>,
    mut for_this_run: ResMut<ThemeForThisRun>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    if let Err(error) = &removed.1 {
        return warn_of(std::slice::from_ref(error), &mut commands);
    }
    preferences.skin_grids.remove(&removed.0);
    (preferences.theme, for_this_run.0) = (None, None);
    stack.focus(0);
}

fn add_skin(found: On<PictureFound>, folders: Res<UserFolders>, mut commands: Commands) {
    let (source, bytes, folders) = (found.0.clone(), found.1.clone(), folders.0.clone());
    let add = move || {
        let skin = Skin::read(&bytes, None)
            .map_err(|cause| tr!("error-in-file", file = source.describe(), cause = cause))?;
        let name = source.name();
        let extension = picture_extension(&bytes).unwrap_or_default();
        let stem = name.strip_suffix(&format!(".{extension}")).unwrap_or(&name);
        skins::add(stem, extension, &bytes, &folders)
            .map(|file| (file, skin.grids.len()))
            .map_err(|error| tr!("theme-skin-not-kept", cause = error))
    };
    commands.spawn((
        JobName(tr!("job-adding-the-skin")),
        HoldsInput,
        Job::new(move || SkinAdded(add())),
    ));
}

fn use_skin(
    added: On<SkinAdded>,
    mut preferences: ResMut<Preferences>,
    mut for_this_run: ResMut<ThemeForThisRun>,
    mut stack: ResMut<MenuStack>,
    mut commands: Commands,
) {
    let (file, grids) = match &added.0 {
        Ok(added) => added,
        Err(trouble) => return commands.trigger(Notice::warning(trouble.clone())),
    };
    (preferences.theme, for_this_run.0) = (Some(file.clone()), None);
    commands.trigger(Notice::info(match grids {
        1 => tr!("theme-skin-added", skin = theme_label(file)),
        _ => tr!("theme-skin-added-with-grids", skin = theme_label(file)),
    }));
    if stack.top().menu == Menu::Files {
        stack.go_back();
    }
}
