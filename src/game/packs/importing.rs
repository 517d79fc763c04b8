//! Adding packs to the player's library, and taking them out again.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Opening, Shelf, Start, open_pack};
use crate::formats::Source;
use crate::game::UserFolders;
use crate::game::background::{Background, Presses};
use crate::game::saving::{Progress, warn_of};
use crate::game::schedule::Frame;
use crate::game::ui::Notice;
use crate::store::packs::{ImportError, Imported, PackId, import, remove};
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, import_dropped.in_set(Frame::Gather));
}

fn import_dropped(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.queue(import_pack(Source::Path(path_buf.clone())));
        }
    }
}

/// Adds the pack to the library and plays it. If it cannot be read, the game stays as it is.
pub fn import_pack(source: Source) -> impl FnOnce(&mut World) + Clone + Send + Sync + 'static {
    move |world| {
        let folders = world.resource::<UserFolders>().0.clone();
        let work = move || (import(&source, &folders), source);
        world.resource_mut::<Background>().run(Presses::Wait, work, |(result, source), world| {
            match result {
                Ok(imported) => welcome(imported, world),
                Err(ImportError::Store(error)) => {
                    world.trigger(Notice::warning(format!(
                        "The pack can be played, but not kept: {error}"
                    )));
                    let id = if let Source::Path(path) = &source {
                        PackId::Path(path.clone())
                    } else {
                        PackId::Piped
                    };
                    world.resource_mut::<Shelf>().forget(&id);
                    world.insert_resource(Opening {
                        id,
                        source: Some(source),
                        start: Start::FirstUnsolved,
                    });
                }
                Err(error) => world.trigger(Notice::warning(error.to_string())),
            }
        });
    }
}

fn welcome(Imported { id, pack, is_new, solutions, warnings }: Imported, world: &mut World) {
    let (label, playable) = (crate::game::ui::shorten(pack.label(), 20.0), pack.playable().count());
    let mut news = match is_new {
        true => format!("Added {label} to your packs: {}", count(playable, "level")),
        false => format!("{label} is among your packs already"),
    };
    if !solutions.is_empty() {
        news += &format!(", with your solutions to {}", solutions.len());
    }
    world.trigger(Notice::info(news));

    if let Some(problem) = pack.problems().next() {
        let levels = count(pack.entries.len() - playable, "level");
        world.trigger(Notice::warning(format!("{levels} cannot be played; {problem}")));
    }
    if let Some(skipped) = pack.skipped.first() {
        world.trigger(Notice::warning(format!(
            "{} left out; {skipped}",
            count(pack.skipped.len(), "file")
        )));
    }
    warn_of(&warnings, world);
    world.resource_mut::<Progress>().merge(solutions);
    open_pack(id, Start::FirstUnsolved)(world);
}

pub fn remove_pack(name: PathBuf) -> impl FnOnce(&mut World) + Clone + Send + Sync + 'static {
    move |world| match remove(&name, world.resource::<UserFolders>()) {
        Ok(()) => world.resource_mut::<Shelf>().forget(&PackId::Library(name)),
        Err(error) => warn_of(&[error], world),
    }
}
