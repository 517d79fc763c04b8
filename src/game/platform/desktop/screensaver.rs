//! Keeps the screen on while the player uses the pad alone.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::platform::KeepScreenOn;

/// Long enough to think about a hard level, and short enough to let a forgotten screen sleep.
const AFTER_LAST_PRESS: Duration = Duration::from_secs(10 * 60);
/// The system is told at most this often.
const PAUSE: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pass_on);
}

/// The calls can block, and Windows ties them to one thread, so they get their own.
fn pass_on(_: On<KeepScreenOn>, mut sender: Local<Option<Sender<()>>>) {
    let sender = sender.get_or_insert_with(|| {
        let (sender, presses) = channel();
        thread::spawn(move || keep_on(&presses));
        sender
    });
    sender.send(()).ok();
}

fn keep_on(presses: &Receiver<()>) {
    while presses.recv().is_ok() {
        // It holds until it is dropped. Linux desktops without this service refuse it.
        let _inhibitor = keepawake::Builder::default()
            .display(true)
            .reason("Playing with a gamepad")
            .app_name("Sokoban")
            .app_reverse_domain("sokoban")
            .create();
        loop {
            #[cfg(target_os = "linux")]
            reset_x11_idle_time();
            thread::sleep(PAUSE);
            if presses.try_iter().count() == 0 && presses.recv_timeout(AFTER_LAST_PRESS).is_err() {
                break;
            }
        }
    }
}

/// For an X server's own blanking, and for the lockers that go by its idle time.
#[cfg(target_os = "linux")]
fn reset_x11_idle_time() {
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    if let Ok((server, _)) = x11rb::connect(None)
        && let Ok(request) = server.force_screen_saver(ScreenSaver::RESET)
    {
        request.check().ok();
    }
}
