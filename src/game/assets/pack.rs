//! Level packs as Bevy assets: `asset_server.load("levels/windfall.sok")`.

use std::ops::RangeInclusive;
use std::sync::Arc;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AsyncReadExt, LoadContext};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::mapped::AssetFileName;
use bevy_asset_loader::prelude::AssetCollection;
use icu_normalizer::DecomposingNormalizer;
use thiserror::Error;

use crate::formats::limits::MAX_FILE_BYTES;
use crate::formats::{Entry, FileError, Pack, Problem, Source, read_pack};
use crate::puzzle::Score;
use crate::store::par;
use crate::text::{Phrase, ToPhrase, tr, verbatim};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelPack>().register_asset_loader(PackLoader);
}

/// The packs of `levels/`, by the names of their files.
#[derive(AssetCollection, Resource)]
pub(crate) struct BundledPacks {
    #[asset(path = "levels", collection(typed, mapped))]
    pub packs: HashMap<AssetFileName, Handle<LevelPack>>,
}

/// A pack with at least one playable level.
#[derive(Asset, TypePath, Deref)]
pub(crate) struct LevelPack {
    #[deref]
    pack: Arc<Pack>,
    pars: Vec<Option<Score>>,
    /// Each entry's title and author, [`folded`], which a search would otherwise make each time.
    names: Vec<Box<str>>,
}

/// Its `Display` is for the log.
#[derive(Clone, Debug, Error)]
#[error("{self:?}")]
pub(crate) enum PackError {
    Read(#[from] FileError),
    NothingPlayable {
        name: String,
        problem: Problem,
    },
    Gone,
    /// The job that read it panicked.
    Unread,
    /// In the system's words.
    Other(String),
}

impl PackError {
    /// Without the name of the file.
    pub(crate) fn cause(&self) -> Phrase {
        match self {
            Self::Read(error) => error.cause.to_phrase(),
            Self::NothingPlayable { problem, .. } => tr!("nothing-playable", problem = problem),
            Self::Gone => tr!("pack-gone"),
            Self::Unread => tr!("pack-unread"),
            Self::Other(words) => verbatim(words),
        }
    }
}

impl ToPhrase for PackError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Read(FileError { file, .. }) | Self::NothingPlayable { name: file, .. } => {
                tr!("error-in-file", file = file, cause = self.cause())
            }
            _ => self.cause(),
        }
    }
}

impl LevelPack {
    /// Replays every solution, so it is no work for a frame.
    pub(crate) fn new(pack: Pack) -> Result<Self, PackError> {
        if let Some(problem) = pack.fatal_problem() {
            return Err(PackError::NothingPlayable { name: pack.name, problem });
        }
        let pars = pack.entries.iter().map(par_score).collect();
        let names = pack.entries.iter().map(|entry| names(&pack, entry)).collect();
        Ok(Self { pack: Arc::new(pack), pars, names })
    }

    /// With one more level. Only that one's solution is replayed.
    pub(crate) fn extended(old: Option<&Self>, title: String, entry: Entry) -> Self {
        let (mut pack, mut pars, mut all_names) = old
            .map(|old| (Pack::clone(old), old.pars.clone(), old.names.clone()))
            .unwrap_or_default();
        pars.push(par_score(&entry));
        all_names.push(names(&pack, &entry));
        pack.title = title;
        pack.entries.push(entry);
        Self { pack: Arc::new(pack), pars, names: all_names }
    }

    /// For a job to take along.
    pub(crate) fn shared(&self) -> Arc<Pack> {
        self.pack.clone()
    }

    pub(crate) fn names(&self, index: usize) -> &str {
        &self.names[index]
    }

    /// The length of the pack's own solution to that entry.
    pub(crate) fn par(&self, index: usize) -> Option<Score> {
        self.pars.get(index).copied().flatten()
    }
}

fn par_score(entry: &Entry) -> Option<Score> {
    Some(par(entry)?.score())
}

fn names(pack: &Pack, entry: &Entry) -> Box<str> {
    folded(&format!("{} {}", entry.title, pack.author_of(entry))).into()
}

/// As a search compares text: in lower case, and without accents.
pub(crate) fn folded(text: &str) -> String {
    const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36f}';
    let mut plain = String::with_capacity(text.len());
    for letter in DecomposingNormalizer::new_nfd().normalize(&text.to_lowercase()).chars() {
        // Unicode has these as letters of their own.
        match letter {
            'ß' => plain += "ss",
            'æ' => plain += "ae",
            'œ' => plain += "oe",
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            '’' => plain.push('\''),
            _ if ACCENTS.contains(&letter) => {}
            _ => plain.push(letter),
        }
    }
    plain
}

/// A thin wrapper round the reader that the command line uses.
#[derive(TypePath)]
struct PackLoader;

impl AssetLoader for PackLoader {
    type Asset = LevelPack;
    type Settings = ();
    type Error = PackError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<LevelPack, PackError> {
        // One byte past the limit is enough for the reader to refuse it.
        let mut bytes = Vec::new();
        let read = reader.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).await;
        read.map_err(|error| PackError::Other(error.to_string()))?;
        let source = Source::Path(context.path().path().to_owned());
        LevelPack::new(read_pack(&source.name(), &bytes).map_err(|cause| source.error(cause))?)
    }

    /// A `Handle<LevelPack>` also loads from any other name, since the content decides the format.
    fn extensions(&self) -> &[&str] {
        &["sok", "xsb", "slc", "txt", "zip", "gz"]
    }
}
