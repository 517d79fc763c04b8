//! A short fade from one screen to the next. It never holds up a press.

use bevy::prelude::*;

use super::nodes::{Depth, covering};
use super::parts::WidgetSystems;
use crate::game::assets::ActiveTheme;
use crate::game::menus::Menu;
use crate::game::platform::Clock;
use crate::game::preferences::Preferences;
use crate::game::ui::page::{CurrentPage, Layout};

const FADE_SECONDS: f32 = 0.16;
const POP_SECONDS: f32 = 0.28;
const POP_STAGGER: f32 = 0.11;
/// By this age, everything has arrived.
const LONG_AGO: f32 = 10.0;
const DIMMING: f32 = 0.86;
/// How far a new page rises into place.
const RISE: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transition>()
        .add_systems(Startup, spawn_veils)
        .add_systems(Update, (advance, (fade, rise, pop)).chain().in_set(WidgetSystems::Leaves));
}

/// Rises into place when its page opens.
#[derive(Component)]
pub(super) struct Rises;

/// Springs into view, as the nth of its kind, when its page opens.
#[derive(Component)]
pub(super) struct PopsIn(pub u8);

#[derive(Component)]
#[require(Name::new("Veil"), Node = covering(default()), Pickable::IGNORE)]
enum Veil {
    /// Behind a dialog.
    Dimmer,
    /// In front of a sheet as it comes or goes.
    Curtain,
}

#[derive(Resource, Default)]
struct Transition {
    showing: Option<(Menu, Layout)>,
    age: f32,
    has_curtain: bool,
    dimming: f32,
}

impl Transition {
    /// The share of the fade that is still to come.
    fn left(&self) -> f32 {
        1.0 - EaseFunction::QuadraticOut.sample_clamped(self.age / FADE_SECONDS)
    }
}

fn spawn_veils(mut commands: Commands) {
    commands.spawn((Veil::Dimmer, Depth::Dimmer.z()));
    commands.spawn((Veil::Curtain, Depth::Curtain.z()));
}

fn advance(
    mut transition: ResMut<Transition>,
    page: Res<CurrentPage>,
    menu: Res<State<Menu>>,
    preferences: Res<Preferences>,
    mut clock: ResMut<Clock>,
) {
    let step = match preferences.reduced_motion {
        true => LONG_AGO,
        false => clock.delta() * preferences.animation_speed(),
    };
    let now = (**menu, page.layout);
    match transition.showing.replace(now) {
        Some(before) if before != now => {
            transition.age = 0.0;
            transition.has_curtain = [before.1, page.layout]
                .iter()
                .any(|layout| layout.is_sheet() || *layout == Layout::Stage);
        }
        None => transition.age = LONG_AGO,
        Some(_) => {}
    }
    transition.age += step;
    let dimming = if page.layout.is_dialog() { DIMMING } else { 0.0 };
    let most = step / FADE_SECONDS;
    transition.dimming += (dimming - transition.dimming).clamp(-most, most);
    if transition.left() > 0.0 || (transition.dimming - dimming).abs() > 1e-4 {
        clock.stay_awake();
    }
}

fn fade(
    mut veils: Query<(&Veil, &mut BackgroundColor)>,
    transition: Res<Transition>,
    theme: Res<ActiveTheme>,
) {
    for (veil, mut colour) in &mut veils {
        let alpha = match veil {
            Veil::Dimmer => transition.dimming,
            Veil::Curtain if transition.has_curtain => transition.left(),
            Veil::Curtain => 0.0,
        };
        colour.set_if_neq(BackgroundColor(theme.colours.backdrop.with_alpha(alpha)));
    }
}

fn rise(mut rising: Query<&mut UiTransform, With<Rises>>, transition: Res<Transition>) {
    for mut transform in &mut rising {
        transform
            .set_if_neq(UiTransform::from_translation(Val2::px(0.0, transition.left() * RISE)));
    }
}

fn pop(
    mut pops: Query<(&PopsIn, &mut UiTransform)>,
    transition: Res<Transition>,
    mut clock: ResMut<Clock>,
) {
    for (PopsIn(order), mut transform) in &mut pops {
        let progress = (transition.age - f32::from(*order) * POP_STAGGER) / POP_SECONDS;
        let scale = EaseFunction::BackOut.sample_clamped(progress).max(0.01);
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
        if progress < 1.0 {
            clock.stay_awake();
        }
    }
}
