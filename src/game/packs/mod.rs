//! The packs on offer, and getting from a choice of pack to a level on the board.

mod campaign;
mod catalog;
mod challenges;
mod daily;
mod endless;
mod exchange;
mod finding;
mod growing;
mod importing;
mod links;
mod loading;
mod navigation;
mod opening;
mod reload;
mod removing;
mod sequence;

use bevy::prelude::*;

pub(crate) use campaign::Campaign;
pub(crate) use catalog::{CatalogEntry, Packs};
pub(crate) use challenges::ChallengeArrived;
pub(crate) use daily::Days;
pub(crate) use endless::PlayEndless;
pub(crate) use exchange::{ExportPack, SettleOwner};
pub(crate) use finding::{Filter, Found};
pub(crate) use importing::{
    BackupFound, ImportPack, KeepPack, PackImported, PictureFound, UnclaimedFound,
};
pub(crate) use loading::{LoadPack, RemovedPacks, ScanForPacks};
pub(crate) use navigation::{OpenLevel, PlayAsLeft, PlayLine};
pub(crate) use opening::{
    LaunchTarget, OpenFailed, OpenPack, StartLevel, wait_for_changed_pack, wait_for_pack,
};
pub(crate) use removing::ChangeLibrary;
pub(crate) use sequence::{OpenDay, SHIFT, Sequence, ShareDay};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        catalog::plugin,
        loading::plugin,
        opening::plugin,
        navigation::plugin,
        importing::plugin,
        removing::plugin,
        exchange::plugin,
        growing::plugin,
        daily::plugin,
        endless::plugin,
        reload::plugin,
        links::plugin,
        challenges::plugin,
    ));
}
