//! Endless mode: keeps new levels coming, ahead of the player.

use bevy::prelude::*;

use super::{PackState, Shelf, Shelved, shelve};
use crate::formats::Pack;
use crate::game::UserFolders;
use crate::game::assets::LevelPack;
use crate::game::play::{Grid, LevelRef, Role, play_level};
use crate::game::saving::{Progress, warn_of};
use crate::game::schedule::Frame;
use crate::game::search::{Running, Searcher};
use crate::game::ui::{Menu, MenuCommands};
use crate::generator::Difficulty;
use crate::solver::Control;
use crate::store::packs::{PackId, endless};

/// Two, so that passing over a level means no wait either.
const LEVELS_AHEAD: usize = 2;

pub(super) fn plugin(app: &mut App) {
    let awaits = resource_exists::<Awaited>.and_then(in_state(Menu::Making));
    let systems = (follow_pack.run_if(resource_exists::<Grid>), open_awaited.run_if(awaits));
    app.init_resource::<Making>()
        .add_systems(Update, systems.chain().after(Frame::Gather).before(Frame::Turns))
        .add_systems(Update, make_more.in_set(Frame::Follow));
}

/// The level that the player is waiting for, while [`Menu::Making`] is open.
#[derive(Resource, Clone, Copy)]
pub struct Awaited {
    pub difficulty: Difficulty,
    index: usize,
}

#[derive(Resource, Default)]
struct Making(Option<(Difficulty, Running)>);

/// Loads the levels made so far. Presses wait, since where to resume depends on them.
pub fn shelve_endless(world: &mut World) {
    for difficulty in Difficulty::ALL {
        shelve(&PackId::Endless(difficulty), world);
    }
}

pub fn is_loading_endless(world: &World) -> bool {
    *world.resource::<State<Menu>>() == Menu::Endless
        && world.resource::<Shelf>().endless().any(Shelved::is_loading)
}

/// Goes on from wherever the player got to at that difficulty.
pub fn resume_endless(difficulty: Difficulty, world: &mut World) {
    let (id, progress) = (PackId::Endless(difficulty), world.resource::<Progress>());
    let reached = world.resource::<Shelf>().pack(&id).and_then(|pack| {
        let place = progress.place().filter(|place| place.pack == id);
        let begun = pack.playable().filter(|(_, level)| progress.of(level).is_some());
        let index =
            place.and_then(|place| place.index_in(pack)).or_else(|| Some(begun.last()?.0))?;
        let open = pack.playable().find(|&(at, level)| at >= index && !progress.is_done(level));
        Some(open.map_or(pack.entries.len(), |(at, _)| at))
    });
    play_endless(difficulty, reached.unwrap_or(0), world);
}

/// Opens the first level from `index` on, after a wait if it is not made yet.
pub fn play_endless(difficulty: Difficulty, index: usize, world: &mut World) {
    let awaited = Awaited { difficulty, index };
    match awaited.find(world.resource::<Shelf>()) {
        Some(at) => play_level(at)(world),
        None => {
            world.insert_resource(awaited);
            world.open_menu(Menu::Making);
        }
    }
}

impl Awaited {
    fn find(self, shelf: &Shelf) -> Option<LevelRef> {
        let id = PackId::Endless(self.difficulty);
        let pack = shelf.pack(&id)?;
        (self.index..pack.entries.len()).find_map(|index| LevelRef::new(&id, pack, index))
    }
}

fn open_awaited(awaited: Res<Awaited>, shelf: Res<Shelf>, mut commands: Commands) {
    if let Some(at) = awaited.find(&shelf) {
        commands.queue(play_level(at));
    }
}

/// Lets the level in play see the ones that have been added after it.
fn follow_pack(shelf: Res<Shelf>, mut grid: ResMut<Grid>) {
    let at = &grid.at;
    let newer = at.id.endless().and(shelf.pack(&at.id)).filter(|pack| !pack.is(&at.pack));
    let same = newer.and_then(|pack| {
        let (index, _) = pack.playable().find(|(_, level)| ***level == *at.level)?;
        LevelRef::new(&at.id, pack, index)
    });
    if let Some(same) = same {
        grid.at = same;
    }
}

fn make_more(
    mut making: ResMut<Making>,
    awaited: Option<Res<Awaited>>,
    menu: Res<State<Menu>>,
    grid: Option<Res<Grid>>,
    shelf: Res<Shelf>,
    folders: Res<UserFolders>,
    searcher: Searcher,
) {
    let ahead = grid.filter(|grid| grid.role == Role::Player).and_then(|grid| {
        Some(Awaited { difficulty: grid.at.id.endless()?, index: grid.at.index + LEVELS_AHEAD })
    });
    let wanted = awaited.map(|awaited| *awaited).filter(|_| *menu == Menu::Making).or(ahead);
    let Some(wanted @ Awaited { difficulty, .. }) = wanted else { return };
    let is_under_way = making.0.as_ref().is_some_and(|(other, _)| *other == difficulty);
    if is_under_way || wanted.find(&shelf).is_some() {
        return;
    }
    let id = PackId::Endless(difficulty);
    let known = match shelf.find(&id).map(|shelved| &shelved.state) {
        Some(PackState::Loading) => return,
        Some(PackState::Ready(pack)) => Some(pack.clone()),
        Some(PackState::Failed(_)) | None => None,
    };

    let folders = folders.0.clone();
    let work = move |control: Control| {
        let known = known.map_or_else(Pack::default, |pack| Pack::clone(&pack));
        let (pack, mut warnings) = (endless::extended(known, difficulty, &control)?, Vec::new());
        // If the disk refuses, play goes on from memory, and the next level's save tries again.
        let kept = endless::keep(&pack, difficulty, &folders, &mut warnings);
        warnings.extend(kept.err());
        Some((LevelPack::new(pack), warnings))
    };
    let running = searcher.spawn(work, move |made, world| {
        world.resource_mut::<Making>().0 = None;
        if let Some((pack, warnings)) = made {
            let source = id.source(world.resource::<UserFolders>());
            world.resource_mut::<Shelf>().put(id, source.as_ref(), pack);
            warn_of(&warnings, world);
        }
    });
    making.0 = Some((difficulty, running));
}
