//! The whole game without a window, for tests and benchmarks.
//!
//! `devices` sends the messages that real devices would, and `probes` and `texts` read back what
//! a player would see. None exposes a Bevy type, so the tests need none.

mod devices;
mod probes;
mod texts;

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::audio::{AudioLoader, AudioPlugin};
use bevy::gilrs::GilrsPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;

use super::assets::ThemeChoice;
use super::background::Background;
use super::packs::Shelf;
use super::play::Pasteboard;
use super::search::Searches;
use super::{platform, schedule};
use crate::formats::Source;
use crate::store::Folders;
use crate::store::packs::{Launch, PackId};

const FRAME: Duration = Duration::from_millis(20);
/// Only a game that has hung takes this long to load anything.
const PATIENCE: Duration = Duration::from_secs(120);

/// Time passes only as frames are run, at 50 a second.
pub struct Headless {
    app: App,
    pad: Option<Entity>,
    /// Whether settling includes the searches of the solver and the generator.
    pub waits_for_solver: bool,
}

impl Headless {
    /// As `sokoban` does, with `home` as the player's home folder.
    pub fn start(home: &Path) -> Self {
        Self::new(home, None)
    }

    /// As `sokoban PATH` does.
    pub fn open(home: &Path, path: &Path) -> Self {
        Self::new(
            home,
            Some(Launch {
                id: PackId::Path(path.into()),
                source: Source::Path(path.into()),
                level: None,
            }),
        )
    }

    fn new(home: &Path, launch: Option<Launch>) -> Self {
        let mut app = super::build(add_engine, Folders::under(home), launch);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .init_resource::<Pasteboard>();
        app.finish();
        app.cleanup();
        let mut game = Self { app, pad: None, waits_for_solver: true };
        game.settle();
        game
    }

    pub fn frame(&mut self) {
        self.app.update();
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds.div_ceil(FRAME.as_millis() as u64) {
            self.frame();
        }
    }

    /// Runs a frame, and then more for as long as anything is loading. Those take no game time.
    pub fn settle(&mut self) {
        let waits_for_solver = self.waits_for_solver;
        let is_loading = |world: &World| {
            !schedule::is_ready(world)
                || world.resource::<ThemeChoice>().is_loading()
                || world.resource::<Background>().is_busy()
                || world.resource::<Shelf>().is_loading()
                || (waits_for_solver && world.resource::<Searches>().is_busy())
        };
        let began = Instant::now();
        self.frame();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        while is_loading(self.app.world()) {
            assert!(began.elapsed() < PATIENCE, "the game never finished loading");
            std::thread::sleep(Duration::from_millis(1));
            self.frame();
        }
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Closes the window, and returns once the game has asked to exit.
    pub fn quit(mut self) {
        let window = self.window();
        self.app.world_mut().write_message(bevy::window::WindowCloseRequested { window });
        for _ in 0..3 {
            if self.app.should_exit().is_none() {
                self.frame();
            }
        }
        assert!(self.app.should_exit().is_some(), "closing the window did not end the game");
    }

    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).expect("one window")
    }
}

fn add_engine(app: &mut App) {
    let no_gpu = RenderPlugin {
        render_creation: WgpuSettings { backends: None, ..default() }.into(),
        ..default()
    };
    let plugins = platform::common_plugins()
        .set(no_gpu)
        .disable::<WinitPlugin>()
        .disable::<GilrsPlugin>()
        .disable::<AudioPlugin>();
    app.add_plugins(plugins.disable::<LogPlugin>())
        .init_asset::<AudioSource>()
        .init_asset_loader::<AudioLoader>();
}
