//! Draws no frame unless one is needed. Keys and the mouse wake the loop by themselves; pads,
//! timers and background work each need a thread to do it.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use gilrs::{Event, EventType, GilrsBuilder};

use crate::game::background::Background;
use crate::game::clock::Clock;

pub(super) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or(());
    app.world().resource::<Background>().mailbox().wake_with(wake.clone());
    watch_pads(wake.clone());

    // Device events are left out: they fire for every mouse movement anywhere on the screen.
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(600));
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .insert_resource(Alarm(start_alarm(wake)))
        .add_systems(Last, plan_next_frame);
}

#[derive(Resource)]
struct Alarm(Sender<Option<Duration>>);

fn plan_next_frame(clock: Res<Clock>, alarm: Res<Alarm>, mut redraw: MessageWriter<RequestRedraw>) {
    let sleep = clock.sleep();
    if sleep == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
    }
    alarm.0.send(sleep.filter(|sleep| !sleep.is_zero())).ok();
}

fn start_alarm(wake: impl Fn() + Send + 'static) -> Sender<Option<Duration>> {
    let (sender, settings) = channel::<Option<Duration>>();
    thread::spawn(move || {
        let mut wait = None;
        loop {
            wait = match settings.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                Ok(wait) => wait,
                Err(RecvTimeoutError::Timeout) => {
                    wake();
                    None
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    sender
}

/// Bevy polls its pads only during a frame, so a second listener blocks on them.
fn watch_pads(wake: impl Fn() + Send + 'static) {
    thread::spawn(move || {
        let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            if let Some(Event { event, .. }) = pads.next_event_blocking(None)
                && event != EventType::Dropped
            {
                wake();
            }
        }
    });
}
