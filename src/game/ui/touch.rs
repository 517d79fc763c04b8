//! Fingers on a page: tap a widget, hold it, drag a slider, or drag a list to scroll it.
//!
//! Bevy's picking answers once a frame, outside the input queue. Here a tap on Undo keeps its place
//! among the swipes round it.

use bevy::prelude::*;

use super::Metrics;
use super::page::{CurrentPage, Layout};
use super::targets::{Clickable, Targets};
use super::widgets::row_height;
use crate::game::input::{Gesture, Input, InputQueue, InputSource};
use crate::game::states::{Turn, TurnSystems};
use crate::store::settings::Action;

/// How far a finger drags cards to turn their page, in logical pixels.
const PAGE_TURN: f32 = 48.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, follow_finger.in_set(TurnSystems::Request));
}

#[derive(Clone, Copy, Default)]
enum Finger {
    /// It is up, or has done its work.
    #[default]
    Spent,
    Down,
    Sliding(Entity),
    /// The list began with this item first in view.
    Scrolling(usize),
}

fn follow_finger(
    mut inputs: MessageReader<Input>,
    mut finger: Local<Finger>,
    targets: Targets,
    page: Res<CurrentPage>,
    metrics: Res<Metrics>,
    mut queue: ResMut<InputQueue>,
) {
    for input in inputs.read() {
        let Input::Touch(gesture) = *input else { continue };
        if let (Gesture::Dragged { from, to }, Finger::Down) = (gesture, *finger) {
            let is_sideways = (to.x - from.x).abs() > (to.y - from.y).abs();
            *finger = match targets.slider(from) {
                Some(slider) if is_sideways => Finger::Sliding(slider),
                _ => Finger::Scrolling(page.list.first),
            };
        }
        match (gesture, *finger) {
            (Gesture::Began(_), _) => *finger = Finger::Down,
            (Gesture::Held(at), Finger::Down) if targets.slider(at).is_none() => {
                let done = match targets.clickable(at).map(|(_, does)| does) {
                    Some(Clickable::Prompt(action)) if action.repeats() => {
                        Input::HeldDown(InputSource::Finger, action)
                    }
                    Some(Clickable::Item(index, Action::Confirm)) => {
                        Input::Item { index, action: None }
                    }
                    _ => continue,
                };
                // Holding an item with a second choice only offers it. Any other is still a tap.
                let has_extra = |index| {
                    page.items.iter().any(|(at, item)| *at == index && item.offers(Action::Extra))
                };
                if !matches!(done, Input::Item { index, .. } if !has_extra(index)) {
                    *finger = Finger::Spent;
                }
                queue.next([done]);
            }
            (Gesture::Dragged { to, .. }, Finger::Sliding(slider)) => {
                queue.next(targets.slid(slider, to))
            }
            (Gesture::Dragged { from, to }, Finger::Scrolling(_))
                if page.layout == Layout::Cards && from.distance(to) >= PAGE_TURN =>
            {
                let is_onwards = (to - from).element_sum() < 0.0;
                queue.next([Input::Repeated(if is_onwards {
                    Action::PageDown
                } else {
                    Action::PageUp
                })]);
                *finger = Finger::Spent;
            }
            (Gesture::Dragged { from, to }, Finger::Scrolling(first))
                if page.layout != Layout::Cards && page.list.count > page.list.capacity =>
            {
                let row = row_height(page.layout, *metrics) * metrics.pixels
                    / targets.window.scale_factor();
                let first = first.saturating_add_signed(((from.y - to.y) / row).round() as isize);
                queue.next([Input::Scrolled(first.min(page.list.count - page.list.capacity))]);
            }
            (Gesture::Lifted { at, is_tap: true }, Finger::Down) => {
                let slid = targets.slider(at).and_then(|slider| targets.slid(slider, at));
                queue.next(slid.or(targets.clickable(at).map(|(_, does)| does.input())));
            }
            _ => {}
        }
    }
}
