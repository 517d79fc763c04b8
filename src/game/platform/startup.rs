//! Bevy panics where there is no display or no GPU. A player gets advice instead.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex};

use thiserror::Error;

#[derive(Clone, Debug, Error)]
pub enum GameError {
    #[error(
        "cannot open a window: there is no display. Run it from a desktop, or set DISPLAY or WAYLAND_DISPLAY. The subcommands need neither (see --help)"
    )]
    NoDisplay,
    #[error(
        "no usable GPU. Install a driver for Vulkan, Metal or DirectX 12 (on Debian or Ubuntu: apt install mesa-vulkan-drivers)"
    )]
    NoGpu,
    #[error(
        "cannot open a window: a system library is missing (on Debian or Ubuntu: apt install libxkbcommon-x11-0 libxcursor1 libxi6)"
    )]
    MissingLibrary,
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

/// Runs the engine. Panics of any other kind are left as they are.
pub(super) fn guarded<T>(start: impl FnOnce() -> T) -> Result<T, GameError> {
    let cause = Arc::new(Mutex::new(None));
    let (usual, noted) = (panic::take_hook(), cause.clone());
    panic::set_hook(Box::new(move |info| {
        match (info.payload_as_str().and_then(GameError::of_panic), noted.lock()) {
            (Some(error), Ok(mut noted)) => *noted = Some(error),
            _ => usual(info),
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(start)).map_err(|payload| {
        cause
            .lock()
            .ok()
            .and_then(|cause| cause.clone())
            .unwrap_or_else(|| panic::resume_unwind(payload))
    })
}
