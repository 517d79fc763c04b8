//! From a draft to one of the player's own packs, and changes to those.

use std::sync::Arc;

use bevy::prelude::*;

use super::drafts::{Drafts, Editor, draft_of, sketch_of};
use super::verdict::{DraftSolutionImproved, Verdict};
use crate::drawing::{Flaw, Sketch};
use crate::formats::{Entry, Lurd};
use crate::game::notice::Notice;
use crate::game::packs::{Packs, ScanForPacks, wait_for_changed_pack};
use crate::game::platform::{HoldsInput, Job, JobName, Seeds, UserFolders};
use crate::game::saving::Saves;
use crate::puzzle::Solution;
use crate::store::StoredDraft;
use crate::store::packs::own::{self, OwnPackError, PackChange, Slot};
use crate::text::{FIRST_PACK, pack_title, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save)
        .add_observer(start_change)
        .add_observer(finish_change)
        .add_observer(keep_par);
}

/// Puts the draft in that slot, or else in its own.
#[derive(Event, Clone)]
pub(crate) struct SaveDraft(pub Option<Slot>);

#[derive(Event, Clone)]
pub(crate) struct ChangePack(pub Slot, pub PackChange);

/// The level is in that slot now.
#[derive(Event)]
pub(crate) struct PackChanged(pub Slot);

#[derive(Event)]
struct ChangeEnded(ChangePack, Result<Slot, OwnPackError>);

/// With the best known solution as its par.
pub(super) fn entry_of(draft: &StoredDraft, sketch: &Sketch) -> Result<Entry, Flaw> {
    let level = sketch.level()?;
    let best = draft
        .solution
        .parse::<Lurd>()
        .ok()
        .and_then(|moves| Solution::verify(&level, moves.directions()));
    let level = Arc::new(level);
    let mut entry = best.map_or_else(
        || Entry::new(Ok(level.clone())),
        |best| Entry::with_par(level.clone(), &best),
    );
    (entry.title, entry.author, entry.notes) =
        (draft.title.clone(), draft.author.clone(), draft.notes.clone());
    Ok(entry)
}

fn save(request: On<SaveDraft>, editor: Res<Editor>, mut commands: Commands) {
    let slot = request
        .0
        .clone()
        .or(editor.draft.slot.clone())
        .unwrap_or_else(|| Slot::in_new_pack(FIRST_PACK));
    match entry_of(&editor.draft, editor.sketch_editor.sketch()) {
        Ok(entry) => commands.trigger(ChangePack(slot, PackChange::Put(Box::new(entry)))),
        Err(flaw) => commands.trigger(Notice::warning(tr!("editor-stays-draft", flaw = flaw))),
    }
}

/// The solver may be done only after the level has been saved.
fn keep_par(_: On<DraftSolutionImproved>, editor: Res<Editor>, mut commands: Commands) {
    if editor.draft.is_saved {
        commands.trigger(SaveDraft(None));
    }
}

/// A level that is removed becomes a draft first, which is the way back.
fn start_change(
    request: On<ChangePack>,
    packs: Packs,
    folders: Res<UserFolders>,
    mut drafts: ResMut<Drafts>,
    seeds: Res<Seeds>,
    mut saves: ResMut<Saves>,
    mut commands: Commands,
) {
    let (request, folders) = (request.clone(), folders.0.clone());
    if let ChangePack(slot, PackChange::Remove) = &request
        && let Some(pack) = packs.get(&slot.pack())
        && let Some(index) = slot.index_in(pack)
    {
        let mut draft = draft_of(&pack.entries[index], "", "", Some(slot.clone().vacated()));
        draft.is_saved = false;
        let sketch = Arc::new(sketch_of(&draft));
        drafts.put(&mut draft, sketch, &seeds, &mut saves);
    }
    let write_drafts = saves.writer();
    let work = move || {
        let result = match write_drafts(&folders).failure {
            Some(error) => Err(error.into()),
            None => own::change(&request.0, request.1.clone(), &folders),
        };
        ChangeEnded(request, result)
    };
    commands.spawn((JobName(tr!("job-changing-your-pack")), HoldsInput, Job::new(work)));
}

fn finish_change(
    ended: On<ChangeEnded>,
    mut editor: ResMut<Editor>,
    mut verdict: ResMut<Verdict>,
    mut commands: Commands,
) {
    let ChangeEnded(ChangePack(before, change), result) = ended.event();
    let slot = match result {
        Ok(slot) => slot.clone(),
        Err(error) => {
            return commands.trigger(Notice::warning(tr!("editor-pack-unchanged", cause = error)));
        }
    };
    let is_being_edited = editor.draft.slot.as_ref() == Some(before);
    match change {
        PackChange::Put(_) => {
            if !(editor.draft.is_saved && is_being_edited) {
                let number = slot.index().unwrap_or(0) + 1;
                commands.trigger(Notice::info(tr!(
                    "editor-saved",
                    number = number,
                    pack = pack_title(&slot.pack_title).short()
                )));
            }
            (editor.draft.slot, editor.draft.is_saved) = (Some(slot.clone()), true);
        }
        PackChange::Remove => {
            commands.trigger(Notice::info(tr!("editor-removed")));
            if is_being_edited {
                editor.draft.slot = Some(before.clone().vacated());
            }
        }
        PackChange::MoveTo(_) | PackChange::RenamePack(_) if is_being_edited => {
            editor.draft.slot = Some(slot.clone())
        }
        _ => {}
    }
    verdict.is_inspected = false;
    // The scan finds a pack that is new, or gone.
    commands.trigger(ScanForPacks);
    if slot.index().is_some() || before.index() != Some(0) {
        wait_for_changed_pack(slot.pack(), &mut commands);
    }
    commands.trigger(PackChanged(slot));
}
