//! What can be said of the sketch without a search: its dead squares, and whether it has a twin.

use std::sync::Arc;

use bevy::prelude::*;

use super::drafts::Editor;
use super::verdict::{OfSketch, Verdict};
use crate::formats::Pack;
use crate::game::packs::Packs;
use crate::game::platform::{Job, JobName};
use crate::game::states::{FrameSystems, Screen};
use crate::generator::CanonicalForm;
use crate::puzzle::{Level, Position, Square};
use crate::solver::DeadlockDetector;
use crate::store::packs::own::Slot;
use crate::text::{Phrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_findings)
        .add_systems(Update, inspect.run_if(in_state(Screen::Editor)).in_set(FrameSystems::Follow));
}

#[derive(Event)]
struct Findings {
    dead: Vec<Square>,
    stuck: Vec<Square>,
    twin: Option<Phrase>,
}

fn inspect(
    mut verdict: If<ResMut<Verdict>>,
    editor: Res<Editor>,
    packs: Packs,
    mut commands: Commands,
) {
    if verdict.is_inspected
        || !editor.sketch_editor.is_settled()
        || packs.listed().iter().any(|entry| entry.is_loading())
    {
        return;
    }
    verdict.is_inspected = true;
    let Ok(level) = verdict.level.clone() else { return };
    let mut others = Vec::new();
    for entry in packs.all() {
        let own_slot = editor.draft.slot.clone().filter(|slot| slot.pack() == entry.id);
        others
            .extend(packs.get(&entry.id).map(|pack| (pack.shared(), packs.name(entry), own_slot)));
    }
    let work = move || {
        let mut detector = DeadlockDetector::new(&level);
        Findings {
            dead: level
                .tiles()
                .map(|(square, _)| square)
                .filter(|&square| detector.is_dead(square))
                .collect(),
            stuck: detector.stuck_crates(&Position::start(&level), level.crates()),
            twin: find_twin(&level, &others),
        }
    };
    commands.spawn((JobName(tr!("job-looking-for-a-twin")), OfSketch, Job::new(work)));
}

/// The level in a draft's own slot is no twin of it.
fn find_twin(level: &Level, packs: &[(Arc<Pack>, Phrase, Option<Slot>)]) -> Option<Phrase> {
    let floor = |level: &Level| level.tiles().filter(|(_, tile)| tile.is_walkable()).count();
    let (own_floor, form) = (floor(level), CanonicalForm::of(level));
    packs.iter().find_map(|(pack, name, slot)| {
        let itself = slot.as_ref().and_then(|slot| slot.index_in(pack));
        let (index, _) = pack.playable().find(|&(index, other)| {
            Some(index) != itself
                && other.crate_count() == level.crate_count()
                && floor(other) == own_floor
                && CanonicalForm::of(other) == form
        })?;
        Some(tr!("verdict-twin", number = index + 1, pack = name.short()))
    })
}

fn take_findings(mut found: On<Findings>, mut verdict: ResMut<Verdict>) {
    (verdict.dead, verdict.stuck) =
        (std::mem::take(&mut found.dead), std::mem::take(&mut found.stuck));
    verdict.twin = found.twin.take();
}
