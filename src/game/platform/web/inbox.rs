//! News from the page, and the sleep that it wakes the game from.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::game::platform::{Clock, window};

#[wasm_bindgen(raw_module = "./inbox.js")]
extern "C" {
    #[wasm_bindgen(js_name = setWaker)]
    fn set_waker(waker: JsValue);
    #[wasm_bindgen(js_name = wakeAfter)]
    fn wake_after(milliseconds: Option<f64>);
    #[wasm_bindgen(js_name = takeNews)]
    fn take_news() -> Vec<String>;
}

pub(super) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let wake = move || _ = proxy.send_event(WinitUserEvent::WakeUp);
    set_waker(Closure::<dyn Fn()>::new(wake).into_js_value());
    app.insert_resource(window::sleep_until_woken())
        .add_systems(First, deliver)
        .add_systems(Last, plan_next_frame);
}

/// What `post` in `web/inbox.js` sends, as JSON.
#[derive(Event, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum News {
    Pasted(String),
    /// Its bytes wait in `web/files.js`.
    File {
        name: String,
    },
    Link(String),
    Refused(Refusal),
    Copied,
    /// Its bytes wait in `web/glyphs.js`.
    Font,
    /// The page's button for a screen reader was pressed.
    ScreenReader,
    /// All that the page's text field holds.
    Typed(String),
    FullScreen(bool),
    Back,
    /// Another tab has written to the storage.
    Changed,
    /// Why writes fail, until they go through again.
    Storage(Option<StorageFault>),
    Keys(Vec<(String, char)>),
    /// There is no answer if the worker failed.
    Searched {
        id: u32,
        answer: Option<String>,
    },
    PadConnected {
        pad: u32,
        name: String,
        vendor: Option<u16>,
    },
    PadLost {
        pad: u32,
    },
    PadButton {
        pad: u32,
        button: usize,
        value: f32,
    },
    PadAxis {
        pad: u32,
        axis: usize,
        value: f32,
    },
}

/// What the browser would not do.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Refusal {
    LargeFile {
        name: String,
        limit: u32,
    },
    UnreadableFile(String),
    Picker,
    Paste,
    /// A tab with that address.
    Tab(String),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum StorageFault {
    Full,
    Forbidden,
}

fn deliver(mut commands: Commands) {
    for json in take_news() {
        match serde_json::from_str::<News>(&json) {
            Ok(news) => commands.trigger(news),
            Err(error) => error!("news from the page cannot be read: {error}"),
        }
    }
}

fn plan_next_frame(clock: Res<Clock>, mut redraw: MessageWriter<RequestRedraw>) {
    let sleep = clock.sleep();
    if sleep == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
    }
    wake_after(sleep.filter(|sleep| !sleep.is_zero()).map(|sleep| sleep.as_secs_f64() * 1000.0));
}
