//! What the searches share: their limits, and the solutions that packs already hold.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::ecs::query::QueryFilter;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::packs::PackImported;
use crate::game::platform::UserFolders;
use crate::puzzle::{Level, Solution};
use crate::solver::{Control, Options};
use crate::store::{Folders, SolutionIndex};

pub(super) fn plugin(app: &mut App) {
    let known = OtherPacks::new(app.world().resource::<UserFolders>());
    app.insert_resource(TimeFactor(1)).insert_resource(known).add_observer(forget_index);
}

/// Multiplies every time limit. Tests raise it, so that a busy machine changes no answer.
#[derive(Resource, Clone, Copy)]
pub(crate) struct TimeFactor(pub u32);

/// What one kind of search may use.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub time: Duration,
    pub mebibytes: usize,
}

impl Limits {
    pub(crate) fn times(self, TimeFactor(factor): TimeFactor) -> Self {
        Self { time: self.time * factor, ..self }
    }

    pub(crate) fn options(self, control: Control) -> Options {
        Options { time_limit: self.time, memory_limit: self.mebibytes << 20, control, ..default() }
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
