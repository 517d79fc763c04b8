//! A platform with no window, no GPU and no sound, whose searches wait until they are let go.

use std::sync::{Arc, Mutex};
use std::thread;

use bevy::gilrs::GilrsPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::winit::WinitPlugin;

use crate::game::notice::Notice;
use crate::game::platform::desktop::watcher::{self, Watcher};
use crate::game::platform::desktop::{assets, downloads, engine, input_method, reader, window};
use crate::game::platform::{
    Abilities, CopyText, KeepScreenOn, PasteRequested, Pasted, Work, Workers,
};

pub(super) fn plugin(app: &mut App) {
    let no_gpu = RenderPlugin {
        render_creation: WgpuSettings { backends: None, ..default() }.into(),
        ..default()
    };
    let engine = engine()
        .set(no_gpu)
        .disable::<WinitPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<LogPlugin>();
    let held = HeldSearches::default();
    app.add_plugins((assets::plugin, engine, watcher::plugin, window::plugin, downloads::plugin))
        .add_plugins((reader::plugin, input_method::plugin, super::words::plugin))
        .insert_resource(Watcher::new(|| {}))
        .insert_resource(workers(held.clone()))
        .insert_resource(held)
        .init_resource::<Abilities>()
        .init_resource::<PrivateClipboard>()
        .init_resource::<TimesKeptOn>()
        .add_observer(copy)
        .add_observer(paste)
        .add_observer(|_: On<KeepScreenOn>, mut times: ResMut<TimesKeptOn>| times.0 += 1);
}

/// The searches that have not been started. `None` while they start at once.
#[derive(Resource, Clone, Default, Deref)]
pub(super) struct HeldSearches(Arc<Mutex<Option<Vec<Work>>>>);

#[derive(Resource, Default)]
pub(super) struct PrivateClipboard(pub String);

#[derive(Resource, Default)]
pub(super) struct TimesKeptOn(pub usize);

fn workers(held: HeldSearches) -> Workers {
    Workers(Box::new(move |work| match held.lock().expect("the held searches").as_mut() {
        Some(held) if matches!(work, Work::Search { .. }) => held.push(work),
        _ => _ = thread::spawn(|| work.run()),
    }))
}

fn copy(request: On<CopyText>, mut clipboard: ResMut<PrivateClipboard>, mut commands: Commands) {
    clipboard.0.clone_from(&request.text);
    commands.trigger(Notice::info(request.what.news()));
}

fn paste(_: On<PasteRequested>, clipboard: Res<PrivateClipboard>, mut commands: Commands) {
    commands.trigger(Pasted(clipboard.0.clone()));
}
