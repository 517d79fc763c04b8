//! What a desktop does to a window, and what the game asks of it.

use std::path::Path;

use bevy::prelude::*;
use bevy::window::{
    Monitor, OnMonitor, PrimaryMonitor, WindowCloseRequested, WindowFocused, WindowMode,
    WindowOccluded, WindowResized,
};

use super::Headless;
use super::platform::{PrivateClipboard, TimesKeptOn};

impl Headless {
    /// Clicks the window's close button.
    pub fn close_window(&mut self) {
        let window = self.window();
        self.send(WindowCloseRequested { window });
        self.frame();
    }

    /// Closes the window, and checks that the game ends.
    pub fn quit(mut self) {
        self.close_window();
        assert!(self.has_exited(), "closing the window did not end the game");
    }

    /// Whether the game asked to end in the last frame or two.
    pub fn has_exited(&self) -> bool {
        self.app.should_exit().is_some()
    }

    /// Gives the window the focus, or takes it away.
    pub fn set_focus(&mut self, focused: bool) {
        let window = self.window();
        self.send(WindowFocused { window, focused });
    }

    /// Minimises the window, or brings it back.
    pub fn set_hidden(&mut self, occluded: bool) {
        let window = self.window();
        self.send(WindowOccluded { window, occluded });
    }

    /// In physical pixels.
    pub fn resize(&mut self, width: u32, height: u32, scale_factor: f32) {
        let entity = self.window();
        let mut window = self.app.world_mut().get_mut::<Window>(entity).expect("a window");
        window.resolution.set_scale_factor(scale_factor);
        window.resolution.set_physical_resolution(width, height);
        let resized =
            WindowResized { window: entity, width: window.width(), height: window.height() };
        self.send(resized);
        self.settle();
    }

    /// Reports a monitor of that many physical pixels, with the window on it.
    pub fn plug_monitor(&mut self, physical_width: u32, physical_height: u32, scale_factor: f64) {
        let monitor = Monitor {
            name: None,
            physical_width,
            physical_height,
            physical_position: IVec2::ZERO,
            refresh_rate_millihertz: None,
            scale_factor,
            video_modes: Vec::new(),
        };
        let (window, world) = (self.window(), self.app.world_mut());
        let monitor = world.spawn((monitor, PrimaryMonitor)).id();
        world.entity_mut(window).insert(OnMonitor(monitor));
        self.settle();
    }

    /// Despawns the monitor, as Bevy does when it goes.
    pub fn unplug_monitor(&mut self) {
        let world = self.app.world_mut();
        let monitor =
            world.query_filtered::<Entity, With<Monitor>>().single(world).expect("one monitor");
        world.despawn(monitor);
        self.settle();
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, path: &Path) {
        self.drop_files(&[path]);
    }

    /// Drops several files together.
    pub fn drop_files(&mut self, paths: &[&Path]) {
        let window = self.window();
        for &path in paths {
            self.send(FileDragAndDrop::DroppedFile { window, path_buf: path.into() });
        }
        self.settle();
    }

    /// Sets the local date, as `YYYY-MM-DD`.
    pub fn set_date(&mut self, date: &str) {
        let day = date.parse().expect("a date");
        self.app.insert_resource(crate::game::platform::Today(Box::new(move || day)));
    }

    /// Puts text on the clipboard.
    pub fn set_clipboard(&mut self, text: &str) {
        self.app.world_mut().resource_mut::<PrivateClipboard>().0 = text.to_owned();
    }

    /// What the clipboard holds.
    pub fn clipboard(&self) -> &str {
        &self.app.world().resource::<PrivateClipboard>().0
    }

    /// How often the game has told the system that the player is there.
    pub fn times_kept_on(&self) -> usize {
        self.app.world().resource::<TimesKeptOn>().0
    }

    /// The window's title.
    pub fn title(&self) -> String {
        self.the_window().title.clone()
    }

    /// Whether the window fills the screen.
    pub fn is_full_screen(&self) -> bool {
        self.the_window().mode != WindowMode::Windowed
    }

    /// In logical pixels.
    pub fn window_size(&self) -> (f32, f32) {
        self.the_window().size().into()
    }

    pub(super) fn the_window(&self) -> &Window {
        let world = self.app.world();
        world.try_query::<&Window>().expect("windows").single(world).expect("one window")
    }
}
