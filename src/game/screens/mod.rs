//! One file for each screen. Each is a system that returns a `Page`, and says what its buttons do.

mod bindings;
mod complete;
mod credits;
mod cursor;
mod ending;
mod endless;
mod files;
mod help;
mod hud;
mod levels;
mod pack_end;
mod packs;
mod pause;
mod question;
mod replay;
mod scene;
mod settings;
mod solutions;
mod title;

use bevy::prelude::*;

pub use hud::has_strip;
pub use levels::Browsing;
pub use question::offer_rewind;
pub use replay::watch_rest;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        hud::plugin,
        cursor::plugin,
        pause::plugin,
        complete::plugin,
        pack_end::plugin,
        ending::plugin,
        scene::plugin,
        endless::plugin,
    ))
    .add_plugins((packs::plugin, levels::plugin, files::plugin, solutions::plugin, replay::plugin))
    .add_plugins((
        settings::plugin,
        bindings::plugin,
        question::plugin,
        help::plugin,
        credits::plugin,
    ));
}
