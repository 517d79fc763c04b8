//! Endless mode: packs that grow, ahead of the player.

use bevy::prelude::*;

use super::catalog::PackCatalog;
use super::{OpenLevel, Packs};
use crate::formats::Pack;
use crate::game::assets::LevelPack;
use crate::game::menus::{Menu, MenuStack};
use crate::game::platform::{Job, JobFailed, Seeds};
use crate::game::play::{CurrentLevel, GridReplaced, LevelAddress};
use crate::game::saving::Saves;
use crate::game::states::FrameSystems;
use crate::generator::Difficulty;
use crate::search::{Board, MadeLevel, NewLevel};
use crate::store::Save;
use crate::store::packs::{PackId, endless};

/// Two, so that passing over a level means no wait either.
const LEVELS_AHEAD: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HasFailed>()
        .add_observer(open_or_wait)
        .add_observer(add_level)
        .add_observer(|_: On<GridReplaced>, mut has_failed: ResMut<HasFailed>| has_failed.0 = false)
        .add_systems(Update, open_awaited.run_if(in_state(Menu::Making)).in_set(FrameSystems::Open))
        .add_systems(Update, make_more.in_set(FrameSystems::Follow));
}

/// The first level from `index` on. As an event, it opens that level. If it is not made yet, it
/// stays as a resource while [`Menu::Making`] is open.
#[derive(Event, Resource, Clone, Copy)]
pub(crate) struct AwaitedLevel {
    pub difficulty: Difficulty,
    pub(super) index: usize,
}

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
struct MakingLevel(Difficulty);

/// The pack with one more level.
#[derive(Event)]
struct Extended(Difficulty, Option<LevelPack>);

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

fn make_more(
    awaited: Option<Res<AwaitedLevel>>,
    current: Option<Res<CurrentLevel>>,
    job: Option<Single<(Entity, &MakingLevel)>>,
    stack: Res<MenuStack>,
    packs: Packs,
    has_failed: Res<HasFailed>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let ahead = current.and_then(|current| {
        let LevelAddress { pack, index } = &current.address;
        Some(AwaitedLevel { difficulty: pack.endless()?, index: index + LEVELS_AHEAD })
    });
    let wanted = awaited.map(|awaited| *awaited).filter(|_| stack.contains(Menu::Making)).or(ahead);
    if let Some((entity, MakingLevel(under_way))) = job.map(Single::into_inner) {
        if wanted.is_some_and(|wanted| wanted.difficulty == *under_way) {
            return;
        }
        commands.entity(entity).despawn();
    }
    let Some(wanted @ AwaitedLevel { difficulty, .. }) = wanted else { return };
    let id = PackId::Endless(difficulty);
    if has_failed.0 || packs.is_loading(&id) || wanted.find(&packs).is_some() {
        return;
    }
    let mut pack = packs.get(&id).map_or_else(Pack::default, |pack| Pack::clone(pack));
    let (seed, known) =
        (seeds.take(), pack.playable().map(|(_, level)| Board::of(level)).collect());
    let finish = move |made: MadeLevel| {
        let added = endless::add(&mut pack, difficulty, &made);
        Extended(difficulty, added.and_then(|()| LevelPack::new(pack).ok()))
    };
    let job = Job::search(move || NewLevel { difficulty, seed, known }, finish);
    let name = Name::new("The search for a new level");
    commands.spawn((name, MakingLevel(difficulty), job)).observe(stop_waiting);
}

/// If the disk refuses, play goes on from memory.
fn add_level(
    mut extended: On<Extended>,
    mut catalog: ResMut<PackCatalog>,
    mut assets: ResMut<Assets<LevelPack>>,
    mut saves: ResMut<Saves>,
) {
    if let Some(pack) = extended.1.take() {
        saves.now(Save::Endless(extended.0, Pack::clone(&pack)));
        catalog.entry(&PackId::Endless(extended.0)).finish(Ok(assets.add(pack)));
    }
}

fn stop_waiting(_: On<JobFailed>, mut has_failed: ResMut<HasFailed>, mut stack: ResMut<MenuStack>) {
    has_failed.0 = true;
    if stack.top().menu == Menu::Making {
        stack.go_back();
    }
}
