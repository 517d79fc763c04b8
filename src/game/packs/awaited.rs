//! An endless level that the player has asked for, and that may not be made yet.

use bevy::prelude::*;

use super::catalog::Packs;
use crate::game::play::LevelAddress;
use crate::generator::Difficulty;
use crate::store::packs::PackId;

/// The first level from `index` on. As an event, it opens that level. If it is not made yet, it
/// stays as a resource while [`Menu::Making`] is open.
#[derive(Event, Resource, Clone, Copy)]
pub(crate) struct AwaitedLevel {
    pub difficulty: Difficulty,
    pub(super) index: usize,
}

impl AwaitedLevel {
    pub(super) fn find(self, packs: &Packs) -> Option<LevelAddress> {
        let pack = PackId::Endless(self.difficulty);
        let (index, _) = packs.get(&pack)?.playable().find(|&(index, _)| index >= self.index)?;
        Some(LevelAddress { pack, index })
    }
}
