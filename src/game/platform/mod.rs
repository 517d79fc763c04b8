//! All that touches the system: the window, time, threads, files, the clipboard and chance.
//!
//! The files here say what the game needs, as resources and events. `desktop` supplies it on Linux,
//! Windows and macOS, and `web` in a browser. The test harness is a third supplier.

mod assets;
mod clock;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod desktop;
mod files;
mod jobs;
mod services;
#[cfg(target_family = "wasm")]
pub(crate) mod web;
mod window;

use bevy::app::PluginGroupBuilder;
use bevy::asset::{AssetMetaCheck, UnapprovedPathMode};
use bevy::audio::{AudioLoader, AudioPlugin};
use bevy::input_focus::InputDispatchPlugin;
use bevy::prelude::*;
use bevy::ui_widgets::{
    ButtonPlugin, CheckboxPlugin, EditableTextInputPlugin, ListBoxPlugin, MenuPlugin,
    RadioGroupPlugin, ScrollAreaPlugin, ScrollbarPlugin, popover::PopoverPlugin,
};

pub(crate) use assets::{BuiltInFiles, DISK, OWN_THEMES};
pub(crate) use clock::Clock;
pub(crate) use files::{
    FileChanged, FolderEntry, PlayerReturned, UserFolders, WatchFile, absolute, is_folder,
    list_folder,
};
#[cfg(feature = "testing")]
pub(crate) use jobs::Work;
pub(crate) use jobs::{HoldsInput, Job, JobFailed, JobName, Workers};
pub(crate) use services::{
    Abilities, BackRequested, Copied, CopyText, FADE, FadingOut, FileChosen, FillScreen,
    FirstPictureReady, InView, KeepScreenOn, KeepStorage, KeysType, LinkOpened, OfferFile,
    OpenOwnSite, OwnAddress, PasteRequested, Pasted, PickFile, ScreenFilled, Seeds, StorageAtRisk,
    StorageRisk, Today,
};
pub(crate) use window::{QuitRequested, WindowInUse};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, jobs::plugin, files::plugin, window::plugin))
        .init_resource::<Today>()
        .init_asset::<AudioSource>()
        .init_asset_loader::<AudioLoader>();
}

/// Bevy's plugins, as the game has them on any platform.
fn engine() -> PluginGroupBuilder {
    DefaultPlugins
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            // Lets a pack be loaded by an absolute path, where the call says so.
            unapproved_path_mode: UnapprovedPathMode::Deny,
            ..default()
        })
        // It opens the sound device once, and cannot open it again.
        .disable::<AudioPlugin>()
        // Keys reach widgets through the input queue, in order with the pad's buttons.
        .disable::<InputDispatchPlugin>()
        // Of the stock widgets, only the slider is used.
        .disable::<ButtonPlugin>()
        .disable::<CheckboxPlugin>()
        .disable::<EditableTextInputPlugin>()
        .disable::<ListBoxPlugin>()
        .disable::<MenuPlugin>()
        .disable::<PopoverPlugin>()
        .disable::<RadioGroupPlugin>()
        .disable::<ScrollAreaPlugin>()
        .disable::<ScrollbarPlugin>()
}
