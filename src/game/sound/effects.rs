//! Sound effects. They listen to the layers below, which know nothing of them.

use std::collections::HashMap;
use std::time::Duration;

use bevy::audio::Volume;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::{WorldInEarshot, amplitude};
use crate::game::board::{Animation, Cue, scatter};
use crate::game::input::AimCue;
use crate::game::platform::{Clock, Pan, ScreenReader};
use crate::game::play::{Grid, LevelSolved};
use crate::game::preferences::Preferences;
use crate::game::states::{FrameSystems, Mode, Screen};
use crate::game::ui::MenuCue;

/// One sound never starts again sooner than this, so a burst of moves is no louder than a walk.
const LEAST_GAP: Duration = Duration::from_millis(70);
/// Longer than any effect.
const LIFETIME: Duration = Duration::from_millis(2500);

pub(super) fn plugin(app: &mut App) {
    app.configure_loading_state(
        LoadingStateConfig::new(Screen::Loading).load_collection::<Recordings>(),
    )
    .add_systems(
        Update,
        load_world.run_if(resource_exists_and_changed::<WorldInEarshot>).in_set(FrameSystems::Draw),
    )
    .add_observer(play)
    .add_observer(play_from)
    .add_observer(follow_menus)
    .add_observer(follow_aim)
    .add_systems(Update, (follow_cues, sound_win, clear_away).in_set(FrameSystems::Draw));
}

#[derive(Event, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sound {
    Bump,
    Undo,
    MenuMove,
    Confirm,
    Step,
    Push,
    Stored,
    Win,
}

/// A sound from one side. Several may come together.
#[derive(Event)]
pub(super) struct SoundFrom {
    pub sound: Sound,
    pub pan: Pan,
    pub speed: f32,
}

/// The first of [`Sound`], which are the same in every world.
#[derive(AssetCollection, Resource)]
struct Recordings {
    #[asset(
        paths("sounds/bump.ogg", "sounds/undo.ogg", "sounds/menu.ogg", "sounds/confirm.ogg"),
        collection(typed)
    )]
    all: Vec<Handle<AudioSource>>,
}

/// The rest.
#[derive(Resource)]
struct WorldRecordings([Handle<AudioSource>; 4]);

fn load_world(world: Res<WorldInEarshot>, server: Res<AssetServer>, mut commands: Commands) {
    let endings = ["-step.ogg", "-push.ogg", "-stored.ogg", "-win.ogg"];
    commands.insert_resource(WorldRecordings(endings.map(|ending| world.0.load(ending, &server))));
}

/// When it is despawned. With no audio device a sound never finishes, so it cannot wait for that.
#[derive(Component)]
struct Voice(Duration);

/// The man on the title screen works in silence.
fn is_heard(screen: Screen, mode: Mode) -> bool {
    screen != Screen::Title || mode != Mode::Scene
}

fn follow_cues(
    mut cues: MessageReader<Cue>,
    screen: Res<State<Screen>>,
    mode: Res<State<Mode>>,
    reader: Option<Res<ScreenReader>>,
    mut commands: Commands,
) {
    if !is_heard(**screen, **mode) {
        return cues.clear();
    }
    for cue in cues.read() {
        commands.trigger(match cue {
            Cue::Began(stride) if stride.is_undo => Sound::Undo,
            Cue::Began(stride) if stride.pushed.is_some() => Sound::Push,
            Cue::Began(_) => Sound::Step,
            Cue::Stored(_) => Sound::Stored,
            // Its echo comes from the side of what is in the way.
            Cue::Bumped | Cue::Strained(_) if reader.is_some() => continue,
            Cue::Bumped | Cue::Strained(_) => Sound::Bump,
            Cue::Jumped => Sound::Undo,
            Cue::NewBoard => Sound::MenuMove,
            Cue::Cheered => continue,
        });
    }
}

/// The fanfare waits for the last crate to land.
fn sound_win(
    mut wins: MessageReader<LevelSolved>,
    mut is_due: Local<bool>,
    grid: If<Res<Grid>>,
    animation: Res<Animation>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    *is_due |= wins.read().filter(|win| is_heard(**screen, win.mode)).count() > 0;
    *is_due &= grid.is_solved();
    if *is_due && !animation.is_moving() {
        *is_due = false;
        commands.trigger(Sound::Win);
    }
}

fn follow_menus(cue: On<MenuCue>, mut commands: Commands) {
    commands.trigger(match *cue {
        MenuCue::Moved => Sound::MenuMove,
        MenuCue::Confirmed => Sound::Confirm,
        MenuCue::Celebrated => Sound::Win,
    });
}

fn follow_aim(cue: On<AimCue>, mut commands: Commands) {
    commands.trigger(match *cue {
        AimCue::Picked => Sound::MenuMove,
        AimCue::NoWay => Sound::Bump,
    });
}

#[derive(SystemParam)]
struct Voices<'w> {
    recordings: Option<Res<'w, Recordings>>,
    of_world: Option<Res<'w, WorldRecordings>>,
    server: Res<'w, AssetServer>,
    preferences: Res<'w, Preferences>,
    clock: Res<'w, Clock>,
}

impl Voices<'_> {
    /// `None` if it would be silent. One that is still being downloaded would sound too late.
    fn of(&self, sound: Sound, speed: f32) -> Option<impl Bundle> {
        let volume = amplitude(&self.preferences, self.preferences.effects_volume_percent);
        let of_world = self.of_world.iter().flat_map(|more| &more.0);
        let recording = self.recordings.as_ref()?.all.iter().chain(of_world).nth(sound as usize)?;
        let settings = PlaybackSettings::ONCE.with_volume(Volume::Linear(volume)).with_speed(speed);
        (volume > 0.0 && self.server.is_loaded(recording))
            .then(|| (AudioPlayer(recording.clone()), settings, Voice(self.clock.now() + LIFETIME)))
    }
}

fn play(
    sound: On<Sound>,
    mut started: Local<HashMap<Sound, Duration>>,
    voices: Voices,
    mut commands: Commands,
) {
    let (sound, now) = (*sound, voices.clock.now());
    let gap = started.get(&sound).map_or(Duration::MAX, |&last| now - last);
    let least =
        if matches!(sound, Sound::Stored | Sound::Confirm) { LEAST_GAP * 2 } else { LEAST_GAP };
    // Noises vary in pitch, since each is heard thousands of times. Notes stay in tune with the music.
    let luck = scatter(now.subsec_micros());
    let speed = match sound {
        Sound::Stored => [1.0, 1.0, 3.0 / 2.0, 3.0 / 4.0][(luck * 4.0) as usize],
        Sound::Confirm | Sound::Win => 1.0,
        _ => 0.92 + 0.16 * luck,
    };
    if gap >= least
        && let Some(voice) = voices.of(sound, speed)
    {
        started.insert(sound, now);
        commands.spawn(voice);
    }
}

fn play_from(from: On<SoundFrom>, voices: Voices, mut commands: Commands) {
    if let Some(voice) = voices.of(from.sound, from.speed) {
        commands.spawn((voice, from.pan));
    }
}

fn clear_away(voices: Query<(Entity, &Voice)>, clock: Res<Clock>, mut commands: Commands) {
    for (entity, _) in voices.iter().filter(|(_, Voice(end))| clock.now() >= *end) {
        commands.entity(entity).despawn();
    }
}
