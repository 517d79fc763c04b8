//! All that the player has done, in memory.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::game::assets::LevelPack;
use crate::game::notice::warn_of;
use crate::game::platform::{HoldsInput, Job, JobFailed, UserFolders};
use crate::game::play::CurrentLevel;
use crate::game::states::FrameSystems;
use crate::puzzle::{Fingerprint, Level, Score};
use crate::store::{LevelProgress, Place, ProgressStore, Rating, StoreError, Tally, tidy};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_observer(take_stored)
        .add_systems(Startup, load)
        .add_systems(Update, forget_tallies.in_set(FrameSystems::Gather));
}

/// It goes by the board, so it follows a level into any pack.
#[derive(Resource, Default)]
pub(crate) struct Progress {
    pub(super) levels: HashMap<Fingerprint, LevelProgress>,
    pub(super) place: Option<Place>,
    /// Counting a large pack takes too long to do in every frame.
    pub(super) tallies: HashMap<AssetId<LevelPack>, Tally>,
    is_loaded: bool,
}

impl Progress {
    pub(crate) fn is_loaded(&self) -> bool {
        self.is_loaded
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
        let best = self.of(level)?.bests().by_pushes?;
        Some(Rating::of(best.score().pushes, self.par(level, pack_par).map(|par| par.pushes)))
    }

    pub(crate) fn tally(&mut self, asset: AssetId<LevelPack>, pack: &LevelPack) -> Tally {
        if let Some(tally) = self.tallies.get(&asset) {
            return *tally;
        }
        let of_level = |(index, level): (usize, &std::sync::Arc<Level>)| {
            let par = pack.par(index);
            Tally::of_level(self.rating(level, par), self.par(level, par).is_some())
        };
        let tally = pack.playable().map(of_level).sum();
        self.tallies.insert(asset, tally);
        tally
    }

    /// Takes in what is on the disk already.
    pub(crate) fn merge(&mut self, stored: impl IntoIterator<Item = LevelProgress>) {
        self.tallies.clear();
        for progress in stored {
            let entry = self.levels.entry(progress.level.fingerprint());
            let take_in = |known: &mut LevelProgress| {
                known.lines.forget_deleted();
                known.merge_bests(&progress);
            };
            entry.and_modify(take_in).or_insert(progress);
        }
    }

    /// That level's progress, labelled with where it is being played.
    pub(super) fn entry(&mut self, current: &CurrentLevel) -> &mut LevelProgress {
        let blank = || LevelProgress::unlabelled(current.level.clone());
        let progress = self.levels.entry(current.level.fingerprint()).or_insert_with(blank);
        progress.pack.clone_from(&current.pack_label);
        progress.title.clone_from(&current.entry.title);
        progress.number = current.number();
        progress
    }
}

#[derive(Event, Default)]
struct Stored {
    levels: Vec<LevelProgress>,
    place: Option<Place>,
    warnings: Vec<StoreError>,
}

fn load(folders: Res<UserFolders>, mut commands: Commands) {
    let folders = folders.0.clone();
    let work = move || {
        let mut warnings = Vec::new();
        tidy(&folders);
        let levels = ProgressStore::new(&folders).load_all(&mut warnings);
        Stored { levels, place: Place::load(&folders, &mut warnings), warnings }
    };
    let play_without =
        |_: On<JobFailed>, mut commands: Commands| commands.trigger(Stored::default());
    commands
        .spawn((Name::new("Loading your progress"), HoldsInput, Job::new(work)))
        .observe(play_without);
}

fn take_stored(mut stored: On<Stored>, mut progress: ResMut<Progress>, mut commands: Commands) {
    progress.merge(stored.levels.drain(..));
    progress.place = stored.place.take();
    progress.is_loaded = true;
    warn_of(&stored.warnings, &mut commands);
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
