//! The bundled packs, taken as one game with an order and an end.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Shelf;
use crate::game::assets::LevelPack;
use crate::game::play::LevelRef;
use crate::game::saving::{Progress, Tally};
use crate::store::packs::PackId;

#[derive(SystemParam)]
pub struct Campaign<'w> {
    pub shelf: Res<'w, Shelf>,
    pub progress: ResMut<'w, Progress>,
}

impl Campaign<'_> {
    pub fn tally(&mut self) -> Tally {
        packs(&self.shelf).map(|(id, pack)| self.progress.tally(id, pack)).sum()
    }

    pub fn next_unsolved(&self, after: Option<&PackId>) -> Option<LevelRef> {
        next_unsolved(&self.shelf, &self.progress, after)
    }

    /// Whether this is the last level of the last pack.
    pub fn is_finale(&self, at: &LevelRef) -> bool {
        packs(&self.shelf).last().is_some_and(|(id, _)| *id == at.id) && at.is_last()
    }
}

/// The first unsolved level in the packs after that one, wrapping round and ending with it.
pub(super) fn next_unsolved(
    shelf: &Shelf,
    progress: &Progress,
    after: Option<&PackId>,
) -> Option<LevelRef> {
    let mut packs: Vec<_> = packs(shelf).collect();
    let passed = packs.iter().position(|(id, _)| Some(*id) == after).map_or(0, |at| at + 1);
    packs.rotate_left(passed);
    packs.into_iter().find_map(|(id, pack)| LevelRef::new(id, pack, progress.first_unsolved(pack)?))
}

fn packs(shelf: &Shelf) -> impl Iterator<Item = (&PackId, &LevelPack)> {
    let bundled = shelf.iter().filter(|shelved| shelved.id.is_bundled());
    bundled.filter_map(|shelved| Some((&shelved.id, shelved.pack()?)))
}
