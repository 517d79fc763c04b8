//! What a screen reader calls a widget.

use accesskit::Role;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use super::parts::WidgetSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(WidgetSystems::Leaves));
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
fn describe(mut widgets: Query<(&Accessible, &mut AccessibilityNode), Changed<Accessible>>) {
    for (accessible, mut node) in &mut widgets {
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
