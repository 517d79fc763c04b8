//! All that the player has done, in memory.

use std::collections::{HashMap, HashSet};

use bevy::prelude::*;

use crate::game::assets::LevelPack;
use crate::game::platform::UserFolders;
use crate::game::play::CurrentLevel;
use crate::game::states::FrameSystems;
use crate::puzzle::{Fingerprint, Level, Score};
use crate::store::{LevelProgress, Place, ProgressStore, Rating, StoreError, Tally};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_systems(Update, forget_tallies.in_set(FrameSystems::Gather));
}

/// It goes by the board, so it follows a level into any pack.
#[derive(Resource)]
pub(crate) struct Progress {
    pub(super) levels: HashMap<Fingerprint, LevelProgress>,
    pub(super) place: Option<Place>,
    /// Counting a large pack takes too long to do in every frame.
    pub(super) tallies: HashMap<AssetId<LevelPack>, Tally>,
    /// It is known which boards have files.
    pub(super) is_listed: bool,
    /// The boards whose files hold more than is in memory.
    pub(super) unread: HashSet<Fingerprint>,
    /// Those of them that something waits for.
    pub(super) urgent: Vec<Fingerprint>,
    /// Trouble with the files, which the player has yet to hear of.
    pub(super) warnings: Vec<StoreError>,
    pub(super) store: ProgressStore,
}

impl FromWorld for Progress {
    fn from_world(world: &mut World) -> Self {
        Self {
            levels: default(),
            place: None,
            tallies: default(),
            is_listed: false,
            unread: default(),
            urgent: default(),
            warnings: default(),
            store: ProgressStore::new(world.resource::<UserFolders>()),
        }
    }
}

impl Progress {
    /// Whether the progress on these levels is in memory. If not, it is read next.
    pub(crate) fn hurry<'a>(&mut self, levels: impl Iterator<Item = &'a Level>) -> bool {
        if self.unread.is_empty() {
            return self.is_listed;
        }
        let mut boards: Vec<_> = levels.map(Level::fingerprint).collect();
        boards.retain(|board| self.unread.contains(board));
        let is_read = boards.is_empty();
        if !is_read {
            self.urgent = boards;
        }
        is_read
    }

    pub(crate) fn is_all_read(&self) -> bool {
        self.is_listed && self.unread.is_empty()
    }

    /// Reads that one file now, if it is still unread. A level must not open without its attempt.
    pub(crate) fn read_now(&mut self, level: &Level) {
        let board = level.fingerprint();
        if self.unread.contains(&board) {
            let stored = self.store.load(board, &mut self.warnings);
            self.take_read(board, stored);
        }
    }

    /// The file has all that this copy has saved, so its attempt is the one that goes on.
    pub(super) fn take_read(&mut self, board: Fingerprint, stored: Option<LevelProgress>) {
        if self.unread.remove(&board)
            && let Some(mut stored) = stored
        {
            if let Some(known) = self.levels.get(&board) {
                stored.merge_except_attempts(known);
            }
            self.levels.insert(board, stored);
            self.tallies.clear();
        }
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    pub(crate) fn of(&self, level: &Level) -> Option<&LevelProgress> {
        self.levels.get(&level.fingerprint())
    }

    pub(crate) fn is_solved(&self, level: &Level) -> bool {
        self.of(level).is_some_and(LevelProgress::is_solved)
    }

    pub(crate) fn has_solved_any(&self) -> bool {
        self.levels.values().any(LevelProgress::is_solved)
    }

    /// The name of that place's pack, if a move has been made there. The pack need not have loaded.
    pub(crate) fn pack_label_at(&self, place: &Place) -> Option<&str> {
        Some(&self.levels.get(&place.board()?)?.pack)
    }

    /// Solved, with no new attempt under way.
    pub(crate) fn is_done(&self, level: &Level) -> bool {
        self.of(level).is_some_and(|known| known.is_solved() && !known.is_in_progress())
    }

    pub(crate) fn first_unsolved(&self, pack: &LevelPack) -> Option<usize> {
        pack.playable().find(|(_, level)| !self.is_solved(level)).map(|(index, _)| index)
    }

    /// The fewest pushes among the pack's own par, another pack's and the solver's.
    pub(crate) fn par(&self, level: &Level, of_pack: Option<Score>) -> Option<Score> {
        let found = self.of(level).and_then(LevelProgress::best_par).map(|par| par.score());
        of_pack.into_iter().chain(found).min_by_key(|score| score.pushes)
    }

    /// `None` until the level is solved.
    pub(crate) fn rating(&self, level: &Level, pack_par: Option<Score>) -> Option<Rating> {
        let known = self.of(level)?;
        let (best, own) = (known.bests().by_pushes?, known.own.least().map(|own| own.pushes));
        Some(Rating::of(best.score().pushes, own, self.par(level, pack_par).map(|par| par.pushes)))
    }

    /// The moves that earn the medal. It is on offer once they are proved, and the stars are won.
    pub(crate) fn moves_for_medal(&self, level: &Level, pack_par: Option<Score>) -> Option<usize> {
        let fewest = self.of(level)?.fewest_moves?;
        (self.rating(level, pack_par) == Some(Rating::FULL)).then_some(fewest)
    }

    pub(crate) fn has_medal(&self, level: &Level, pack_par: Option<Score>) -> bool {
        let own = self.of(level).and_then(|known| known.own.least());
        own.zip(self.moves_for_medal(level, pack_par))
            .is_some_and(|(own, fewest)| own.moves <= fewest)
    }

    pub(crate) fn tally(&mut self, asset: AssetId<LevelPack>, pack: &LevelPack) -> Tally {
        if let Some(tally) = self.tallies.get(&asset) {
            return *tally;
        }
        let of_level = |(index, level): (usize, &std::sync::Arc<Level>)| {
            let par = pack.par(index);
            Tally::of_level(
                self.rating(level, par),
                self.par(level, par).is_some(),
                pack.entries[index].is_lesson(),
            )
        };
        let tally = pack.playable().map(of_level).sum();
        self.tallies.insert(asset, tally);
        tally
    }

    /// Takes in what has just been written. The attempts in memory go on.
    pub(crate) fn merge(&mut self, stored: impl IntoIterator<Item = LevelProgress>) {
        for progress in stored {
            self.tallies.clear();
            let entry = self.levels.entry(progress.level.fingerprint());
            entry.and_modify(|known| known.merge_except_attempts(&progress)).or_insert(progress);
        }
    }

    /// That level's progress, labelled with where it is being played.
    pub(super) fn entry(&mut self, current: &CurrentLevel) -> &mut LevelProgress {
        self.read_now(&current.level);
        let blank = || LevelProgress::unlabelled(current.level.clone());
        let progress = self.levels.entry(current.level.fingerprint()).or_insert_with(blank);
        progress.pack.clone_from(&current.pack_label);
        progress.title.clone_from(&current.entry.title);
        progress.number = current.number();
        progress
    }
}

fn forget_tallies(
    mut events: MessageReader<AssetEvent<LevelPack>>,
    mut progress: ResMut<Progress>,
) {
    for event in events.read() {
        if let AssetEvent::Modified { id } | AssetEvent::Removed { id } = event {
            progress.tallies.remove(id);
        }
    }
}
