//! Everything that is loaded: level packs, themes, pictures, sounds and the font.

mod mipmaps;
mod pack;
mod picture;
mod sources;
mod theme;
mod theme_choice;

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

pub use mipmaps::Pixels;
pub use pack::{BundledPacks, LevelPack, PackServer, failure_text};
pub use picture::{Decal, Picture};
pub use sources::register_sources;
pub use theme::{Colours, Look};
pub use theme_choice::{ThemeChoice, theme_label, theme_names};

use super::Screen;
use super::clock::Clock;

pub(super) fn plugin(app: &mut App, first: Screen) {
    let loading = LoadingState::new(Screen::Loading)
        .continue_to_state(first)
        .on_failure_continue_to_state(Screen::Broken)
        .load_collection::<BundledPacks>()
        .load_collection::<Interface>();
    app.add_plugins((pack::plugin, theme::plugin, theme_choice::plugin))
        .add_loading_state(loading)
        .add_systems(
            Update,
            (|mut clock: ResMut<Clock>| clock.stay_awake()).run_if(in_state(Screen::Loading)),
        )
        .add_systems(OnEnter(first), smooth_interface.run_if(run_once))
        .add_systems(OnEnter(Screen::Broken), give_up);

    // As the default font, it needs no handle wherever text is made.
    let font = Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    app.world_mut().resource_mut::<Assets<Font>>().insert(AssetId::default(), font).ok();
}

#[derive(AssetCollection, Resource)]
pub struct Interface {
    #[asset(path = "interface/icons.png")]
    pub icons: Handle<Image>,
    #[asset(path = "interface/logo.png")]
    pub logo: Handle<Image>,
    #[asset(path = "interface/window-icon.png")]
    pub window_icon: Handle<Image>,
}

fn smooth_interface(interface: Res<Interface>, mut images: ResMut<Assets<Image>>) {
    for handle in [&interface.icons, &interface.logo] {
        if let Some(mut image) = images.get_mut(handle) {
            mipmaps::add(&mut image);
        }
    }
}

fn give_up(mut exit: MessageWriter<AppExit>) {
    error!("a file that is built into the game could not be loaded; install the game again");
    exit.write(AppExit::error());
}
