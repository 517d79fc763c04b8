use std::collections::HashMap;
use std::iter::Sum;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Disk, warn_of};
use crate::game::UserFolders;
use crate::game::assets::LevelPack;
use crate::game::background::{Background, Presses};
use crate::game::play::LevelRef;
use crate::puzzle::{Fingerprint, Level, Score, Solution};
use crate::store::packs::PackId;
use crate::store::{LevelProgress, Place, ProgressStore, Rating, Save, SavedAttempt};

pub(super) fn plugin(app: &mut App) {
    let disk = app.world().resource::<Disk>().clone();
    app.insert_resource(Progress {
        levels: HashMap::new(),
        place: None,
        tallies: HashMap::new(),
        disk,
    });

    let folders = app.world().resource::<UserFolders>().0.clone();
    let load = move || {
        let mut warnings = Vec::new();
        let levels = ProgressStore::new(&folders).load_all(&mut warnings);
        let place = Place::load(&folders).map_err(|error| warnings.push(error)).ok().flatten();
        (levels, place, warnings)
    };
    app.world_mut().resource_mut::<Background>().run(
        Presses::Wait,
        load,
        |(levels, place, warnings), world| {
            let mut progress = world.resource_mut::<Progress>();
            progress.merge(levels);
            progress.place = place;
            warn_of(&warnings, world);
        },
    );
}

/// All that the player has done. Every change goes to the disk.
#[derive(Resource)]
pub struct Progress {
    levels: HashMap<Fingerprint, LevelProgress>,
    place: Option<Place>,
    /// Counting a large pack takes too long to do in every frame.
    tallies: HashMap<PackId, (LevelPack, Tally)>,
    disk: Disk,
}

/// How much of a pack is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub solved: usize,
    pub levels: usize,
    pub stars: usize,
    pub possible_stars: usize,
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, more| Self {
            solved: sum.solved + more.solved,
            levels: sum.levels + more.levels,
            stars: sum.stars + more.stars,
            possible_stars: sum.possible_stars + more.possible_stars,
        })
    }
}

impl Progress {
    pub fn of(&self, level: &Level) -> Option<&LevelProgress> {
        self.levels.get(&level.fingerprint())
    }

    pub fn is_solved(&self, level: &Level) -> bool {
        self.of(level).is_some_and(LevelProgress::is_solved)
    }

    /// Solved, with no new attempt under way.
    pub fn is_done(&self, level: &Level) -> bool {
        self.of(level).is_some_and(|known| known.is_solved() && !known.is_in_progress())
    }

    pub fn first_unsolved(&self, pack: &LevelPack) -> Option<usize> {
        pack.playable().find(|(_, level)| !self.is_solved(level)).map(|(index, _)| index)
    }

    /// The pack's own, or else the solver's.
    pub fn par(&self, pack: &LevelPack, index: usize) -> Option<Score> {
        let found =
            || Some(self.of(pack.entries.get(index)?.level.as_ref().ok()?)?.par.as_ref()?.score());
        pack.par(index).or_else(found)
    }

    /// It reaches the disk with the first move, so that merely looking at a level stores nothing.
    pub fn set_par(&mut self, at: &LevelRef, par: Arc<Solution>) {
        let Some(blank) = LevelProgress::new(&at.pack, at.index) else { return };
        self.tallies.clear();
        let progress = self.levels.entry(at.level.fingerprint()).or_insert(blank);
        progress.par = Some(par);
        if progress.is_solved() {
            self.disk.save(Save::Progress(progress.clone()));
        }
    }

    /// `None` until the level is solved.
    pub fn rating(&self, pack: &LevelPack, index: usize) -> Option<Rating> {
        let best = self.of(pack.entries.get(index)?.level.as_ref().ok()?)?.best_pushes.as_ref()?;
        Some(Rating::of(best.score().pushes, self.par(pack, index).map(|par| par.pushes)))
    }

    pub fn tally(&mut self, id: &PackId, pack: &LevelPack) -> Tally {
        if let Some((_, tally)) = self.tallies.get(id).filter(|(counted, _)| counted.is(pack)) {
            return *tally;
        }
        let mut tally = Tally::default();
        for (index, _) in pack.playable() {
            let rating = self.rating(pack, index);
            tally.levels += 1;
            tally.solved += usize::from(rating.is_some());
            tally.possible_stars += self.par(pack, index).map_or(0, |_| Rating::MOST_STARS.into());
            tally.stars += if let Some(Rating::Stars(stars)) = rating { stars.into() } else { 0 };
        }
        self.tallies.insert(id.clone(), (pack.clone(), tally));
        tally
    }

    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    pub fn set_place(&mut self, at: &LevelRef) {
        let place = Place::new(at.id.clone(), at.index, &at.level);
        if at.id != PackId::Piped && self.place.as_ref() != Some(&place) {
            self.disk.save(Save::Place(place.clone()));
            self.place = Some(place);
        }
    }

    pub fn set_attempt(&mut self, at: &LevelRef, attempt: Option<SavedAttempt>) {
        self.change(at, |progress| progress.attempt = attempt);
    }

    /// Solving clears the attempt.
    pub fn add_solution(&mut self, at: &LevelRef, solution: &Arc<Solution>, helped: bool) {
        self.tallies.clear();
        self.change(at, |progress| {
            progress.add_solution(solution, helped);
            progress.attempt = None;
        });
    }

    /// Takes in what is on the disk already.
    pub fn merge(&mut self, stored: Vec<LevelProgress>) {
        self.tallies.clear();
        for progress in stored {
            let entry = self.levels.entry(progress.level.fingerprint());
            entry.and_modify(|known| known.merge_bests(&progress)).or_insert(progress);
        }
    }

    fn change(&mut self, at: &LevelRef, change: impl FnOnce(&mut LevelProgress)) {
        let Some(mut progress) = LevelProgress::new(&at.pack, at.index) else { return };
        if let Some(known) = self.of(&at.level) {
            progress.merge_bests(known);
        }
        change(&mut progress);
        self.disk.save(Save::Progress(progress.clone()));
        self.levels.insert(at.level.fingerprint(), progress);
    }
}
