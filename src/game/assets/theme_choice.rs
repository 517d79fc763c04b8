//! Which theme is wanted: the player's, or else the pack's. Only that one is in memory.

use std::path::{Path, PathBuf};

use bevy::asset::{AssetPath, LoadState};
use bevy::prelude::*;

use super::load_failure;
use super::theme::{Theme, ThemeFault, ThemeOptions};
use crate::formats::{SkinGrid, plain_text};
use crate::game::notice::Notice;
use crate::game::platform::{Clock, DISK, OWN_THEMES};
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;
use crate::store::packs::bundled;
use crate::store::settings::Look;
use crate::store::{Folders, skins};
use crate::text::{Phrase, theme_name, tr, verbatim};
use crate::wording::capitalised;

pub(crate) const DEFAULT_THEME: &str = "warehouse";
const EXTENSION: &str = ".theme.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackTheme>()
        .init_resource::<ThemeForThisRun>()
        .init_resource::<ThemeChoice>()
        .add_systems(
            Update,
            (load_wanted, use_when_loaded)
                .chain()
                .after(FrameSystems::Follow)
                .before(FrameSystems::Describe),
        );
}

/// The theme of the pack in view, if it has one of its own.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct PackTheme(pub Option<&'static str>);

/// What `--theme` asked for. It holds until the player chooses another.
#[derive(Resource, Clone, Default)]
pub(crate) struct ThemeForThisRun(pub Option<ThemeName>);

#[derive(Clone, PartialEq)]
pub(crate) enum ThemeName {
    /// One of [`theme_names`].
    Listed(String),
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has no paths"))]
    File(PathBuf),
}

impl ThemeName {
    /// The player's choice, or else the pack's.
    pub(crate) fn wanted(
        preferences: &Preferences,
        for_this_run: &ThemeForThisRun,
        of_pack: &PackTheme,
    ) -> Self {
        let chosen = preferences.theme.as_deref().or(of_pack.0).unwrap_or(DEFAULT_THEME);
        for_this_run.0.clone().unwrap_or_else(|| Self::Listed(chosen.to_owned()))
    }

    /// What the settings know a skin by.
    pub(crate) fn file_name(&self) -> String {
        match self {
            Self::Listed(name) => name.clone(),
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }

    pub(crate) fn label(&self) -> Phrase {
        let label = theme_label(&self.file_name());
        match self {
            Self::Listed(name) if built_in().any(|known| known == name) => theme_name(&label),
            _ => verbatim(label),
        }
    }
}

#[derive(Resource, Default)]
struct ThemeChoice {
    name: Option<ThemeName>,
    grid: Option<SkinGrid>,
    look: Look,
    loading: Option<Handle<Theme>>,
}

/// A skin goes by the whole name of its file.
fn skin_stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    ["png", "bmp"].contains(&extension.to_lowercase().as_str()).then_some(stem)
}

pub(crate) fn is_skin_file(name: &str) -> bool {
    skin_stem(name).is_some()
}

fn built_in() -> impl Iterator<Item = &'static str> {
    env!("SOKOBAN_THEMES").split(',')
}

/// The campaign's themes in its order, and then the others, the player's own among them.
pub(crate) fn theme_names(folders: &Folders) -> Vec<String> {
    let own = skins::file_names(folders);
    let manifests = own.iter().filter(|file| file.ends_with(EXTENSION));
    let manifests: Vec<_> =
        manifests.filter_map(|file| skins::read(Path::new(file), folders)).collect();
    let is_atlas = |file: &str| {
        manifests.iter().any(|text| String::from_utf8_lossy(text).contains(&format!("\"{file}\"")))
    };
    let skins = own.iter().map(String::as_str).filter(|file| is_skin_file(file) && !is_atlas(file));
    let own = own.iter().filter_map(|file| file.strip_suffix(EXTENSION)).chain(skins);
    let mut names: Vec<_> = built_in().map(str::to_owned).chain(own.map(str::to_owned)).collect();
    let first_use = |name: &str| bundled().iter().position(|pack| pack.id().theme() == Some(name));
    names.sort_by_key(|name| (first_use(name).unwrap_or(usize::MAX), name.clone()));
    names.dedup();
    names
}

/// "high-contrast" is shown as "High contrast".
pub(crate) fn theme_label(name: &str) -> String {
    let name = skin_stem(name).or(name.strip_suffix(EXTENSION)).unwrap_or(name);
    capitalised(&plain_text(name).replace(['-', '_'], " "))
}

fn load(
    name: &ThemeName,
    grid: Option<SkinGrid>,
    look: Look,
    server: &AssetServer,
) -> Handle<Theme> {
    let own = |file: String| AssetPath::from_path_buf(file.into()).with_source(OWN_THEMES);
    let mut options = ThemeOptions { grid, look: None };
    let path = match name {
        ThemeName::File(path) => AssetPath::from_path_buf(path.clone()).with_source(DISK),
        ThemeName::Listed(name) if built_in().any(|known| known == name) => {
            options.look = Some((look, format!("themes/{name}-look.png")));
            format!("themes/{name}{EXTENSION}").into()
        }
        ThemeName::Listed(name) if is_skin_file(name) => own(name.clone()),
        ThemeName::Listed(name) => own(format!("{name}{EXTENSION}")),
    };
    let builder = server
        .load_builder()
        .with_settings(move |chosen: &mut ThemeOptions| *chosen = options.clone());
    if matches!(name, ThemeName::File(_)) { builder.override_unapproved() } else { builder }
        .load(path)
}

fn load_wanted(
    mut choice: ResMut<ThemeChoice>,
    preferences: Res<Preferences>,
    for_this_run: Res<ThemeForThisRun>,
    of_pack: Res<PackTheme>,
    server: Res<AssetServer>,
) {
    let wanted = ThemeName::wanted(&preferences, &for_this_run, &of_pack);
    let grid = preferences.skin_grids.get(&wanted.file_name()).copied();
    let look = preferences.look.unwrap_or_default();
    if choice.name.as_ref() != Some(&wanted) || choice.grid != grid || choice.look != look {
        let loading = Some(load(&wanted, grid, look, &server));
        *choice = ThemeChoice { name: Some(wanted), grid, look, loading };
    }
}

fn use_when_loaded(
    mut choice: ResMut<ThemeChoice>,
    server: Res<AssetServer>,
    themes: Res<Assets<Theme>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Some(handle) = &choice.loading else { return };
    clock.wait_for_loading();
    if let Some(Theme(theme)) = themes.get(handle) {
        // The server still had it with the choices of before. Once nothing holds that, it loads afresh.
        let has_old_look = theme.look.is_some_and(|look| look != choice.look);
        if has_old_look || (theme.is_skin && theme.chosen_grid != choice.grid) {
            return *choice = ThemeChoice::default();
        }
        commands.insert_resource(ClearColor(theme.colours.backdrop));
        commands.insert_resource(theme.clone());
        choice.loading = None;
    } else if let LoadState::Failed(error) = server.load_state(handle) {
        let default = ThemeName::Listed(DEFAULT_THEME.to_owned());
        let (name, cause) =
            (choice.name.as_ref().unwrap_or(&default), load_failure(&error, ThemeFault::Other));
        commands.trigger(Notice::warning(tr!(
            "theme-unusable",
            theme = name.label(),
            cause = cause
        )));
        choice.loading = (*name != default).then(|| load(&default, None, choice.look, &server));
    }
}
