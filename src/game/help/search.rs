//! What the searches share: their limits, and the solutions that packs already hold.

use std::sync::{Arc, OnceLock};

use bevy::ecs::query::QueryFilter;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::packs::PackImported;
use crate::game::platform::UserFolders;
use crate::puzzle::{Level, Solution};
use crate::search::Limits;
use crate::store::{Folders, SolutionIndex};

pub(super) fn plugin(app: &mut App) {
    let known = OtherPacks::new(app.world().resource::<UserFolders>());
    app.insert_resource(TimeFactor(1)).insert_resource(known).add_observer(forget_index);
}

/// Multiplies every time limit. Tests raise it, so that a busy machine changes no answer.
#[derive(Resource, Clone, Copy)]
pub(crate) struct TimeFactor(pub u32);

impl TimeFactor {
    pub(crate) fn applied_to(self, limits: Limits) -> Limits {
        Limits { time: limits.time * self.0, ..limits }
    }
}

/// The solutions in every installed pack. The first job that wants one reads them all.
#[derive(Resource, Clone)]
pub(super) struct OtherPacks {
    folders: Folders,
    index: Arc<OnceLock<SolutionIndex>>,
}

impl OtherPacks {
    fn new(folders: &Folders) -> Self {
        Self { folders: folders.clone(), index: Arc::default() }
    }

    /// No work for a frame.
    pub(crate) fn solution(&self, level: &Level) -> Option<Arc<Solution>> {
        self.index
            .get_or_init(|| SolutionIndex::build(&self.folders))
            .get(level.fingerprint())
            .cloned()
    }
}

fn forget_index(_: On<PackImported>, mut others: ResMut<OtherPacks>) {
    others.index = Arc::default();
}

/// The jobs of one kind.
#[derive(SystemParam)]
pub(super) struct Running<'w, 's, Kind: QueryFilter + 'static>(Query<'w, 's, Entity, Kind>);

impl<Kind: QueryFilter> Running<'_, '_, Kind> {
    pub(crate) fn cancel(&self, commands: &mut Commands) {
        for job in &self.0 {
            commands.entity(job).try_despawn();
        }
    }
}
