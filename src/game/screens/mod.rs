//! One file for each screen: a system that returns a `Page`, and the observers of its buttons.
//!
//! This is the only layer that knows both the features and the widgets.

mod backdrop;
mod backup;
mod backward;
mod bindings;
mod ceremony;
mod challenge;
mod clipboard;
mod collections;
mod complete;
mod controls;
mod credits;
mod cursor;
mod cycle;
mod daily;
mod duel;
mod editor;
mod ending;
mod endless;
mod fair_warning;
mod files;
mod find;
mod help;
mod hints;
mod hud;
mod improve;
mod journey;
mod languages;
mod letslogic;
mod levels;
mod lines;
mod map;
mod more;
mod newcomer;
mod options;
mod ownership;
mod pack_end;
mod packs;
mod pause;
mod question;
mod quit;
mod removed;
mod replay;
mod scene;
mod settings;
mod share;
mod side_by_side;
mod solutions;
mod storage;
mod text_entry;
mod themes;
mod title;
mod tools;
mod window_title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, scene::plugin, ending::plugin, credits::plugin, help::plugin))
        .add_plugins((
            controls::plugin,
            more::plugin,
            newcomer::plugin,
            ceremony::plugin,
            journey::plugin,
        ))
        .add_plugins((
            hud::plugin,
            cursor::plugin,
            pause::plugin,
            complete::plugin,
            pack_end::plugin,
        ))
        .add_plugins((
            packs::plugin,
            removed::plugin,
            levels::plugin,
            files::plugin,
            endless::plugin,
        ))
        .add_plugins((solutions::plugin, replay::plugin, clipboard::plugin, share::plugin))
        .add_plugins((
            challenge::plugin,
            side_by_side::plugin,
            letslogic::plugin,
            collections::plugin,
        ))
        .add_plugins((
            tools::plugin,
            lines::plugin,
            find::plugin,
            options::plugin,
            ownership::plugin,
        ))
        .add_plugins((
            settings::plugin,
            languages::plugin,
            themes::plugin,
            bindings::plugin,
            backup::plugin,
            storage::plugin,
        ))
        .add_plugins((question::plugin, fair_warning::plugin, quit::plugin, text_entry::plugin))
        .add_plugins((
            daily::plugin,
            map::plugin,
            editor::plugin,
            improve::plugin,
            backdrop::plugin,
            window_title::plugin,
        ));
}
