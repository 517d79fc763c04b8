//! A touch screen. Points are in logical pixels.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::Headless;

impl Headless {
    /// Puts a finger down. Like the next two, it runs no frame.
    pub fn finger_down(&mut self, finger: u64, point: (f32, f32)) {
        self.touch(finger, TouchPhase::Started, point);
    }

    /// Moves a finger that is down.
    pub fn finger_to(&mut self, finger: u64, point: (f32, f32)) {
        self.touch(finger, TouchPhase::Moved, point);
    }

    /// Lifts it there.
    pub fn finger_up(&mut self, finger: u64, point: (f32, f32)) {
        self.touch(finger, TouchPhase::Ended, point);
    }

    /// Touches one point, and lifts at another, within one frame.
    pub fn swipe(&mut self, from: (f32, f32), to: (f32, f32)) {
        self.finger_down(0, from);
        self.finger_to(0, to);
        self.finger_up(0, to);
        self.settle();
    }

    /// Taps the text that reads exactly so.
    pub fn tap(&mut self, text: &str) {
        self.wait(300);
        let middle = self.text_area(text).at(0.5, 0.5);
        self.swipe(middle, middle);
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, point: (f32, f32)) {
        let window = self.window();
        self.send(TouchInput { phase, position: point.into(), window, force: None, id });
    }
}
