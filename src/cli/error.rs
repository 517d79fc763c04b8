use std::io;
use std::process::ExitCode;

use thiserror::Error;

use crate::formats::FileError;
use crate::letslogic::{CollectionId, SiteError};
use crate::store::StoreError;
use crate::store::backup::BackupError;
use crate::store::packs::ImportError;

#[derive(Debug, Error)]
pub(super) enum CliError {
    #[error(transparent)]
    Read(#[from] FileError),
    #[error(transparent)]
    Import(#[from] ImportError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{file}: there is no level {number}; its levels go from 1 to {count}")]
    NoSuchLevel { file: String, number: usize, count: usize },
    #[error("{name}: no such file or folder, and no pack has that name. Your packs are: {known}")]
    NoSuchPack { name: String, known: String },
    #[error("{name}: several packs have that name. Give the path of one: {}", paths.join(", "))]
    SeveralPacks { name: String, paths: Vec<String> },
    #[error("{file}: {problem}")]
    Unplayable { file: String, problem: String },
    #[error("{option} needs --level, because the pack has {levels} levels")]
    WhichLevel { option: &'static str, levels: usize },
    #[error("{file}: {cause}")]
    Backup { file: String, cause: BackupError },
    #[error("{file}: {cause}")]
    File { file: String, cause: io::ErrorKind },
    #[error("{0} is there already, and is no backup; choose another name")]
    WouldOverwrite(String),
    #[error(transparent)]
    Site(#[from] SiteError),
    #[error("no LetsLogic key: set LETSLOGIC_KEY, or enter it in the game under Packs > LetsLogic")]
    NoKey,
    #[error("{0}. What was not sent waits for the next time")]
    NotAllSent(SiteError),
    #[error("LetsLogic has no readable level in collection {0}")]
    EmptyCollection(CollectionId),
    #[error("{0}: no level has an `ID:` line, which LetsLogic needs")]
    NoLevelIds(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[cfg(feature = "gui")]
    #[error(transparent)]
    Game(#[from] crate::game::GameError),
    #[cfg(feature = "gui")]
    #[error(transparent)]
    Theme(#[from] crate::game::ThemeError),
    #[cfg(not(feature = "gui"))]
    #[error(
        "this build has the subcommands only (see --help); build with the `gui` feature to play"
    )]
    NoGame,
    #[cfg(not(feature = "gui"))]
    #[error(
        "this build has no editor; build with the `gui` feature to get the game and its editor"
    )]
    NoEditor,
}

impl CliError {
    pub(super) fn exit_code(&self) -> ExitCode {
        const WRONG_USAGE: u8 = 2;
        if matches!(self, Self::WhichLevel { .. }) { WRONG_USAGE.into() } else { ExitCode::FAILURE }
    }
}
