//! Screen readers, through AccessKit. The game speaks through one live label.

use std::thread;
use std::time::Duration;

use accesskit::{Live, Node, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested};
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;

use super::sleep::Waker;
use crate::game::platform::{Clock, ScreenReader, Spoken};
use crate::game::states::FrameSystems;

/// How often to look whether a reader has come, and then whether it has asked for anything.
const LOOK_FOR_READER: Duration = Duration::from_secs(1);
const LOOK_FOR_REQUEST: Duration = Duration::from_millis(100);

pub(crate) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Voice"), Voice, AccessibilityNode(Node::new(Role::Label))));
    let is_unheard = not(resource_exists::<ScreenReader>);
    app.add_observer(speak)
        .add_systems(Update, notice_reader.run_if(is_unheard).in_set(FrameSystems::Gather))
        .add_systems(Update, wake_for_reader.run_if(resource_exists::<Waker>));
}

#[derive(Component)]
pub(crate) struct Voice;

fn notice_reader(
    requested: Res<AccessibilityRequested>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    if requested.get() {
        commands.insert_resource(ScreenReader);
        // The adapter may not be ready for the tree until the next frame.
        clock.stay_awake();
    }
}

/// Windows and Linux announce a name, and macOS a value. A label's value is both.
fn speak(spoken: On<Spoken>, mut voice: Single<&mut AccessibilityNode, With<Voice>>) {
    // Only a change is announced.
    let is_repeat = voice.value() == Some(&spoken.words);
    voice.set_value(format!("{}{}", spoken.words, if is_repeat { "\u{a0}" } else { "" }));
    voice.set_live(if spoken.is_answer { Live::Assertive } else { Live::Polite });
}

/// Bevy notes a reader's coming and its requests on another thread, and wakes nobody.
fn wake_for_reader(
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
    mut is_watching: Local<bool>,
) {
    let Some(requests) = handlers.values().next().cloned() else { return };
    if std::mem::replace(&mut *is_watching, true) {
        return;
    }
    let (requested, waker) = (requested.clone(), waker.clone());
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(LOOK_FOR_READER);
        }
        waker.wake();
        loop {
            thread::sleep(LOOK_FOR_REQUEST);
            if requests.lock().is_ok_and(|waiting| !waiting.is_empty()) {
                waker.wake();
            }
        }
    });
}
