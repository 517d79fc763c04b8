//! Level packs as Bevy assets.

use std::io;
use std::sync::Arc;

use bevy::asset::io::{AssetReaderError, Reader};
use bevy::asset::{AssetLoadError, AssetLoader, LoadContext};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_asset_loader::prelude::AssetCollection;

use super::sources::{Tickets, embedded};
use crate::formats::{Pack, Source, read_pack};
use crate::game::UserFolders;
use crate::puzzle::Score;
use crate::store::packs::{PackId, bundled};
use crate::store::par;

pub(super) fn plugin(app: &mut App) {
    let tickets = app.world().resource::<Tickets>().clone();
    app.init_asset::<LevelPack>().register_asset_loader(PackLoader { tickets });
}

/// Cheap to clone.
#[derive(Asset, TypePath, Clone, Deref)]
pub struct LevelPack {
    #[deref]
    pack: Arc<Pack>,
    pars: Arc<[Option<Score>]>,
}

impl LevelPack {
    /// Replays every solution, so it is no work for a frame.
    pub fn new(pack: Pack) -> Self {
        let pars =
            pack.entries.iter().map(|entry| par(entry).map(|solution| solution.score())).collect();
        Self { pack: Arc::new(pack), pars }
    }

    /// The length of the pack's own solution to that entry.
    pub fn par(&self, index: usize) -> Option<Score> {
        self.pars.get(index).copied().flatten()
    }

    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.pack, &other.pack)
    }
}

#[derive(TypePath)]
struct PackLoader {
    tickets: Tickets,
}

impl AssetLoader for PackLoader {
    type Asset = LevelPack;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> io::Result<LevelPack> {
        let source = self.tickets.source(context.path().path()).ok_or(io::ErrorKind::NotFound)?;
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let pack = read_pack(&source.name(), &bytes)
            .map_err(|cause| io::Error::other(source.error(cause)))?;
        Ok(LevelPack::new(pack))
    }

    fn extensions(&self) -> &[&str] {
        &["pack"]
    }
}

/// Loads packs from anywhere.
#[derive(SystemParam)]
pub struct PackServer<'w> {
    pub server: Res<'w, AssetServer>,
    tickets: Res<'w, Tickets>,
}

impl PackServer<'_> {
    pub fn load(&self, source: Source) -> Handle<LevelPack> {
        self.server.load(self.tickets.issue(source))
    }
}

/// What one of our loaders said, without the asset server's wrapping.
pub fn failure_text(error: &AssetLoadError) -> String {
    match error {
        AssetLoadError::AssetReaderError(AssetReaderError::Io(cause)) => cause.to_string(),
        AssetLoadError::AssetLoaderError(failed) => failed
            .error()
            .downcast_ref::<io::Error>()
            .map_or_else(|| error.to_string(), io::Error::to_string),
        _ => error.to_string(),
    }
}

/// The packs that `levels/index.ron` lists, and the scenes of the title and the ending.
#[derive(Resource, Clone)]
pub struct BundledPacks {
    pub packs: Vec<(PackId, Source, Handle<LevelPack>)>,
    pub scenes: Handle<LevelPack>,
}

#[derive(Resource)]
struct Requested(BundledPacks);

impl AssetCollection for BundledPacks {
    fn load(world: &mut World) -> Vec<UntypedHandle> {
        let load = |source| {
            world.resource::<AssetServer>().load(world.resource::<Tickets>().issue(source))
        };
        let packs = bundled().iter().filter_map(|pack| {
            let source = pack.id().source(world.resource::<UserFolders>())?;
            Some((pack.id(), source.clone(), load(source)))
        });
        let scene = embedded("interface").find(|file| file.path().ends_with("scenes.sok"));
        let bytes = scene.map(|file| file.contents().into()).unwrap_or_default();
        let all = Self {
            packs: packs.collect(),
            scenes: load(Source::Memory { name: "scenes".into(), bytes }),
        };

        let handles = all.packs.iter().map(|(.., handle)| handle).chain([&all.scenes]);
        let handles = handles.map(|handle| handle.clone().untyped()).collect();
        world.insert_resource(Requested(all));
        handles
    }

    fn create(world: &mut World) -> Self {
        world.resource::<Requested>().0.clone()
    }
}
