//! Opens the level of a friend's challenge, in its own world if it has one.

use std::sync::Arc;

use bevy::prelude::*;

use super::opening::damaged_link;
use super::sequence::{OpenDay, Sequence};
use super::{OpenFailed, OpenPack, Packs, StartLevel};
use crate::formats::{HiddenMoves, Link, read_pack};
use crate::game::platform::{HoldsInput, Job, JobName};
use crate::game::play::{CurrentLevel, GridReplaced};
use crate::game::saving::ProgressEditor;
use crate::game::states::Mode;
use crate::generator::Day;
use crate::puzzle::{Fingerprint, Solution};
use crate::store::packs::{PackId, bundled};
use crate::text::{Phrase, ToPhrase, tr};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_level).add_observer(arrive);
}

/// The level in play has just been given a challenge.
#[derive(Event)]
pub(crate) struct ChallengeArrived;

/// It waits for its level to open.
#[derive(Resource, Clone)]
struct Incoming {
    board: Fingerprint,
    solution: Arc<Solution>,
    is_helped: bool,
    /// The link's own copy of the level.
    copy: PackId,
    day: Option<Day>,
}

#[derive(Event)]
struct Replayed(Result<Incoming, Phrase>);

/// The counts come from the moves, and from nothing else that the link says.
pub(super) fn replay(
    levels: String,
    moves: HiddenMoves,
    day: Option<Day>,
    commands: &mut Commands,
) {
    let check = move || {
        let pack = read_pack("", &Link::decode(&levels)).map_err(|error| error.to_phrase())?;
        let Some((0, level)) = pack.playable().next() else {
            return Err(pack
                .problems()
                .next()
                .map(|problem| problem.to_phrase())
                .unwrap_or_default());
        };
        let solution =
            Solution::verify(level, &moves.directions).ok_or(tr!("link-challenge-unfinished"))?;
        Ok(Incoming {
            board: level.fingerprint(),
            solution: Arc::new(solution),
            is_helped: moves.is_helped,
            copy: PackId::Link(levels),
            day,
        })
    };
    commands.spawn((
        JobName(tr!("job-reading-the-pack")),
        HoldsInput,
        Job::new(move || Replayed(check())),
    ));
}

fn open_level(replayed: On<Replayed>, packs: Packs, mut commands: Commands) {
    let incoming = match &replayed.0 {
        Ok(incoming) => incoming,
        Err(cause) => {
            commands.trigger(damaged_link(cause));
            return commands.trigger(OpenFailed { was_resuming: false });
        }
    };
    commands.insert_resource(incoming.clone());
    let in_campaign = bundled().iter().find_map(|world| {
        let mut levels = packs.get(&world.id())?.playable();
        Some((world.id(), levels.find(|(_, level)| level.fingerprint() == incoming.board)?.0))
    });
    match (in_campaign, incoming.day) {
        (Some((id, index)), _) => commands.trigger(open_at(id, index)),
        (None, Some(day)) => {
            // At launch, this leads to the title screen, which is where a wait that is given up returns to.
            commands.trigger(OpenFailed { was_resuming: false });
            commands.trigger(OpenDay(day));
        }
        (None, None) => commands.trigger(open_at(incoming.copy.clone(), 0)),
    }
}

fn open_at(id: PackId, index: usize) -> OpenPack {
    OpenPack { id, source: None, start: StartLevel::At(index) }
}

fn arrive(
    replaced: On<GridReplaced>,
    mut incoming: If<ResMut<Incoming>>,
    current: If<Res<CurrentLevel>>,
    mut editor: ProgressEditor,
    mut commands: Commands,
) {
    if replaced.0 != Mode::Play {
        return;
    }
    let day = Sequence::of(&current.address.pack).day(&current.entry);
    if current.level.fingerprint() == incoming.board {
        editor.edit(&current, |known| {
            known.set_challenge(incoming.solution.clone(), incoming.is_helped)
        });
        commands.remove_resource::<Incoming>();
        commands.trigger(ChallengeArrived);
    } else if incoming.day.take_if(|named| Some(*named) == day).is_some() {
        // That day has another level than the link says.
        commands.trigger(open_at(incoming.copy.clone(), 0));
    }
}
