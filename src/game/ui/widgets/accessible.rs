//! What a screen reader calls a widget, and what it asks one to do.

use accesskit::{Action, Role};
use bevy::a11y::{AccessibilityNode, AccessibilitySystems, ActionRequest};
use bevy::prelude::*;

use super::parts::WidgetSystems;
use crate::game::input::{Input, InputQueue};
use crate::game::platform::Clock;
use crate::game::ui::targets::Clickable;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(Update, describe.in_set(WidgetSystems::Leaves))
        .add_systems(PostUpdate, obey.after(AccessibilitySystems::Update));
}

#[derive(Component, Clone, Default)]
#[require(AccessibilityNode)]
pub(super) struct Accessible {
    pub role: Role,
    pub name: String,
    pub value: String,
    pub description: String,
    pub is_on: Option<bool>,
}

impl Accessible {
    pub(crate) fn new(role: Role, name: impl Into<String>) -> Self {
        Self { role, name: name.into(), ..default() }
    }
}

/// It changes the node in place, since Bevy keeps the widget's bounds there too.
fn describe(
    mut widgets: Query<(&Accessible, &mut AccessibilityNode, Has<Clickable>), Changed<Accessible>>,
) {
    for (accessible, mut node, is_clickable) in &mut widgets {
        if is_clickable {
            node.add_action(Action::Click);
            node.add_action(Action::Focus);
        }
        node.set_role(accessible.role);
        node.set_label(accessible.name.as_str());
        node.set_value(accessible.value.as_str());
        node.set_description(accessible.description.as_str());
        match accessible.is_on {
            Some(is_on) => node.set_toggled(is_on.into()),
            None => node.clear_toggled(),
        }
    }
}

/// Bevy passes the requests on late in the frame, so they have their turns in the next.
fn obey(
    mut requests: MessageReader<ActionRequest>,
    clickables: Query<&Clickable>,
    mut queue: ResMut<InputQueue>,
    mut clock: ResMut<Clock>,
) {
    for request in requests.read() {
        let widget = Entity::try_from_bits(request.target_node.0);
        match (request.action, widget.and_then(|widget| clickables.get(widget).ok())) {
            (Action::Click, Some(clickable)) => queue.push_back(clickable.input()),
            (Action::Focus, Some(&Clickable::Item(index, _))) => {
                queue.push_back(Input::Item { index, action: None })
            }
            _ => continue,
        }
        clock.stay_awake();
    }
}
