//! Which theme is wanted: the player's, or else the pack's. Only that one is in memory.

use std::fs;

use bevy::asset::LoadState;
use bevy::prelude::*;

use super::failure_text;
use super::sources::{OWN_THEMES, embedded};
use super::theme::Theme;
use crate::game::clock::Clock;
use crate::game::play::Grid;
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;
use crate::game::screens::Browsing;
use crate::game::ui::{Menu, Notice};
use crate::store::Folders;
use crate::store::packs::{PackId, bundled};

const DEFAULT_THEME: &str = "warehouse";
const EXTENSION: &str = ".theme.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ThemeChoice>()
        .add_systems(Update, follow_choice.after(Frame::Turns).before(Frame::Follow));
}

fn built_in() -> impl Iterator<Item = &'static str> {
    embedded("themes").filter_map(|file| file.path().file_name()?.to_str()?.strip_suffix(EXTENSION))
}

/// The campaign's themes in its order, and then the others, the player's own among them.
pub fn theme_names(folders: &Folders) -> Vec<String> {
    let own = fs::read_dir(folders.themes()).into_iter().flatten().flatten();
    let own =
        own.filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(EXTENSION)?.to_owned()));
    let mut names: Vec<_> = built_in().map(str::to_owned).chain(own).collect();
    let first_use = |name: &str| bundled().iter().position(|pack| pack.id().theme() == Some(name));
    names.sort_by_key(|name| (first_use(name).unwrap_or(usize::MAX), name.clone()));
    names.dedup();
    names
}

/// "high-contrast" is shown as "High contrast".
pub fn theme_label(name: &str) -> String {
    crate::wording::capitalised(&name.replace('-', " "))
}

#[derive(Resource, Default)]
pub struct ThemeChoice {
    name: String,
    loading: Option<Handle<Theme>>,
}

impl ThemeChoice {
    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }
}

fn follow_choice(
    mut choice: ResMut<ThemeChoice>,
    preferences: Res<Preferences>,
    grid: Option<Res<Grid>>,
    browsing: Option<Res<Browsing>>,
    menu: Res<State<Menu>>,
    server: Res<AssetServer>,
    themes: Res<Assets<Theme>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let load = |name: &str| {
        let folder = if built_in().any(|known| known == name) {
            "themes/".to_owned()
        } else {
            format!("{OWN_THEMES}://")
        };
        let path = bevy::asset::AssetPath::try_parse(&format!("{folder}{name}{EXTENSION}"))
            .ok()?
            .into_owned();
        Some(server.load(path))
    };
    let browsed = browsing.as_ref().filter(|_| *menu == Menu::Levels).map(|browsing| &browsing.0);
    let of_pack = browsed.or(grid.as_ref().map(|grid| &grid.at.id)).and_then(PackId::theme);
    let wanted = preferences.theme.as_deref().or(of_pack).unwrap_or(DEFAULT_THEME);
    if wanted != choice.name {
        *choice = ThemeChoice {
            name: wanted.to_owned(),
            loading: load(wanted).or_else(|| load(DEFAULT_THEME)),
        };
    }

    let Some(handle) = &choice.loading else { return };
    clock.stay_awake();
    if let Some(Theme(look)) = themes.get(handle) {
        commands.insert_resource(ClearColor(look.colours.backdrop));
        commands.insert_resource(look.clone());
        choice.loading = None;
    } else if let LoadState::Failed(error) = server.load_state(handle) {
        commands.trigger(Notice::warning(format!(
            "The theme {wanted} cannot be used: {}",
            failure_text(&error)
        )));
        choice.loading = load(DEFAULT_THEME).filter(|_| wanted != DEFAULT_THEME);
    }
}
