//! Hears of changes to one file. Bevy's own watcher follows a whole tree, and a pack may lie
//! anywhere, such as at the top of the home folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::game::platform::{FileChanged, WatchFile};

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(watch).add_systems(PreUpdate, report);
}

#[derive(Resource)]
pub(crate) struct Watcher {
    watching: Option<RecommendedWatcher>,
    has_changed: Arc<AtomicBool>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Watcher {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { watching: None, has_changed: Arc::default(), wake: Arc::new(wake) }
    }

    fn start(&self, path: &Path) -> notify::Result<RecommendedWatcher> {
        let target = path.canonicalize()?;
        // Editors often save by renaming a new file over the old, so it is the folder that is watched.
        let (folder, depth) = match target.parent() {
            Some(parent) if target.is_file() => (parent.to_owned(), RecursiveMode::NonRecursive),
            _ => (target.clone(), RecursiveMode::Recursive),
        };
        let (has_changed, wake) = (self.has_changed.clone(), self.wake.clone());
        let is_ours = move |path: &PathBuf| {
            path.starts_with(&target) || *path == target.with_extension("sol")
        };
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                if event
                    .is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(&is_ours))
                {
                    has_changed.store(true, Ordering::Relaxed);
                    wake();
                }
            })?;
        watcher.watch(&folder, depth)?;
        Ok(watcher)
    }
}

fn watch(request: On<WatchFile>, mut watcher: ResMut<Watcher>) {
    watcher.watching = request.0.as_deref().and_then(|path| {
        let started = watcher.start(path);
        started.inspect_err(|error| warn!("{} will not reload: {error}", path.display())).ok()
    });
}

fn report(watcher: Res<Watcher>, mut changes: MessageWriter<FileChanged>) {
    if watcher.has_changed.swap(false, Ordering::Relaxed) {
        changes.write(FileChanged);
    }
}
