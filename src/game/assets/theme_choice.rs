//! Which theme is wanted: the player's, or else the pack's. Only that one is in memory.

use bevy::asset::{AssetPath, LoadState};
use bevy::prelude::*;

use super::failure_text;
use super::theme::Theme;
use crate::game::notice::Notice;
use crate::game::platform::{BuiltInFiles, Clock, OWN_THEMES};
use crate::game::preferences::Preferences;
use crate::game::states::FrameSystems;
use crate::store::Folders;
use crate::store::packs::bundled;
use crate::wording::capitalised;

const DEFAULT_THEME: &str = "warehouse";
const EXTENSION: &str = ".theme.ron";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackTheme>().init_resource::<ThemeChoice>().add_systems(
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

#[derive(Resource, Default)]
struct ThemeChoice {
    name: String,
    loading: Option<Handle<Theme>>,
}

fn built_in() -> impl Iterator<Item = &'static str> {
    env!("SOKOBAN_THEMES").split(',')
}

/// The campaign's themes in its order, and then the others, the player's own among them.
pub(crate) fn theme_names(folders: &Folders) -> Vec<String> {
    let own = folders.theme_files();
    let own = own.iter().filter_map(|file| file.strip_suffix(EXTENSION));
    let mut names: Vec<_> = built_in().map(str::to_owned).chain(own.map(str::to_owned)).collect();
    let first_use = |name: &str| bundled().iter().position(|pack| pack.id().theme() == Some(name));
    names.sort_by_key(|name| (first_use(name).unwrap_or(usize::MAX), name.clone()));
    names.dedup();
    names
}

/// "high-contrast" is shown as "High contrast".
pub(crate) fn theme_label(name: &str) -> String {
    capitalised(&name.replace('-', " "))
}

/// `None` if the name makes no asset path.
fn load(name: &str, server: &AssetServer, files: &BuiltInFiles) -> Option<Handle<Theme>> {
    let path = if built_in().any(|known| known == name) {
        files.path(&format!("themes/{name}{EXTENSION}"))
    } else {
        format!("{OWN_THEMES}://{name}{EXTENSION}")
    };
    Some(server.load(AssetPath::try_parse(&path).ok()?.into_owned()))
}

fn load_wanted(
    mut choice: ResMut<ThemeChoice>,
    preferences: Res<Preferences>,
    of_pack: Res<PackTheme>,
    server: Res<AssetServer>,
    files: Res<BuiltInFiles>,
) {
    let wanted = preferences.theme.as_deref().or(of_pack.0).unwrap_or(DEFAULT_THEME);
    if wanted != choice.name {
        let loading =
            load(wanted, &server, &files).or_else(|| load(DEFAULT_THEME, &server, &files));
        *choice = ThemeChoice { name: wanted.to_owned(), loading };
    }
}

fn use_when_loaded(
    mut choice: ResMut<ThemeChoice>,
    server: Res<AssetServer>,
    files: Res<BuiltInFiles>,
    themes: Res<Assets<Theme>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Some(handle) = &choice.loading else { return };
    clock.wait_for_loading();
    if let Some(Theme(theme)) = themes.get(handle) {
        commands.insert_resource(ClearColor(theme.colours.backdrop));
        commands.insert_resource(theme.clone());
        choice.loading = None;
    } else if let LoadState::Failed(error) = server.load_state(handle) {
        let (name, cause) = (&choice.name, failure_text(&error));
        commands.trigger(Notice::warning(format!("The theme {name} cannot be used: {cause}")));
        choice.loading = load(DEFAULT_THEME, &server, &files).filter(|_| name != DEFAULT_THEME);
    }
}
