//! The text field. The platform is told where it is, for the system's keyboard.

use accesskit::Role;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::accessible::Accessible;
use super::nodes::{filling, rounded, row, sized};
use super::parts::Parts;
use super::text::{TextStyle, text};
use crate::game::assets::ActiveTheme;
use crate::game::input::{InputQueue, LastDevice};
use crate::game::platform::{Abilities, FieldOnScreen, FieldSystems, OpenField};
use crate::game::ui::TextField;
use crate::game::ui::targets::Clickable;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, FieldSystems.after(UiSystems::Layout))
        .add_systems(PostUpdate, report.in_set(FieldSystems));
}

#[derive(Component)]
struct FieldBox;

#[derive(Component)]
struct Caret;

/// A long text slides off to the left, so that the caret stays in view.
pub(super) fn text_field(parts: &mut Parts, name: &str, [before, composing, after]: [&str; 3]) {
    let colours = parts.colours;
    let field = Node {
        width: percent(100),
        height: px(48),
        padding: UiRect::horizontal(px(14)),
        border: UiRect::all(px(2)),
        ..rounded(12.0, row(0.0))
    };
    let paint = (BackgroundColor(colours.backdrop), BorderColor::all(colours.muted));
    let accessible =
        Accessible { value: [before, after].concat(), ..Accessible::new(Role::TextInput, name) };
    let clipped = Node { overflow: Overflow::clip_x(), min_width: px(0), ..default() };
    // A page with no keyboard of its own opens one.
    let clickable = (Clickable::Prompt(Action::Find), Pickable::default());
    parts.node((FieldBox, field, paint, accessible, clickable), |parts| {
        parts.node(Node { justify_content: JustifyContent::FlexEnd, ..clipped.clone() }, |parts| {
            parts.widget(text(before, TextStyle::Body, colours.text));
            if !composing.is_empty() {
                parts.widget(text(composing, TextStyle::Body, colours.accent));
            }
        });
        parts.leaf((Caret, sized(2.0, 26.0), BackgroundColor(colours.accent)));
        parts.node(filling(clipped), |parts| {
            parts.widget(text(after, TextStyle::Body, colours.text))
        });
    });
}

fn report(
    field: Option<Single<(&Accessible, &ComputedNode, &UiGlobalTransform), With<FieldBox>>>,
    caret: Option<Single<(&ComputedNode, &UiGlobalTransform), With<Caret>>>,
    typed: Res<TextField>,
    queue: Res<InputQueue>,
    last: Res<LastDevice>,
    abilities: Res<Abilities>,
    theme: If<Res<ActiveTheme>>,
    window: Single<&Window>,
    mut open: ResMut<OpenField>,
) {
    let area = |node: &ComputedNode, place: &UiGlobalTransform| {
        let scale = window.scale_factor();
        Rect::from_center_size(place.translation / scale, node.size / scale)
    };
    let shown = match field.zip(caret) {
        Some((field, caret)) if last.has_keys(&abilities) => Some(FieldOnScreen {
            name: field.0.name.clone(),
            // What waits for its turn must not be taken back out of a page's own field.
            text: queue.last_text().unwrap_or(typed.text()).to_owned(),
            area: area(field.1, field.2),
            caret: area(caret.0, caret.1).max,
            ink: theme.colours.text,
            paper: theme.colours.backdrop,
        }),
        _ => None,
    };
    open.set_if_neq(OpenField(shown));
}
