//! The whole game without a window, for tests and benchmarks.
//!
//! `keys`, `pad`, `mouse`, `touch` and `desktop` send the messages that a real system would. `probes` and
//! `texts` read back what a player would see. None exposes a Bevy type, so the tests need none.

mod desktop;
mod keys;
mod mouse;
mod pad;
mod platform;
mod probes;
mod texts;
mod touch;
mod words;

use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

pub use texts::Area;

use super::help::TimeFactor;
use super::language::Language;
use super::packs::LaunchTarget;
use super::platform::{
    Abilities, Clock, HoldsInput, Job, JobName, Seeds, SiteAccess, SystemLanguages, Workers,
};
use crate::formats::Source;
use crate::letslogic::Address;
use crate::store::Folders;
use crate::store::packs::{Launch, PackId};
use crate::text::verbatim;
use platform::HeldSearches;

/// A Tuesday.
const FIRST_DATE: &str = "2027-03-02";
const FRAME: Duration = Duration::from_millis(20);
/// Only a game that has hung takes this long to load anything.
const PATIENCE: Duration = Duration::from_secs(300);
/// With its time limits multiplied by this, a search ends by its work, however busy the machine.
const NO_HURRY: u32 = 100;

/// Time passes only as frames are run, at 50 a second.
pub struct Headless {
    app: App,
    pad: Option<Entity>,
    /// Whether settling includes the searches of the solver and the generator.
    pub waits_for_solver: bool,
}

/// How a [`Headless`] game starts.
#[derive(Clone, Default)]
pub struct Setup {
    /// As in `sokoban PATH`.
    pub pack: Option<PathBuf>,
    /// As in `sokoban edit`, with the level of [`Self::pack`] counted from 1.
    pub edits: Option<usize>,
    /// Of endless mode's first level.
    pub seed: u32,
    /// As if [`Headless::hold_searches`] came first.
    pub holds_searches: bool,
    /// Multiplies the time limits that searches have for a player. By default they have no hurry.
    pub time_factor: Option<u32>,
    /// It can do what macOS can.
    pub is_mac: bool,
    /// It can do what Wayland can.
    pub is_wayland: bool,
    /// It does not wait for anything to load.
    pub returns_at_once: bool,
    /// The system's languages, as tags.
    pub languages: Vec<&'static str>,
    /// The address of a mock of LetsLogic. Without one, no request can be made.
    pub letslogic: Option<String>,
}

impl Headless {
    /// As `sokoban` does, with `home` as the player's home folder.
    pub fn start(home: &Path) -> Self {
        Self::with(home, Setup::default())
    }

    /// As `sokoban PATH` does.
    pub fn open(home: &Path, path: &Path) -> Self {
        Self::with(home, Setup { pack: Some(path.into()), ..default() })
    }

    /// Returns once the first screen is there.
    pub fn with(home: &Path, setup: Setup) -> Self {
        let Setup {
            pack,
            edits,
            seed,
            holds_searches,
            time_factor,
            is_mac,
            is_wayland,
            returns_at_once,
            languages,
            letslogic,
        } = setup;
        let launch = pack.map(|path| Launch {
            id: PackId::Path(path.clone()),
            source: Source::Path(path),
            level: None,
        });
        let target = match edits {
            Some(number) => {
                Some(LaunchTarget::Editor(launch.map(|Launch { id, source, .. }| {
                    (id, Box::new(source.read().expect("a pack")), number - 1)
                })))
            }
            None => launch.map(LaunchTarget::Pack),
        };
        let mut app = super::build(platform::plugin, Folders::under(home), target);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(Seeds(seed.to_string().parse().expect("a seed")))
            .insert_resource(SiteAccess {
                address: Address::new(Some(letslogic.as_deref().unwrap_or("nowhere"))),
                key: None,
            })
            .insert_resource(SystemLanguages(languages.into_iter().map(str::to_owned).collect()))
            .insert_resource(TimeFactor(time_factor.unwrap_or(NO_HURRY)))
            .insert_resource(Abilities {
                rumble: !is_mac,
                file_drop: !is_wayland,
                has_mac_keyboard: is_mac,
                ..default()
            });
        app.finish();
        app.cleanup();
        let mut game = Self { app, pad: None, waits_for_solver: true };
        game.set_date(FIRST_DATE);
        if holds_searches {
            game.hold_searches();
        }
        if !returns_at_once {
            game.settle();
        }
        game
    }

