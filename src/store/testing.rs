//! Lets tests and the fuzzer reach, without the engine, what only the game uses.

use std::path::Path;
use std::sync::Arc;

use super::document::{self, Document};
use super::error::StoreError;
use super::folders::Folders;
use super::packs::PackId;
use super::place::{Place, PlaceFile};
use super::progress::{LevelProgress, ProgressFile, ProgressStore};
use super::queue::{Save, SaveQueue};
use super::settings::{Settings, SettingsFile};
use super::solution_index::SolutionIndex;
use crate::formats::{Pack, Source};
use crate::generator::Difficulty;
use crate::puzzle::{Level, Solution};

/// Reads the bytes as a progress, a settings and a place file, in memory. Returns what each would
/// be saved as, in that order.
///
/// # Panics
///
/// If what would be saved does not read back the same.
pub fn read_saves(bytes: &[u8]) -> [Option<String>; 3] {
    let folders = Folders::under(Path::new(""));
    [
        rewritten(&ProgressFile::of_any_board(), bytes),
        rewritten(&SettingsFile(&folders), bytes),
        rewritten(&PlaceFile(&folders), bytes),
    ]
}

fn rewritten<D: Document>(file: &D, bytes: &[u8]) -> Option<String> {
    let rewrite = |bytes: &[u8]| {
        let contents = document::parse(file, bytes).ok()?.contents?;
        Some(D::to_text(&contents).expect("what was read can be written"))
    };
    let text = rewrite(bytes)?;
    assert_eq!(rewrite(text.as_bytes()).as_ref(), Some(&text));
    Some(text)
}

/// Uses the store as a running game does.
pub struct RunningCopy {
    folders: Folders,
    settings: Settings,
    place: Option<Place>,
    queue: SaveQueue,
    /// All that the player would have been told.
    pub warnings: Vec<StoreError>,
}

impl RunningCopy {
    /// Loads the settings and the place.
    pub fn start(folders: Folders) -> Self {
        let mut warnings = Vec::new();
        let settings = Settings::load(&folders, &mut warnings);
        let place = Place::load(&folders, &mut warnings);
        Self { folders, settings, place, queue: SaveQueue::default(), warnings }
    }

    /// The settings, as RON without spaces.
    pub fn settings(&self) -> String {
        ron::to_string(&self.settings).expect("settings can be written")
    }

    /// Replaces a part of that text, and queues the change.
    pub fn change_settings(&mut self, from: &str, to: &str) {
        assert!(self.settings().contains(from), "{from} is not in {}", self.settings());
        let after: Settings = ron::from_str(&self.settings().replace(from, to)).expect("settings");
        let before = std::mem::replace(&mut self.settings, after.clone());
        self.push(Save::Settings { before, after });
    }

    /// Queues a level of a file as the place.
    pub fn open(&mut self, path: &Path, index: usize) {
        let pack = Source::Path(path.to_owned()).read().expect("a pack");
        let level = pack.entries[index].level.as_ref().expect("a playable level");
        self.push(Save::Place(Place::new(PackId::Path(path.to_owned()), index, level)));
    }

    /// The pack and the index that the loaded place leads to.
    pub fn resume(&self) -> Option<(Source, usize)> {
        let place = self.place.as_ref()?;
        let source = place.pack.source(&self.folders)?;
        let index = place.index_in(&source.read().ok()?)?;
        Some((source, index))
    }

    /// Queues a board's progress.
    pub fn save_progress(&mut self, mut progress: LevelProgress, hint_seen: bool) {
        progress.hint_seen = hint_seen;
        self.push(Save::Progress(progress));
    }

    /// Whether the stored progress says so.
    pub fn hint_seen(&mut self, level: &Level) -> bool {
        self.stored(level).is_some_and(|progress| progress.hint_seen)
    }

    /// The par that the stored progress gives.
    pub fn par(&mut self, level: &Level) -> Option<Arc<Solution>> {
        self.stored(level)?.best_par().cloned()
    }

    /// Queues the levels of the easiest endless pack.
    pub fn save_endless(&mut self, pack: Pack) {
        self.push(Save::Grown(super::packs::Growing::Endless(Difficulty::ALL[0]), pack));
    }

    /// Writes the queue.
    ///
    /// # Errors
    ///
    /// Why some of it is left to try again.
    pub fn write(&mut self) -> Result<(), StoreError> {
        let written = self.queue.write(&self.folders);
        assert_eq!(self.queue.is_empty(), written.failure.is_none());
        self.warnings.extend(written.warnings);
        written.failure.map_or(Ok(()), Err)
    }

    fn push(&mut self, save: Save) {
        let mut later = SaveQueue::default();
        later.push(save);
        self.queue.append(later);
    }

    fn stored(&mut self, level: &Level) -> Option<LevelProgress> {
        ProgressStore::new(&self.folders).load(level.fingerprint(), &mut self.warnings)
    }
}

/// The best solution to the board in any bundled, library or system pack.
pub fn solution_in_any_pack(level: &Level, folders: &Folders) -> Option<Arc<Solution>> {
    SolutionIndex::build(folders).get(level.fingerprint()).cloned()
}
