//! Everything that is loaded: level packs, themes, pictures, fonts and languages.

mod fonts;
mod illustrations;
mod loading;
mod look;
mod mipmaps;
mod pack;
mod picture;
mod skin;
mod theme;
#[cfg(not(target_family = "wasm"))]
mod theme_argument;
mod theme_choice;
mod translation;
mod world;

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

#[cfg(feature = "testing")]
pub(crate) use fonts::has_letter;
pub(crate) use fonts::{FIRST_CJK_LETTER, FallbackFonts};
pub(crate) use illustrations::{ISLAND_SHAPE, Illustrations, Plate};
pub(crate) use loading::{load_failure, load_from_disk};
pub(crate) use look::LookColours;
pub(crate) use mipmaps::average;
pub(crate) use pack::{BundledPacks, LevelPack, PackError, folded};
pub(crate) use picture::{Decal, Picture};
pub(crate) use skin::skin_man;
pub(crate) use theme::{ActiveTheme, Colours};
#[cfg(not(target_family = "wasm"))]
pub(crate) use theme_argument::{ThemeError, find_theme};
pub(crate) use theme_choice::{
    DEFAULT_THEME, PackTheme, ThemeForThisRun, ThemeName, is_skin_file, theme_label, theme_names,
};
pub(crate) use translation::{ArrivingLanguage, LanguageForThisRun};
pub(crate) use world::{Illustration, Life, WorldName};

use super::platform::{Clock, FirstPictureReady, HoldsInput, typeface};
use super::states::Screen;

pub(super) fn plugin(app: &mut App) {
    let loading = LoadingState::new(Screen::Loading)
        .continue_to_state(Screen::Loaded)
        .on_failure_continue_to_state(Screen::Broken)
        .load_collection::<BundledPacks>()
        .load_collection::<Interface>();
    let is_loading = in_state(Screen::Loading).or_else(in_state(Screen::Loaded));
    let has_picture = not(is_loading.clone())
        .and_then(resource_exists::<ActiveTheme>)
        .and_then(not(resource_exists::<ArrivingLanguage>));
    app.add_plugins((pack::plugin, theme::plugin, theme_choice::plugin, illustrations::plugin))
        .add_plugins((fonts::plugin, translation::plugin))
        .add_loading_state(loading)
        .add_systems(OnEnter(Screen::Loading), (hold_input, draw_one_pixel))
        .add_systems(Update, keep_loading.run_if(is_loading.clone()))
        .add_systems(OnEnter(Screen::Loaded), (add_typeface, smooth_interface))
        .add_systems(PostUpdate, announce_picture.run_if(has_picture.and_then(run_once)))
        .add_systems(OnEnter(Screen::Broken), give_up);
}

#[derive(AssetCollection, Resource)]
pub(crate) struct Interface {
    #[asset(path = "interface/icons.png")]
    pub icons: Handle<Image>,
    #[asset(path = "interface/logo.png")]
    pub logo: Handle<Image>,
    /// The board beside the menu of the title screen.
    #[asset(path = "interface/scenes.sok")]
    pub scenes: Handle<LevelPack>,
}

/// Until the first screen is there, since the presses are meant for it.
fn hold_input(mut commands: Commands) {
    commands.spawn((Name::new("Loading"), HoldsInput, DespawnOnExit(Screen::Loaded)));
}

/// The renderer then builds its pipeline for the interface while the game is still loading.
fn draw_one_pixel(backdrop: Res<ClearColor>, mut commands: Commands) {
    commands.spawn((
        Name::new("One pixel"),
        Node { width: px(1), height: px(1), ..default() },
        BackgroundColor(backdrop.0),
        DespawnOnExit(Screen::Loading),
    ));
}

fn keep_loading(mut clock: ResMut<Clock>) {
    clock.wait_for_loading();
}

/// As the default font, it needs no handle wherever text is made.
fn add_typeface(mut fonts: ResMut<Assets<Font>>) {
    fonts.insert(AssetId::default(), Font::from_bytes(typeface())).ok();
}

fn smooth_interface(interface: Res<Interface>, mut images: ResMut<Assets<Image>>) {
    for handle in [&interface.icons, &interface.logo] {
        if let Some(mut image) = images.get_mut(handle) {
            mipmaps::add(&mut image);
        }
    }
}

fn announce_picture(mut commands: Commands) {
    commands.trigger(FirstPictureReady);
}

fn give_up(mut exit: MessageWriter<AppExit>) {
    error!("a file that is built into the game could not be loaded; install the game again");
    exit.write(AppExit::error());
}
