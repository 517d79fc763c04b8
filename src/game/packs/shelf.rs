//! Every pack that the game knows of, each loaded through the asset server.

use std::time::SystemTime;

use bevy::asset::LoadState;
use bevy::prelude::*;

use crate::formats::Source;
use crate::game::UserFolders;
use crate::game::assets::{BundledPacks, LevelPack, PackServer, failure_text};
use crate::game::background::{Background, Presses};
use crate::game::clock::Clock;
use crate::game::schedule::Frame;
use crate::generator::Difficulty;
use crate::store::packs::{PackId, installed};

pub(super) fn plugin(app: &mut App) {
    let shelve_bundled = shelve_bundled.run_if(resource_added::<BundledPacks>);
    app.init_resource::<Shelf>()
        .add_systems(Update, (shelve_bundled, follow_loading).chain().before(Frame::Gather));
}

/// Bundled packs first, then the library, the system's, and any opened by path.
#[derive(Resource, Default, Deref)]
pub struct Shelf(Vec<Shelved>);

pub struct Shelved {
    pub id: PackId,
    pub state: PackState,
    name: String,
    handle: Handle<LevelPack>,
    modified: Option<SystemTime>,
    /// A scan found it, so a later scan may find it gone.
    is_installed: bool,
}

pub enum PackState {
    Loading,
    Ready(LevelPack),
    Failed(String),
}

impl Shelved {
    fn new(id: PackId, source: &Source, handle: Handle<LevelPack>) -> Self {
        Self {
            id,
            state: PackState::Loading,
            name: source.name(),
            handle,
            modified: modified(source),
            is_installed: false,
        }
    }

    pub fn pack(&self) -> Option<&LevelPack> {
        if let PackState::Ready(pack) = &self.state { Some(pack) } else { None }
    }

    pub fn is_loading(&self) -> bool {
        matches!(self.state, PackState::Loading)
    }

    pub fn label(&self) -> &str {
        self.pack().map_or(&self.name, |pack| pack.label())
    }
}

impl Shelf {
    pub fn find(&self, id: &PackId) -> Option<&Shelved> {
        self.iter().find(|shelved| shelved.id == *id)
    }

    pub fn pack(&self, id: &PackId) -> Option<&LevelPack> {
        self.find(id)?.pack()
    }

    /// What the list of packs shows. Endless mode has a list of its own.
    pub fn listed(&self) -> impl Iterator<Item = &Shelved> {
        self.iter().filter(|shelved| shelved.id.endless().is_none())
    }

    /// The easiest first.
    pub fn endless(&self) -> impl Iterator<Item = &Shelved> {
        Difficulty::ALL.into_iter().filter_map(|difficulty| self.find(&PackId::Endless(difficulty)))
    }

    pub fn is_loading(&self) -> bool {
        self.iter().any(Shelved::is_loading)
    }

    /// Starts loading the pack, unless it is here already and its file has not changed.
    pub(super) fn request(&mut self, id: PackId, source: Source, server: &PackServer) {
        let at = self.iter().position(|shelved| shelved.id == id);
        let is_fresh = |known: &Shelved| {
            known.modified == modified(&source) && !matches!(known.state, PackState::Failed(_))
        };
        if at.is_some_and(|at| is_fresh(&self[at])) {
            return;
        }
        let shelved = Shelved::new(id, &source, server.load(source.clone()));
        match at {
            Some(at) => self.0[at] = shelved,
            None => self.0.push(shelved),
        }
    }

    /// Takes a pack that the game has made, and has saved as `source` if it could.
    pub(super) fn put(&mut self, id: PackId, source: Option<&Source>, pack: LevelPack) {
        self.forget(&id);
        self.0.push(Shelved {
            id,
            name: pack.label().to_owned(),
            state: PackState::Ready(pack),
            handle: Handle::default(),
            modified: source.and_then(modified),
            is_installed: false,
        });
    }

    pub(super) fn forget(&mut self, id: &PackId) {
        self.0.retain(|shelved| shelved.id != *id);
    }
}

fn modified(source: &Source) -> Option<SystemTime> {
    if let Source::Path(path) = source { path.metadata().ok()?.modified().ok() } else { None }
}

fn shelve_bundled(bundled: Res<BundledPacks>, mut shelf: ResMut<Shelf>) {
    let packs = bundled
        .packs
        .iter()
        .map(|(id, source, handle)| Shelved::new(id.clone(), source, handle.clone()));
    shelf.0.splice(0..0, packs);
}

fn follow_loading(
    mut shelf: ResMut<Shelf>,
    server: Res<AssetServer>,
    packs: Res<Assets<LevelPack>>,
    mut clock: ResMut<Clock>,
) {
    for shelved in shelf.0.iter_mut().filter(|shelved| shelved.is_loading()) {
        clock.stay_awake();
        if let Some(pack) = packs.get(&shelved.handle) {
            let unplayable = pack
                .why_unplayable()
                .map(|problem| format!("{}: no playable level; {problem}", shelved.name));
            shelved.state =
                unplayable.map_or_else(|| PackState::Ready(pack.clone()), PackState::Failed);
        } else if let LoadState::Failed(error) = server.load_state(&shelved.handle) {
            shelved.state = PackState::Failed(failure_text(&error));
        }
    }
}

/// Looks again at the library and the system's collections.
pub fn rescan(folders: Res<UserFolders>, mut background: ResMut<Background>) {
    let folders = folders.0.clone();
    background.run(
        Presses::Wait,
        move || installed(&folders),
        |found, world| {
            world.run_system_cached_with(restock, found).ok();
        },
    );
}

fn restock(In(found): In<Vec<(PackId, Source)>>, mut shelf: ResMut<Shelf>, server: PackServer) {
    let rank = |id: &PackId| found.iter().position(|(other, _)| other == id);
    shelf.0.retain(|shelved| {
        rank(&shelved.id).is_some()
            || !(shelved.is_installed || matches!(shelved.state, PackState::Failed(_)))
    });
    for (id, source) in &found {
        shelf.request(id.clone(), source.clone(), &server);
    }
    for shelved in &mut shelf.0 {
        shelved.is_installed = rank(&shelved.id).is_some();
    }
    shelf.0.sort_by_cached_key(|shelved| {
        (!shelved.id.is_bundled(), rank(&shelved.id).unwrap_or(usize::MAX))
    });
}

/// Makes sure that a pack is on the shelf, if its files are still there.
pub fn shelve(id: &PackId, world: &mut World) {
    let request = |In(id): In<PackId>,
                   mut shelf: ResMut<Shelf>,
                   folders: Res<UserFolders>,
                   server: PackServer| {
        if let Some(source) = shelf.find(&id).is_none().then(|| id.source(&folders)).flatten() {
            shelf.request(id, source, &server);
        }
    };
    world.run_system_cached_with(request, id.clone()).ok();
}
