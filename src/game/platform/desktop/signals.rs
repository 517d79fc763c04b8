//! Ctrl+C, SIGTERM and a closed terminal end the game as Quit does, with a last save.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use super::sleep::Waker;

static IS_SIGNALLED: AtomicBool = AtomicBool::new(false);
/// What a shell reports for a program that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let handled = ctrlc::set_handler(move || {
        // A second signal does not wait for the save, in case that is what hangs.
        if IS_SIGNALLED.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED);
        }
        waker.wake();
    });
    if let Err(error) = handled {
        warn!("a signal will end the game without a last save: {error}");
    }
    app.add_systems(Update, exit.run_if(|| IS_SIGNALLED.load(Ordering::Relaxed)));
}

fn exit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
