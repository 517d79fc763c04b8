//! Endless mode: packs that grow, ahead of the player.

use bevy::prelude::*;

use super::catalog::Packs;
use super::growing::LevelMade;
use super::navigation::OpenLevel;
use super::sequence::{AwaitedLevel, Sequence};
use crate::game::assets::LevelPack;
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::{Job, JobFailed, JobName, Seeds};
use crate::game::play::{CurrentLevel, GridReplaced, LevelAddress};
use crate::game::saving::Progress;
use crate::game::states::FrameSystems;
use crate::generator::Difficulty;
use crate::search::{Board, NewLevel};
use crate::store::packs::{Growing, PackId};
use crate::text::tr;

/// Two, so that passing over a level means no wait either.
const LEVELS_AHEAD: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HasFailed>()
        .add_observer(play)
        .add_observer(open_or_wait)
        .add_observer(|_: On<GridReplaced>, mut has_failed: ResMut<HasFailed>| has_failed.0 = false)
        .add_systems(Update, open_awaited.run_if(in_state(Menu::Making)).in_set(FrameSystems::Open))
        .add_systems(Update, make_more.in_set(FrameSystems::Follow));
}

/// Goes on where the player got to, even if that level is not made yet. Its pack must have loaded.
#[derive(Event, Clone, Copy)]
pub(crate) struct PlayEndless(pub Difficulty);

impl AwaitedLevel {
    fn find(self, packs: &Packs) -> Option<LevelAddress> {
        let pack = PackId::Endless(self.difficulty);
        let (index, _) = packs.get(&pack)?.playable().find(|&(index, _)| index >= self.index)?;
        Some(LevelAddress { pack, index })
    }
}

/// The last search panicked, so no other starts until the player asks for something.
#[derive(Resource, Default)]
struct HasFailed(bool);

#[derive(Component)]
struct MakingLevel {
    difficulty: Difficulty,
    is_quick: bool,
}

fn play(request: On<PlayEndless>, packs: Packs, progress: Res<Progress>, mut commands: Commands) {
    let (difficulty, id) = (request.0, PackId::Endless(request.0));
    let index = packs.get(&id).and_then(|pack| reached(&id, pack, &progress)).unwrap_or(0);
    commands.trigger(AwaitedLevel { difficulty, index });
}

/// The first level that is not done, from the place or else from the last one begun.
fn reached(id: &PackId, pack: &LevelPack, progress: &Progress) -> Option<usize> {
    let place = progress.place().filter(|place| place.pack == *id);
    let begun = pack.playable().filter(|(_, level)| progress.of(level).is_some());
    let from = place.and_then(|place| place.index_in(pack)).or_else(|| Some(begun.last()?.0))?;
    let open = pack.playable().find(|&(index, level)| index >= from && !progress.is_done(level));
    Some(open.map_or(pack.entries.len(), |(index, _)| index))
}

fn open_or_wait(
    awaited: On<AwaitedLevel>,
    packs: Packs,
    mut stack: ResMut<MenuStack>,
    mut has_failed: ResMut<HasFailed>,
    mut commands: Commands,
) {
    if let Some(address) = awaited.find(&packs) {
        return commands.trigger(OpenLevel(address));
    }
    has_failed.0 = false;
    commands.insert_resource(*awaited);
    stack.open(Menu::Making);
}

fn open_awaited(awaited: Res<AwaitedLevel>, packs: Packs, mut commands: Commands) {
    if let Some(address) = awaited.find(&packs) {
        commands.trigger(OpenLevel(address));
    }
}

/// A player who waits gets a quick level, while the search for a thorough one goes on.
fn make_more(
    awaited: Option<Res<AwaitedLevel>>,
    current: Option<Res<CurrentLevel>>,
    jobs: Query<(Entity, &MakingLevel)>,
    stack: Res<MenuStack>,
    packs: Packs,
    has_failed: Res<HasFailed>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let awaited = if stack.contains(Menu::Making) { awaited.as_deref().copied() } else { None };
    let ahead = |levels| {
        let LevelAddress { pack, index } = &current.as_ref()?.address;
        let Sequence::Endless(difficulty) = Sequence::of(pack) else { return None };
        Some(AwaitedLevel { difficulty, index: index + levels })
    };
    let difficulty = awaited.or(ahead(0)).map(|level| level.difficulty);
    for (job, _) in jobs.iter().filter(|(_, making)| Some(making.difficulty) != difficulty) {
        commands.entity(job).despawn();
    }
    let Some(difficulty) = difficulty else { return };
    let (id, is_quick) = (PackId::Endless(difficulty), awaited.is_some());
    let is_missing =
        awaited.or(ahead(LEVELS_AHEAD)).is_some_and(|level| level.find(&packs).is_none());
    let is_under_way = jobs
        .iter()
        .any(|(_, making)| making.difficulty == difficulty && making.is_quick >= is_quick);
    if !is_missing || is_under_way || has_failed.0 || packs.is_loading(&id) {
        return;
    }
    let (seed, pack) = (seeds.take(), packs.get(&id).map(|pack| pack.shared()).unwrap_or_default());
    let ask = move || NewLevel {
        difficulty,
        seed,
        is_quick,
        known: pack.playable().map(|(_, level)| Board::of(level)).collect(),
    };
    let job = Job::search(ask, move |made| LevelMade(Growing::Endless(difficulty), made));
    let name = JobName(tr!("job-search-new-level"));
    commands.spawn((name, MakingLevel { difficulty, is_quick }, job)).observe(stop_waiting);
}

fn stop_waiting(_: On<JobFailed>, mut has_failed: ResMut<HasFailed>, mut stack: ResMut<MenuStack>) {
    has_failed.0 = true;
    if stack.top().menu == Menu::Making {
        stack.go_back();
    }
}
