//! Fingers on a page: tap a widget, hold it, drag a slider, or drag a list to scroll it.
//!
//! Bevy's picking answers once a frame, outside the input queue. Here a tap on Undo keeps its place
//! among the swipes round it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::SliderRange;

use super::Metrics;
use super::page::{CurrentPage, Layout};
use super::pointer::{Clickable, Slides};
use super::widgets::row_height;
use crate::game::input::{Gesture, Holder, Input, InputQueue};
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

#[derive(SystemParam)]
struct Targets<'w, 's> {
    clickables: Query<'w, 's, (Entity, &'static Clickable)>,
    sliders: Query<'w, 's, (Entity, &'static Slides, &'static SliderRange)>,
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    window: Single<'w, 's, &'static Window>,
}

impl Targets<'_, '_> {
    /// The part of a node that is in view, in logical pixels.
    fn area(&self, entity: Entity) -> Rect {
        let Ok((node, place, clip)) = self.nodes.get(entity) else { return Rect::EMPTY };
        let whole = Rect::from_center_size(place.translation, node.size);
        let (shown, scale) =
            (clip.map_or(whole, |clip| whole.intersect(clip.clip)), self.window.scale_factor());
        Rect { min: shown.min / scale, max: shown.max / scale }
    }

    /// An arrow lies within its row, so the smallest wins.
    fn clickable(&self, at: Vec2) -> Option<Clickable> {
        let size = |entity| self.area(entity).size().element_product();
        let under = self.clickables.iter().filter(|&(entity, _)| self.area(entity).contains(at));
        under.min_by(|one, other| size(one.0).total_cmp(&size(other.0))).map(|(_, does)| *does)
    }

    fn slider(&self, at: Vec2) -> Option<Entity> {
        let mut sliders =
            self.sliders.iter().filter(|(_, slides, _)| !matches!(slides, Slides::List(_)));
        sliders.find(|&(entity, ..)| self.area(entity).contains(at)).map(|(entity, ..)| entity)
    }

    fn slid(&self, slider: Entity, to: Vec2) -> Option<Input> {
        let ((_, slides, range), area) = (self.sliders.get(slider).ok()?, self.area(slider));
        let share = ((to.x - area.min.x) / area.width()).clamp(0.0, 1.0);
        let item = if let Slides::Item(index) = *slides { Some(index) } else { None };
        Some(Input::Slid { item, value: (share * range.end()).round() as usize })
    }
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
                let done = match targets.clickable(at) {
                    Some(Clickable::Prompt(action)) if action.repeats() => {
                        Input::HeldDown(Holder::Finger, action)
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
                queue.next(slid.or(targets.clickable(at).map(Clickable::input)));
            }
            _ => {}
        }
    }
}
