//! The game, and the only code that imports Bevy. `docs/architecture.md` is the map.

mod assets;
mod background;
mod board;
mod clock;
pub mod headless;
mod help;
mod input;
mod packs;
mod platform;
mod play;
mod saving;
mod schedule;
mod screens;
mod search;
mod sound;
mod ui;

use bevy::prelude::*;

pub use platform::{GameError, run};

use crate::store::Folders;
use crate::store::packs::Launch;

/// What lies behind the menus.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Loading,
    /// A file of the game's own could not be loaded.
    Broken,
    Title,
    Play,
    Ending,
}

#[derive(Resource, Clone, Deref)]
struct UserFolders(Folders);

/// The whole game, on top of `engine`: Bevy's plugins, with a window or without.
fn build(engine: impl FnOnce(&mut App), folders: Folders, launch: Option<Launch>) -> App {
    let mut app = App::new();
    // Asset sources must exist before the asset server does.
    assets::register_sources(&mut app, &folders);
    engine(&mut app);
    let first = if launch.is_some() { Screen::Play } else { Screen::Title };
    app.insert_resource(UserFolders(folders)).init_state::<Screen>();
    app.add_plugins((schedule::plugin, clock::plugin, background::plugin, search::plugin));
    assets::plugin(&mut app, first);
    app.add_plugins((input::plugin, ui::plugin, saving::plugin));
    packs::plugin(&mut app, launch);
    app.add_plugins((play::plugin, help::plugin, board::plugin, screens::plugin, sound::plugin));
    schedule::run_on_one_thread(&mut app);
    app
}
