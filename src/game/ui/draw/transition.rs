//! A short fade from one screen to the next. It never holds up a press.

use bevy::prelude::*;

use super::{Region, draw};
use crate::game::assets::Look;
use crate::game::clock::Clock;
use crate::game::saving::Preferences;
use crate::game::schedule::Frame;
use crate::game::ui::{CurrentPage, Layout, Menu};

const FADE_SECONDS: f32 = 0.16;
const POP_SECONDS: f32 = 0.28;
const POP_STAGGER: f32 = 0.11;
const DIMMING: f32 = 0.86;
/// How far a new page rises into place.
const RISE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fade.in_set(Frame::Draw).after(draw).run_if(resource_exists::<Look>));
}

/// Springs into view, as the nth of its kind, when its page opens.
#[derive(Component)]
pub(super) struct PopsIn(pub u8);

#[derive(Default)]
struct Transition {
    showing: Option<(Menu, Layout)>,
    age: f32,
    has_curtain: bool,
    dimming: f32,
}

fn fade(
    mut transition: Local<Transition>,
    mut regions: Query<(&Region, &mut BackgroundColor, &mut UiTransform)>,
    mut pops: Query<(&PopsIn, &mut UiTransform), Without<Region>>,
    page: Res<CurrentPage>,
    menu: Res<State<Menu>>,
    look: Res<Look>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
) {
    let step = if preferences.reduced_motion {
        10.0
    } else {
        clock.delta() * preferences.animation_speed()
    };
    let now = (**menu, page.layout);
    match transition.showing.replace(now) {
        Some(before) if before != now => {
            transition.age = 0.0;
            transition.has_curtain = before.1.is_sheet() || page.layout.is_sheet();
        }
        None => transition.age = 10.0,
        Some(_) => {}
    }
    transition.age += step;
    let dimming = if matches!(page.layout, Layout::Dialog | Layout::Panel) { DIMMING } else { 0.0 };
    let most = step / FADE_SECONDS;
    transition.dimming += (dimming - transition.dimming).clamp(-most, most);

    let left = 1.0 - EaseFunction::QuadraticOut.sample_clamped(transition.age / FADE_SECONDS);
    let veil = |alpha: f32| BackgroundColor(look.colours.backdrop.with_alpha(alpha));
    for (region, mut colour, mut transform) in &mut regions {
        match region {
            Region::Dimmer => _ = colour.set_if_neq(veil(transition.dimming)),
            Region::Curtain => {
                _ = colour.set_if_neq(veil(if transition.has_curtain { left } else { 0.0 }))
            }
            Region::Body => {
                _ = transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, left * RISE)))
            }
            _ => {}
        }
    }
    let mut is_moving = left > 0.0 || (transition.dimming - dimming).abs() > 1e-4;
    for (PopsIn(order), mut transform) in &mut pops {
        let progress = (transition.age - f32::from(*order) * POP_STAGGER) / POP_SECONDS;
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(
            EaseFunction::BackOut.sample_clamped(progress).max(0.01),
        )));
        is_moving |= progress < 1.0;
    }
    if is_moving {
        clock.stay_awake();
    }
}
