//! The game, and the only code that imports Bevy. `docs/architecture.md` is the map.
//!
//! A module uses only those in the layers below its own. News travels up, as messages and events.

mod assets;
mod board;
mod editor;
#[cfg(feature = "testing")]
pub(crate) mod headless;
mod help;
mod input;
mod language;
mod letslogic;
mod menus;
mod notice;
mod packs;
mod platform;
mod play;
mod preferences;
mod saving;
mod screens;
mod sound;
mod speech;
mod states;
mod ui;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
pub(crate) use {
    assets::{ThemeError, find_theme},
    platform::desktop::GameError,
};

use crate::store::Folders;
pub(crate) use packs::LaunchTarget;

/// Opens the window, and returns when the player quits.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn run(
    folders: Folders,
    target: Option<LaunchTarget>,
    theme: Option<assets::ThemeName>,
    language: Option<crate::locale::Locale>,
) -> Result<(), GameError> {
    platform::desktop::run(|| {
        let mut app = build(platform::desktop::plugin, folders, target);
        app.insert_resource(assets::ThemeForThisRun(theme))
            .insert_resource(assets::LanguageForThisRun(language));
        app
    })
}

/// Starts the game on the page's canvas, and returns at once.
#[cfg(target_family = "wasm")]
pub(crate) fn run() {
    let link = Some(platform::web::fragment()).filter(|fragment| !fragment.is_empty());
    let target =
        platform::web::view_in_history().map(LaunchTarget::Reload).or(link.map(LaunchTarget::Link));
    build(platform::web::plugin, Folders::of_user(), target).run();
}

/// The whole game, on a `platform` that brings Bevy's own plugins with it.
fn build(platform: fn(&mut App), folders: Folders, target: Option<LaunchTarget>) -> App {
    let mut app = App::new();
    app.insert_resource(platform::UserFolders(folders))
        .add_plugins((platform, GamePlugin { target }));
    run_on_one_thread(&mut app);
    app
}

struct GamePlugin {
    target: Option<LaunchTarget>,
}

impl Plugin for GamePlugin {
    /// One line for each layer, from the lowest up.
    fn build(&self, app: &mut App) {
        app.add_plugins((states::plugin, menus::plugin, language::plugin))
            .add_plugins(platform::plugin)
            .add_plugins((preferences::plugin, assets::plugin))
            .add_plugins(play::plugin)
            .add_plugins(input::plugin)
            .add_plugins((board::plugin, ui::plugin))
            .add_plugins((saving::plugin, packs::plugin, help::plugin, sound::plugin))
            .add_plugins((editor::plugin, letslogic::plugin, speech::plugin))
            .add_plugins(screens::plugin);
        if let Some(target) = &self.target {
            app.insert_resource(target.clone());
        }
    }
}

/// The systems here are so small that handing them between threads costs more than running them.
fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
