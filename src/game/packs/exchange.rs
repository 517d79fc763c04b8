//! The player's solutions and lines, on their way out of the game in a pack, or into it.

use std::sync::Arc;

use bevy::prelude::*;

use super::Packs;
use crate::formats::{Pack, write_sok};
use crate::game::notice::{Notice, warn_of};
use crate::game::platform::{HoldsInput, Job, OfferFile, UserFolders};
use crate::game::saving::Progress;
use crate::store::packs::{PackId, claim, file_stem};
use crate::store::{LevelProgress, StoreError};
use crate::wording::count;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(start_claim).add_observer(finish_claim);
}

/// Offers the pack as a `.sok` file.
#[derive(Event, Clone)]
pub(crate) struct ExportPack(pub PackId);

/// All the solutions and saved games in this pack are the player's own.
#[derive(Event, Clone)]
pub(crate) struct ClaimSolutions(pub Arc<Pack>);

#[derive(Event)]
struct Claimed(Vec<LevelProgress>, Vec<StoreError>);

fn export(request: On<ExportPack>, packs: Packs, progress: Res<Progress>, mut commands: Commands) {
    let Some(pack) = packs.get(&request.0).map(|pack| pack.shared()) else { return };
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
    commands.spawn((Name::new("Writing the pack"), HoldsInput, Job::new(work)));
}

fn start_claim(request: On<ClaimSolutions>, folders: Res<UserFolders>, mut commands: Commands) {
    let (pack, folders) = (request.0.clone(), folders.0.clone());
    let work = move || {
        let mut warnings = Vec::new();
        let own = claim(&pack, &folders, &mut warnings).map_err(|error| warnings.insert(0, error));
        Claimed(own.unwrap_or_default(), warnings)
    };
    commands.spawn((Name::new("Taking your solutions"), HoldsInput, Job::new(work)));
}

fn finish_claim(mut claimed: On<Claimed>, mut progress: ResMut<Progress>, mut commands: Commands) {
    let solved = claimed.0.iter().filter(|own| own.is_solved()).count();
    let lines: usize = claimed.0.iter().map(|own| own.lines.iter().count()).sum();
    if claimed.1.is_empty() {
        let (solved, lines) = (count(solved, "level"), count(lines, "saved game"));
        commands
            .trigger(Notice::info(format!("Yours now: the solutions to {solved}, and {lines}")));
    }
    progress.merge(claimed.0.drain(..));
    warn_of(&claimed.1, &mut commands);
}
