//! The player's solutions and lines, on their way out of the game in a pack, or into it.

use std::sync::Arc;

use bevy::prelude::*;

use super::Packs;
use crate::formats::{Pack, write_sok};
use crate::game::notice::{Notice, warn_of};
use crate::game::platform::{HoldsInput, Job, JobName, OfferFile, UserFolders};
use crate::game::saving::Progress;
use crate::store::packs::{PackId, file_stem, settle_owner};
use crate::store::{LevelProgress, StoreError};
use crate::text::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(settle).add_observer(take_settled);
}

/// Offers the pack as a `.sok` file.
#[derive(Event, Clone)]
pub(crate) struct ExportPack(pub PackId);

/// The player has said whose the solutions and saved games in this pack are.
#[derive(Event, Clone)]
pub(crate) struct SettleOwner {
    pub pack: Arc<Pack>,
    pub is_players: bool,
}

#[derive(Event)]
struct Settled {
    /// What has become the player's own.
    claimed: Option<Vec<LevelProgress>>,
    stored: Vec<LevelProgress>,
    warnings: Vec<StoreError>,
}

fn export(
    request: On<ExportPack>,
    packs: Packs,
    mut progress: ResMut<Progress>,
    mut commands: Commands,
) {
    let Some(pack) = packs.get(&request.0).map(|pack| pack.shared()) else { return };
    pack.playable().for_each(|(_, level)| progress.read_now(level));
    let known: Vec<_> = pack
        .playable()
        .filter_map(|(index, level)| Some((index, progress.of(level)?.clone())))
        .collect();
    let work = move || {
        let mut pack = Pack { title: pack.label().to_owned(), ..Pack::clone(&pack) };
        for (index, progress) in known {
            progress.export_into(&mut pack.entries[index]);
        }
        let mut text = Vec::new();
        write_sok(&pack, &mut text).expect("writing to memory");
        OfferFile { stem: file_stem(&pack.title), extension: "sok", bytes: text.into() }
    };
    commands.spawn((JobName(tr!("job-writing-the-pack")), HoldsInput, Job::new(work)));
}

fn settle(request: On<SettleOwner>, folders: Res<UserFolders>, mut commands: Commands) {
    let (SettleOwner { pack, is_players }, folders) = (request.clone(), folders.0.clone());
    let work = move || {
        let mut warnings = Vec::new();
        let settled = settle_owner(&pack, is_players, &folders, &mut warnings);
        let [taken, stored] =
            settled.map_err(|error| warnings.insert(0, error)).unwrap_or_default();
        Settled { claimed: is_players.then_some(taken), stored, warnings }
    };
    commands.spawn((JobName(tr!("job-storing-the-solutions")), HoldsInput, Job::new(work)));
}

fn take_settled(mut settled: On<Settled>, mut progress: ResMut<Progress>, mut commands: Commands) {
    if let Some(claimed) = &settled.claimed
        && settled.warnings.is_empty()
    {
        let solved = claimed.iter().filter(|own| own.is_solved()).count();
        let games: usize = claimed.iter().map(|own| own.lines.iter().count()).sum();
        commands.trigger(Notice::info(tr!("solutions-claimed", levels = solved, games = games)));
    }
    progress.merge(settled.stored.drain(..));
    warn_of(&settled.warnings, &mut commands);
}
