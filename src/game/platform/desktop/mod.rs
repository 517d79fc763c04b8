//! The platform on Linux, Windows and macOS.

pub(crate) mod assets;
mod audio;
mod clipboard;
pub(crate) mod downloads;
mod icon;
pub(crate) mod input_method;
#[cfg(target_os = "linux")]
mod keymap;
pub(crate) mod reader;
mod screensaver;
mod signals;
mod sleep;
mod startup;
pub(crate) mod watcher;
pub(crate) mod window;

use std::{env, thread};

use bevy::app::PluginGroupBuilder;
use bevy::clipboard::ClipboardPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::text::TextPlugin;
use bevy::time::TimeReceiver;

pub(crate) use startup::{GameError, run};

use super::{Abilities, Seeds, SiteAccess, SystemLanguages, Workers};
use crate::generator::Seed;
use crate::letslogic::{Address, Key};

pub(crate) fn plugin(app: &mut App) {
    // The game reports failed loads itself, and a machine without sound is nothing to warn of.
    let filter = "wgpu=off,naga=warn,bevy_asset=off,bevy_render=error,gilrs=off,winit=error,\
        bevy_winit=error,zbus=off";
    let engine = engine()
        .set(LogPlugin { level: Level::WARN, filter: filter.into(), ..default() })
        // Without this, the first frames are blank and a sleeping game would stay so.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    app.add_plugins((assets::plugin, engine)).insert_resource(ClearColor(Color::BLACK));
    // At its finest level, the HTTP client would log the LetsLogic key.
    log::set_max_level(log::max_level().min(log::LevelFilter::Debug));
    // Time would otherwise be stamped at the end of the frame before, which may be minutes ago.
    app.world_mut().remove_resource::<TimeReceiver>();

    let waker = sleep::Waker::new(app);
    app.insert_resource(workers(waker.clone()))
        .insert_resource(watcher::Watcher::new({
            let waker = waker.clone();
            move || waker.wake()
        }))
        .insert_resource(waker)
        .insert_resource(abilities())
        .insert_resource(SiteAccess {
            address: Address::of_environment(),
            key: Key::of_environment(),
        })
        .insert_resource(Seeds(Seed::fresh()))
        .insert_resource(SystemLanguages(sys_locale::get_locales().collect()))
        .add_plugins((
            sleep::plugin,
            signals::plugin,
            watcher::plugin,
            clipboard::plugin,
            audio::plugin,
            screensaver::plugin,
            icon::plugin,
            window::plugin,
            downloads::plugin,
            reader::plugin,
            input_method::plugin,
        ));
    #[cfg(target_os = "linux")]
    app.add_plugins(keymap::plugin);
    #[cfg(windows)]
    close_own_console();
}

/// Bevy's plugins, as the game has them on a desktop.
pub(crate) fn engine() -> PluginGroupBuilder {
    super::engine::plugins()
        .set(window::settings())
        .add_before::<TextPlugin>(ClipboardPlugin)
        .add(GilrsPlugin)
}

/// A thread for each job. Bevy's task pools have few threads, which long searches would fill.
fn workers(waker: sleep::Waker) -> Workers {
    Workers(Box::new(move |work| {
        let waker = waker.clone();
        // If no thread can be had, the work is dropped, and the job fails as if it had panicked.
        let started = thread::Builder::new().spawn(move || {
            work.run();
            waker.wake();
        });
        drop(started);
    }))
}

fn abilities() -> Abilities {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland =
        cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"));
    let is_mac = cfg!(target_os = "macos");
    Abilities { rumble: !is_mac, file_drop: !is_wayland, has_mac_keyboard: is_mac, ..default() }
}

/// The subcommands need a console program, and Windows opens a console for one that is started by
/// a click. A console that is shared with a shell is left alone.
#[cfg(windows)]
fn close_own_console() {
    use win32console::console::WinConsole;
    if WinConsole::get_process_list().is_ok_and(|users| users.len() == 1) {
        WinConsole::free_console().ok();
    }
}
