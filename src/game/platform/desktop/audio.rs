//! Plays `AudioPlayer` entities, as Bevy's `AudioPlugin` does, but opens the sound device again
//! when it has gone. Unplugged headphones would otherwise end the sound for good.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::audio::{Decodable, PlaybackMode};
use bevy::prelude::*;
use rodio::cpal::traits::HostTrait;
use rodio::cpal::{self, StreamError};
use rodio::source::ChannelVolume;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player, Source};

use super::sleep::Waker;
use crate::game::platform::{Clock, FADE, FadingOut, Job, JobName, Pan};
use crate::text::tr;

const RETRY_AFTER: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Output>()
        .add_observer(take_device)
        .add_systems(PostUpdate, (open_device, play, follow_settings, fade_out).chain());
}

#[derive(Resource)]
enum Output {
    /// To be opened in the first frame after this time.
    Wanted(Duration),
    Opening {
        was_open: bool,
    },
    Open(Device),
    /// There was no device at the start. Asking again and again would fill the terminal.
    Absent,
}

impl Default for Output {
    fn default() -> Self {
        Self::Wanted(Duration::ZERO)
    }
}

struct Device {
    sink: MixerDeviceSink,
    is_lost: Arc<AtomicBool>,
}

#[derive(Event)]
struct DeviceOpened(Option<Device>);

fn open_device(
    mut output: ResMut<Output>,
    playing: Query<(Entity, &PlaybackSettings), With<AudioSink>>,
    waker: Res<Waker>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let was_open = match &*output {
        Output::Open(device) if device.is_lost.load(Ordering::Relaxed) => true,
        Output::Wanted(due) if clock.now() >= *due => !due.is_zero(),
        _ => return,
    };
    // Music starts again on the new device.
    for (entity, settings) in &playing {
        if matches!(settings.mode, PlaybackMode::Loop) {
            commands.entity(entity).remove::<AudioSink>();
        }
    }
    *output = Output::Opening { was_open };
    let waker = waker.clone();
    let work = move || DeviceOpened(first_that_opens(waker));
    commands.spawn((JobName(tr!("job-opening-the-sound-device")), Job::new(work)));
}

fn first_that_opens(waker: Waker) -> Option<Device> {
    let is_lost = Arc::new(AtomicBool::new(false));
    let flag = is_lost.clone();
    let on_error = move |error| {
        if !matches!(error, StreamError::BufferUnderrun) && !flag.swap(true, Ordering::Relaxed) {
            waker.wake();
        }
    };
    let open = |device| {
        let builder = DeviceSinkBuilder::from_device(device).ok()?;
        builder.with_error_callback(on_error.clone()).open_sink_or_fallback().ok()
    };
    let host = cpal::default_host();
    let any_other = || host.output_devices().ok()?.filter(is_real).find_map(open);
    let mut sink = host.default_output_device().and_then(open).or_else(any_other)?;
    sink.log_on_drop(false);
    Some(Device { sink, is_lost })
}

/// ALSA always lists a device that discards the sound, as fast as a core can make it.
fn is_real(device: &cpal::Device) -> bool {
    use cpal::traits::DeviceTrait;
    device.description().is_ok_and(|about| about.driver() != Some("null"))
}

fn take_device(mut opened: On<DeviceOpened>, mut output: ResMut<Output>, clock: Res<Clock>) {
    *output = match (opened.0.take(), &*output) {
        (Some(device), _) => Output::Open(device),
        (None, Output::Opening { was_open: true }) => Output::Wanted(clock.now() + RETRY_AFTER),
        (None, _) => Output::Absent,
    };
}

fn play(
    waiting: Query<(Entity, &AudioPlayer, &PlaybackSettings, Option<&Pan>), Without<AudioSink>>,
    output: Res<Output>,
    sources: Res<Assets<AudioSource>>,
    mut commands: Commands,
) {
    let Output::Open(device) = &*output else { return };
    for (entity, AudioPlayer(handle), settings, pan) in &waiting {
        let Some(source) = sources.get(handle) else { continue };
        let player = Player::connect_new(device.sink.mixer());
        player.set_volume(settings.volume.to_linear());
        player.set_speed(settings.speed);
        if settings.paused {
            player.pause();
        }
        match settings.mode {
            PlaybackMode::Loop => {
                let is_ending = Arc::new(AtomicBool::new(false));
                player.append(faded(source.decoder().repeat_infinite(), is_ending.clone()));
                commands.entity(entity).try_insert(Fader(is_ending));
            }
            _ if let Some(Pan(side)) = pan => {
                // The squares of the two add up to one, so that it is as loud anywhere.
                let angle = (side + 1.0) * std::f32::consts::FRAC_PI_4;
                player.append(ChannelVolume::new(source.decoder(), vec![angle.cos(), angle.sin()]));
            }
            _ => player.append(source.decoder()),
        }
        commands.entity(entity).try_insert(AudioSink::new(player));
    }
}

fn follow_settings(
    mut playing: Query<(&PlaybackSettings, &mut AudioSink), Changed<PlaybackSettings>>,
) {
    for (settings, mut sink) in &mut playing {
        sink.set_volume(settings.volume);
        if settings.paused { sink.pause() } else { sink.play() }
    }
}

/// Tells the sound's own thread to fade it out.
#[derive(Component)]
struct Fader(Arc<AtomicBool>);

/// The squares of the two gains add up to one, so that a change of tune has no dip.
fn faded(source: impl Source, is_ending: Arc<AtomicBool>) -> impl Source {
    const STEP: Duration = Duration::from_millis(2);
    let mut share = 0.0_f32;
    source.amplify(0.0).periodic_access(STEP, move |source| {
        let towards = if is_ending.load(Ordering::Relaxed) { -1.0 } else { 1.0 };
        share = (share + towards * STEP.div_duration_f32(FADE)).clamp(0.0, 1.0);
        source.set_factor((share * std::f32::consts::FRAC_PI_2).sin());
    })
}

fn fade_out(faders: Query<&Fader, With<FadingOut>>) {
    for Fader(is_ending) in &faders {
        is_ending.store(true, Ordering::Relaxed);
    }
}
