//! A world is scenery, a tune and some sounds, in `assets/worlds/`. They load only when they are wanted.

use bevy::prelude::*;

use super::mipmaps;
use crate::game::platform::Clock;
use crate::store::packs::bundled;

/// That of a bundled pack's theme.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct WorldName(&'static str);

impl WorldName {
    pub(crate) fn of(name: &str) -> Option<Self> {
        bundled().iter().filter_map(|pack| pack.id().theme()).find(|known| *known == name).map(Self)
    }

    /// Its file with that ending.
    pub(crate) fn load<A: Asset>(self, ending: &str, server: &AssetServer) -> Handle<A> {
        server.load(format!("worlds/{}{ending}", self.0))
    }
}

/// A picture that the game can do without while it loads, or if that fails.
pub(crate) struct Illustration {
    handle: Handle<Image>,
    is_ready: bool,
}

impl Illustration {
    pub(crate) fn new(handle: Handle<Image>) -> Self {
        Self { handle, is_ready: false }
    }

    /// Ask in each frame until it is there.
    pub(crate) fn get(
        &mut self,
        server: &AssetServer,
        images: &mut Assets<Image>,
        clock: &mut Clock,
    ) -> Option<Handle<Image>> {
        if !self.is_ready
            && let Some(mut image) = images.get_mut(&self.handle)
        {
            if image.texture_descriptor.mip_level_count == 1 {
                mipmaps::add(&mut image);
            }
            self.is_ready = true;
        } else if server.load_state(&self.handle).is_loading()
            || (!self.is_ready && server.is_loaded(&self.handle))
        {
            clock.wait_for_loading();
        }
        self.is_ready.then(|| self.handle.clone())
    }
}

/// How the small things of a world move, when they stir.
#[derive(Clone, Copy, Default, serde::Deserialize)]
pub(crate) enum Life {
    #[default]
    Rising,
    Falling,
    Blowing,
    Rippling,
}
