//! The ring that glides to whichever item has the focus.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::nodes::{Depth, rounded};
use super::parts::WidgetSystems;
use crate::game::assets::ActiveTheme;
use crate::game::menus::Menu;
use crate::game::platform::Clock;
use crate::game::preferences::Preferences;
use crate::game::ui::Metrics;

/// The share of the way that is left after a second is e to the minus this.
const GLIDE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, glide.in_set(WidgetSystems::Leaves))
        .add_systems(PostUpdate, aim.after(UiSystems::Layout));
}

#[derive(Component, Default)]
#[require(Name::new("Focus ring"), Node, Pickable::IGNORE)]
struct FocusRing {
    at: Option<Rect>,
    target: Option<Rect>,
}

fn spawn(mut commands: Commands) {
    commands.spawn((FocusRing::default(), Depth::FocusRing.z()));
}

/// Only layout knows where the item is, so the ring sets off one frame behind it.
fn aim(
    mut ring: Single<&mut FocusRing>,
    focus: Res<InputFocus>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    metrics: Res<Metrics>,
    mut clock: ResMut<Clock>,
) {
    ring.target = focus.get().and_then(|entity| nodes.get(entity).ok()).map(|(node, place)| {
        Rect::from_center_size(place.translation / metrics.pixels, node.size / metrics.pixels)
    });
    if ring.at != ring.target {
        clock.stay_awake();
    }
}

fn glide(
    ring: Single<(&mut FocusRing, &mut Node, &mut BorderColor)>,
    menu: Res<State<Menu>>,
    theme: Res<ActiveTheme>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
) {
    let (mut ring, mut node, mut colour) = ring.into_inner();
    let is_far = |at: Rect, to: Rect| at.min.distance(to.min) + at.max.distance(to.max) > 2.0;
    ring.at = match (ring.at, ring.target) {
        _ if menu.is_changed() => None,
        (Some(at), Some(to)) if is_far(at, to) && !preferences.reduced_motion => {
            let share = 1.0 - (-GLIDE * preferences.animation_speed() * clock.delta()).exp();
            Some(Rect::from_corners(at.min.lerp(to.min, share), at.max.lerp(to.max, share)))
        }
        (_, target) => target,
    };
    colour.set_if_neq(BorderColor::all(theme.colours.accent));
    node.set_if_neq(match ring.at.map(|area| area.inflate(2.0)) {
        None => Node { display: Display::None, ..default() },
        Some(area) => Node {
            position_type: PositionType::Absolute,
            left: px(area.min.x),
            top: px(area.min.y),
            width: px(area.width()),
            height: px(area.height()),
            border: UiRect::all(px(3)),
            ..rounded(14.0, default())
        },
    });
}
