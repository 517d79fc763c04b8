//! Draws no frame unless one is needed. Keys and the mouse wake the loop by themselves; pads and
//! timers each need a thread to do it.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};
use gilrs::{EventType, GilrsBuilder};

use crate::game::platform::{Clock, window};

/// On Windows each listener polls the pads by itself, every 8 ms, so Bevy's may be behind ours.
const SECOND_WAKE: Duration = Duration::from_millis(20);

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    watch_pads(waker.clone());

    app.insert_resource(window::sleep_until_woken())
        .insert_resource(Alarm(start_alarm(waker)))
        .add_systems(Last, plan_next_frame);
}

/// Lets any thread ask for a frame.
#[derive(Resource, Clone)]
pub(super) struct Waker(EventLoopProxy<WinitUserEvent>);

impl Waker {
    pub(crate) fn new(app: &App) -> Self {
        Self((**app.world().resource::<EventLoopProxyWrapper>()).clone())
    }

    pub(crate) fn wake(&self) {
        self.0.send_event(WinitUserEvent::WakeUp).ok();
    }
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

fn start_alarm(waker: Waker) -> Sender<Option<Duration>> {
    let (sender, settings) = channel::<Option<Duration>>();
    thread::spawn(move || {
        let mut wait = None;
        loop {
            wait = match settings.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                Ok(wait) => wait,
                Err(RecvTimeoutError::Timeout) => {
                    waker.wake();
                    None
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    sender
}

/// Bevy polls its pads only during a frame, so a second listener blocks on them.
fn watch_pads(waker: Waker) {
    thread::spawn(move || {
        let Ok(mut pads) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
        let mut owes_wake = false;
        loop {
            match pads.next_event_blocking(owes_wake.then_some(SECOND_WAKE)) {
                Some(found) if found.event == EventType::Dropped => continue,
                Some(_) => owes_wake = true,
                None if owes_wake => owes_wake = false,
                None => continue,
            }
            waker.wake();
        }
    });
}
