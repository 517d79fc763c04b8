//! All that touches the system: the window, time, threads, files, the clipboard and chance.
//!
//! The files here say what the game needs, as resources and events. `desktop` supplies it on Linux,
//! Windows and macOS, and `web` in a browser. The test harness is a third supplier.

mod assets;
mod clock;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod desktop;
mod engine;
mod files;
mod flat_pipeline;
mod jobs;
mod services;
#[cfg(target_family = "wasm")]
pub(crate) mod web;
mod window;
mod words;

use bevy::audio::AudioLoader;
use bevy::prelude::*;

pub(crate) use assets::{DISK, OWN_THEMES};
pub(crate) use clock::Clock;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::assets::typeface;
pub(crate) use files::{
    FileChanged, FolderEntry, PlayerReturned, UserFolders, WatchFile, absolute, is_folder,
    list_folder,
};
#[cfg(feature = "testing")]
pub(crate) use jobs::Work;
pub(crate) use jobs::{HoldsInput, Job, JobFailed, JobName, Workers};
pub(crate) use services::{
    Abilities, BackRequested, BeforeLeaving, Copied, CopyText, FADE, FadingOut, FileChosen,
    FillScreen, FirstPictureReady, InView, KeepScreenOn, KeepStorage, KeysType, LinkOpened,
    OfferFile, OpenOwnSite, OwnAddress, Pan, PasteRequested, Pasted, PickFile, ScreenFilled, Seeds,
    SiteAccess, StorageAtRisk, StorageRisk, Today,
};
#[cfg(target_family = "wasm")]
pub(crate) use web::typeface;
pub(crate) use window::{QuitRequested, WindowInUse};
pub(crate) use words::{
    FieldOnScreen, FieldSystems, FieldTyped, FontArrived, GlyphsWanted, LanguageChanged, OpenField,
    ScreenReader, Spoken, SystemLanguages,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((clock::plugin, jobs::plugin, files::plugin, window::plugin))
        .init_resource::<Today>()
        .init_resource::<SystemLanguages>()
        .init_resource::<OpenField>()
        .init_asset::<AudioSource>()
        .init_asset_loader::<AudioLoader>();
}