    /// Runs one frame.
    pub fn frame(&mut self) {
        self.app.update();
    }

    /// Runs one frame that comes that late, as on a busy machine.
    pub fn stall(&mut self, milliseconds: u64) {
        let late = Duration::from_millis(milliseconds);
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(late));
        self.frame();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Runs that long a stretch of frames.
    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds.div_ceil(FRAME.as_millis() as u64) {
            self.frame();
        }
    }

    /// Like [`Self::wait`], for a scene that stands still while its pictures load. On a busy machine,
    /// that would otherwise take some of the time.
    pub fn watch(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds.div_ceil(FRAME.as_millis() as u64) {
            self.settle();
        }
    }

    /// Runs a frame, and then more for as long as anything is loading. Those take no game time.
    pub fn settle(&mut self) {
        let began = Instant::now();
        self.frame();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        while self.is_busy() {
            assert!(began.elapsed() < PATIENCE, "the game never finished loading");
            thread::sleep(Duration::from_micros(200));
            self.frame();
        }
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    fn is_busy(&mut self) -> bool {
        let awaits_searches =
            self.waits_for_solver && self.held().lock().expect("the held searches").is_none();
        let world = self.app.world_mut();
        let mut busy = world.query_filtered::<Option<&Job>, Or<(With<Job>, With<HoldsInput>)>>();
        world.resource::<Clock>().is_unfinished()
            || busy.iter(world).any(|job| awaits_searches || !job.is_some_and(|job| job.is_search))
    }

    fn held(&self) -> &HeldSearches {
        self.app.world().resource()
    }

    /// From now on a search neither begins nor ends, as on a machine that is very slow.
    pub fn hold_searches(&mut self) {
        self.held().lock().expect("the held searches").get_or_insert_default();
    }

    /// Runs the held searches to their ends, the cancelled ones too, and holds no more.
    pub fn release_searches(&mut self) {
        let held = self.held().lock().expect("the held searches").take();
        for work in held.unwrap_or_default() {
            work.run();
        }
        self.settle();
    }

    /// Ends the held searches with no answer, as a panic would.
    pub fn fail_searches(&mut self) {
        self.held().lock().expect("the held searches").take();
        self.settle();
    }

    /// The names of the searches that the game is waiting for.
    pub fn searches(&mut self) -> Vec<String> {
        self.job_names(|job| job.is_search)
    }

    /// From now on no job ends, as on a disk that has stopped. Only [`Self::wait`] then returns.
    pub fn stop_the_disk(&mut self) {
        self.app.insert_resource(Workers(Box::new(std::mem::forget)));
    }

    /// The names of the jobs that are under way, searches aside.
    pub fn jobs(&mut self) -> Vec<String> {
        self.job_names(|job| !job.is_search)
    }

    fn job_names(&mut self, is_wanted: fn(&Job) -> bool) -> Vec<String> {
        let world = self.app.world_mut();
        let mut jobs = world.query::<(&JobName, &Job)>();
        let wanted = jobs.iter(world).filter(|(_, job)| is_wanted(job));
        wanted.map(|(name, _)| world.resource::<Language>().say(&name.0)).collect()
    }

    /// Starts a job that holds input back, and that panics.
    pub fn start_faulty_job(&mut self) {
        #[derive(Event)]
        struct Never;
        let work = || -> Never { panic!("this job is meant to panic") };
        self.app.world_mut().spawn((JobName(verbatim("A faulty job")), HoldsInput, Job::new(work)));
    }

    fn window(&mut self) -> Entity {
        let world = self.app.world_mut();
        world.query_filtered::<Entity, With<Window>>().single(world).expect("one window")
    }

    fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }
}

fn state(is_down: bool) -> ButtonState {
    if is_down { ButtonState::Pressed } else { ButtonState::Released }
}
