//! Bevy panics where there is no display or no GPU. A player gets advice instead.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use thiserror::Error;

/// By this frame the window, the GPU and its surface have all been set up.
const STARTED_BY_FRAME: u32 = 3;

/// Why the game could not run.
#[derive(Clone, Debug, Error)]
pub(crate) enum GameError {
    /// Neither X11 nor Wayland answers.
    #[error(
        "cannot open a window: there is no display. Run it from a desktop, or set DISPLAY or WAYLAND_DISPLAY. The subcommands need neither (see --help)"
    )]
    NoDisplay,
    /// No driver can draw.
    #[error(
        "no usable GPU. Install a driver for Vulkan, Metal or DirectX 12 (on Debian or Ubuntu: apt install mesa-vulkan-drivers)"
    )]
    NoGpu,
    /// A library that windows need is not installed.
    #[error(
        "cannot open a window: a system library is missing (on Debian or Ubuntu: apt install libxkbcommon-x11-0 libxcursor1 libxi6)"
    )]
    MissingLibrary,
    /// It stopped for a cause that it has logged.
    #[error("the game had to stop")]
    Stopped,
}

impl GameError {
    fn of_panic(message: &str) -> Option<Self> {
        let mentions = |words: &[&str]| words.iter().any(|word| message.contains(word));
        if mentions(&["could not be loaded", "LibraryOpenError"]) {
            Some(Self::MissingLibrary)
        } else if mentions(&["Failed to build event loop"]) {
            Some(Self::NoDisplay)
        } else {
            mentions(&[
                "Unable to find a GPU",
                "wgpu surface",
                "RequestDeviceError",
                "formats for surface",
            ])
            .then_some(Self::NoGpu)
        }
    }
}

/// Builds the app and runs it. Once it has started, a panic is left as it is.
pub(crate) fn run(build: impl FnOnce() -> App) -> Result<(), GameError> {
    static HAS_STARTED: AtomicBool = AtomicBool::new(false);
    static CAUSE: OnceLock<GameError> = OnceLock::new();
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        match info.payload_as_str().and_then(GameError::of_panic) {
            Some(error) if !HAS_STARTED.load(Ordering::Relaxed) => _ = CAUSE.set(error),
            _ => usual(info),
        }
    }));
    let note_start = |frame: Res<FrameCount>| {
        HAS_STARTED.store(frame.0 >= STARTED_BY_FRAME, Ordering::Relaxed);
    };
    match panic::catch_unwind(AssertUnwindSafe(|| build().add_systems(First, note_start).run())) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err(GameError::Stopped),
        Err(payload) => Err(CAUSE.get().cloned().unwrap_or_else(|| panic::resume_unwind(payload))),
    }
}
