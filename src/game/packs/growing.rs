//! Adds a level that has just been made to its pack. If the disk refuses, play goes on from memory.

use std::sync::Arc;

use bevy::prelude::*;

use super::catalog::PackCatalog;
use crate::formats::{Entry, Pack};
use crate::game::assets::LevelPack;
use crate::game::saving::Saves;
use crate::puzzle::Solution;
use crate::search::MadeLevel;
use crate::store::Save;
use crate::store::packs::Growing;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_level);
}

#[derive(Event)]
pub(super) struct LevelMade(pub Growing, pub MadeLevel);

fn add_level(
    made: On<LevelMade>,
    mut catalog: ResMut<PackCatalog>,
    mut assets: ResMut<Assets<LevelPack>>,
    mut saves: ResMut<Saves>,
) {
    let LevelMade(growing, MadeLevel { title, notes, board, par }) = made.event();
    let Ok(level) = board.level().map(Arc::new) else { return };
    let Some(par) = Solution::verify(&level, par) else { return };
    let entry =
        Entry { title: title.clone(), notes: notes.clone(), ..Entry::with_par(level, &par) };
    let listed = catalog.entry(&(*growing).into());
    let old = listed.handle.as_ref().and_then(|handle| assets.get(handle));
    let pack = LevelPack::extended(old, growing.title(), entry);
    saves.now(Save::Grown(*growing, Pack::clone(&pack)));
    listed.finish(Ok(assets.add(pack)));
}
