//! What can be clicked or tapped, and which of it is at a point.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::SliderRange;

use crate::game::input::Input;
use crate::store::settings::Action;

#[derive(Component, Clone, Copy, PartialEq)]
pub(super) enum Clickable {
    /// Gives that item the focus, and then does the action.
    Item(usize, Action),
    Prompt(Action),
    Swatch(usize),
}

impl Clickable {
    pub(super) fn input(self) -> Input {
        match self {
            Self::Item(index, action) => Input::Item { index, action: Some(action) },
            Self::Prompt(action) => Input::Performed(action),
            Self::Swatch(value) => Input::Slid { item: None, value },
        }
    }
}

/// What one of Bevy's sliders sets.
#[derive(Component, Clone, Copy)]
pub(super) enum Slides {
    Item(usize),
    Page,
    /// A scroll bar, whose every notch is this many items.
    List(usize),
}

#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    clickables: Query<'w, 's, (Entity, &'static Clickable)>,
    sliders: Query<'w, 's, (Entity, &'static Slides, &'static SliderRange)>,
    nodes: Query<
        'w,
        's,
        (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>),
    >,
    pub window: Single<'w, 's, &'static Window>,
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
    pub(super) fn clickable(&self, at: Vec2) -> Option<(Entity, Clickable)> {
        let size = |entity| self.area(entity).size().element_product();
        let under = self.clickables.iter().filter(|&(entity, _)| self.area(entity).contains(at));
        under
            .min_by(|one, other| size(one.0).total_cmp(&size(other.0)))
            .map(|(entity, does)| (entity, *does))
    }

    pub(super) fn slider(&self, at: Vec2) -> Option<Entity> {
        let mut sliders =
            self.sliders.iter().filter(|(_, slides, _)| !matches!(slides, Slides::List(_)));
        sliders.find(|&(entity, ..)| self.area(entity).contains(at)).map(|(entity, ..)| entity)
    }

    pub(super) fn slid(&self, slider: Entity, to: Vec2) -> Option<Input> {
        let ((_, slides, range), area) = (self.sliders.get(slider).ok()?, self.area(slider));
        let share = ((to.x - area.min.x) / area.width()).clamp(0.0, 1.0);
        let item = if let Slides::Item(index) = *slides { Some(index) } else { None };
        Some(Input::Slid { item, value: (share * range.end()).round() as usize })
    }
}
