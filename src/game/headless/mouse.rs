//! The mouse. Points are in logical pixels.

use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Headless, state};
use crate::puzzle::Square;

impl Headless {
    /// Clicks the text that reads exactly so.
    pub fn click(&mut self, text: &str) {
        self.wait(300);
        let middle = self.text_area(text).at(0.5, 0.5);
        self.drag_between(middle, middle);
    }

    /// Presses on one square, and releases on another.
    pub fn drag(&mut self, from: Square, to: Square) {
        self.drag_between(self.point_of(from), self.point_of(to));
    }

    /// Presses at one point, and releases at another.
    pub fn drag_between(&mut self, from: (f32, f32), to: (f32, f32)) {
        for (point, is_down) in [(from, true), (to, false)] {
            self.move_mouse(point);
            self.left_button(is_down);
        }
    }

    /// Clicks at one point and moves on to another, all in one frame.
    pub fn click_in_passing(&mut self, at: (f32, f32), to: (f32, f32)) {
        let (window, button) = (self.window(), MouseButton::Left);
        let moved = |to: (f32, f32)| {
            WindowEvent::from(CursorMoved { window, position: to.into(), delta: None })
        };
        let pressed =
            |is_down| WindowEvent::from(MouseButtonInput { button, state: state(is_down), window });
        for event in [moved(at), pressed(true), pressed(false), moved(to)] {
            self.send(event);
        }
        self.wait(40);
    }

    /// Moves the pointer there.
    pub fn move_mouse(&mut self, point: (f32, f32)) {
        let window = self.window();
        self.send(WindowEvent::from(CursorMoved { window, position: point.into(), delta: None }));
        self.wait(40);
    }

    /// Presses or releases the left button.
    pub fn left_button(&mut self, is_down: bool) {
        self.mouse_button("Left", is_down);
    }

    /// Presses or releases the button that Bevy calls so.
    pub fn mouse_button(&mut self, name: &str, is_down: bool) {
        let window = self.window();
        self.send(WindowEvent::from(MouseButtonInput {
            button: super::keys::by_name(name).expect("the name of a button"),
            state: state(is_down),
            window,
        }));
        self.settle();
    }

    /// Up is positive.
    pub fn wheel(&mut self, notches: f32) {
        let (window, unit, phase) = (self.window(), MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(WindowEvent::from(MouseWheel { unit, x: 0.0, y: notches, window, phase }));
        self.settle();
    }
}
