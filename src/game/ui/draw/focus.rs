//! The ring that glides to whichever item has the focus.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::brush::{placed, rounded};
use super::{Region, draw};
use crate::game::assets::Look;
use crate::game::clock::Clock;
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;
use crate::game::ui::{Menu, Metrics};

/// The share of the way that is left after a second is e to the minus this.
const GLIDE: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ring>()
        .add_systems(Update, glide.in_set(Frame::Draw).after(draw).run_if(resource_exists::<Look>))
        .add_systems(PostUpdate, aim.after(UiSystems::Layout));
}

#[derive(Component)]
pub struct FocusTarget;

#[derive(Resource, Default)]
struct Ring {
    entity: Option<Entity>,
    at: Option<Rect>,
    target: Option<Rect>,
}

/// Only layout knows where the item is, so the ring sets off one frame behind it.
fn aim(
    target: Query<(&ComputedNode, &UiGlobalTransform), With<FocusTarget>>,
    metrics: Res<Metrics>,
    mut ring: ResMut<Ring>,
    mut clock: ResMut<Clock>,
) {
    let area = |(node, place): (&ComputedNode, &UiGlobalTransform)| {
        Rect::from_center_size(place.translation / metrics.pixels, node.size / metrics.pixels)
    };
    ring.target = target.iter().next().map(area);
    if ring.at != ring.target {
        clock.stay_awake();
    }
}

fn glide(
    mut ring: ResMut<Ring>,
    regions: Query<(Entity, &Region)>,
    menu: Res<State<Menu>>,
    look: Res<Look>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Some((region, _)) = regions.iter().find(|(_, region)| **region == Region::Focus) else {
        return;
    };
    let next = match (ring.at, ring.target) {
        _ if menu.is_changed() => None,
        (Some(at), Some(target))
            if !preferences.reduced_motion
                && at.min.distance(target.min) + at.max.distance(target.max) > 2.0 =>
        {
            let share = 1.0 - (-GLIDE * preferences.animation_speed() * clock.delta()).exp();
            Some(Rect::from_corners(at.min.lerp(target.min, share), at.max.lerp(target.max, share)))
        }
        (_, target) => target,
    };
    if next == ring.at && !look.is_changed() {
        return;
    }
    ring.at = next;
    let entity = *ring.entity.get_or_insert_with(|| {
        commands.spawn((ChildOf(region), Node::default(), Pickable::IGNORE)).id()
    });
    let outline = rounded(14.0, Node { border: UiRect::all(px(3)), ..default() });
    let node = next.map_or(Node { display: Display::None, ..default() }, |area| {
        placed(area.inflate(2.0), outline)
    });
    commands.entity(entity).insert((node, BorderColor::all(look.colours.accent)));
}
