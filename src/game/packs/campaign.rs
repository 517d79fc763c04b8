//! Packs together with the player's progress, and the bundled ones as one game with an end.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Packs;
use super::catalog::Listing;
use super::sequence::{Sequence, onwards};
use crate::game::play::LevelAddress;
use crate::game::saving::Progress;
use crate::store::packs::{BundledPack, PackId, bundled};
use crate::store::{Place, Tally};

#[derive(SystemParam)]
pub(crate) struct Campaign<'w> {
    pub packs: Packs<'w>,
    pub progress: ResMut<'w, Progress>,
}

impl Campaign<'_> {
    /// Of all the bundled packs.
    pub(crate) fn tally(&mut self) -> Tally {
        bundled().iter().filter_map(|pack| self.packs.tally(&pack.id(), &mut self.progress)).sum()
    }

    /// Whether the progress on that pack is in memory, and that on the campaign. If not, it is read next.
    pub(crate) fn hurry(&mut self, id: &PackId) -> bool {
        let ids = bundled().iter().map(BundledPack::id).chain([id.clone()]);
        let packs = ids.filter_map(|id| self.packs.get(&id));
        self.progress.hurry(packs.flat_map(|pack| pack.playable()).map(|(_, level)| &**level))
    }

    /// The first unsolved level in the packs after that one, wrapping round and ending with it.
    pub(crate) fn next_unsolved(&self, after: Option<&PackId>) -> Option<LevelAddress> {
        let mut ids: Vec<_> = bundled().iter().map(BundledPack::id).collect();
        let passed = ids.iter().position(|id| Some(id) == after).map_or(0, |at| at + 1);
        ids.rotate_left(passed);
        ids.into_iter().find_map(|pack| {
            let index = self.progress.first_unsolved(self.packs.get(&pack)?)?;
            Some(LevelAddress { pack, index })
        })
    }

    /// Whether nothing is left to do there: the pack has been removed, or a level that stands by
    /// itself is solved.
    pub(crate) fn is_over(&self, place: &Place) -> bool {
        if Sequence::of(&place.pack).picker().is_none() {
            return self
                .packs
                .entry(&place.pack)
                .is_some_and(|entry| entry.listing == Listing::Gone);
        }
        let entry =
            self.packs.get(&place.pack).and_then(|pack| pack.entries.get(place.index_in(pack)?));
        entry
            .and_then(|entry| entry.level.as_ref().ok())
            .is_none_or(|level| self.progress.is_done(level))
    }

    /// The level at that place, or the next if it is done. `None` until its pack has loaded.
    pub(crate) fn going_on_from(&self, place: &Place) -> Option<LevelAddress> {
        let (id, pack) = (&place.pack, self.packs.get(&place.pack)?);
        let address = |index| LevelAddress { pack: id.clone(), index };
        let index = place.index_in(pack)?;
        if !self.progress.is_done(pack.entries[index].level.as_ref().ok()?) {
            return Some(address(index));
        }
        match onwards(pack, index).find(|(_, level)| !self.progress.is_solved(level)) {
            Some((unsolved, _)) => Some(address(unsolved)),
            None if id.is_bundled() => self.next_unsolved(Some(id)).or(Some(address(index))),
            None => Some(address(index)),
        }
    }

    /// Where Continue leads.
    pub(crate) fn place(&self) -> Option<&Place> {
        self.progress.place()?.trail().find(|place| !self.is_over(place))
    }

    /// Among the worlds: the one that play goes on in, or else the first that has something left.
    pub(crate) fn world_of_man(&self) -> usize {
        let last = self.progress.place().and_then(|place| place.keeping(PackId::is_bundled));
        let level =
            last.and_then(|place| self.going_on_from(&place)).or_else(|| self.next_unsolved(None));
        level.and_then(|level| level.pack.world()).unwrap_or(0)
    }

    /// Whether no playable level follows it, or ever will.
    pub(crate) fn ends_pack(&self, address: &LevelAddress) -> bool {
        if !Sequence::of(&address.pack).has_end() {
            return false;
        }
        self.packs.get(&address.pack).is_some_and(|pack| {
            pack.entries.iter().skip(address.index + 1).all(|entry| entry.level.is_err())
        })
    }

    /// Whether this is the last level of the last bundled pack.
    pub(crate) fn is_finale(&self, address: &LevelAddress) -> bool {
        bundled().last().is_some_and(|last| last.id() == address.pack) && self.ends_pack(address)
    }
}

impl Packs<'_> {
    /// `None` until the pack has loaded.
    pub(crate) fn tally(&self, id: &PackId, progress: &mut Progress) -> Option<Tally> {
        Some(progress.tally(self.entry(id)?.handle.as_ref()?.id(), self.get(id)?))
    }
}
