//! What lies behind the page: where the board goes, and in which theme.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::journey::Journey;
use super::levels::Browsing;
use crate::game::assets::PackTheme;
use crate::game::board::{BoardFrame, BoardSystems};
use crate::game::input::LastDevice;
use crate::game::menus::Menu;
use crate::game::packs::Campaign;
use crate::game::platform::{Clock, ScreenReader};
use crate::game::play::CurrentLevel;
use crate::game::preferences::Preferences;
use crate::game::states::{FrameSystems, Mode, Screen};
use crate::game::ui::{BoardArea, Metrics};
use crate::store::packs::{BundledPack, PackId, bundled};

/// The share of the way that is left after a second is e to the minus this.
const GLIDE: f32 = 18.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_theme.in_set(FrameSystems::Follow))
        .add_systems(PostUpdate, frame_board.after(UiSystems::Layout).before(BoardSystems::Frame));
}

fn frame_board(
    area: Option<Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>>,
    mode: Res<State<Mode>>,
    menu: Res<State<Menu>>,
    metrics: Res<Metrics>,
    last: Res<LastDevice>,
    preferences: Res<Preferences>,
    reader: Option<Res<ScreenReader>>,
    mut frame: ResMut<BoardFrame>,
    mut clock: ResMut<Clock>,
) {
    // At a desk, the arrow keys should match the letters of a solution. So should spoken rows.
    frame.may_turn = !matches!(**mode, Mode::Scene | Mode::Edit)
        && reader.is_none()
        && (metrics.is_phone() || last.is_touch);
    let wanted = area.map(|area| Rect::from_center_size(area.1.translation, area.0.size));
    // The solved board makes way for the strip without a jump.
    let glides = *menu == Menu::Complete && !preferences.reduced_motion;
    frame.area = match frame.area.zip(wanted) {
        Some((at, to)) if glides && at.min.distance(to.min) + at.max.distance(to.max) > 2.0 => {
            let share = 1.0 - (-GLIDE * preferences.animation_speed() * clock.delta()).exp();
            clock.stay_awake();
            Some(Rect::from_corners(at.min.lerp(to.min, share), at.max.lerp(to.max, share)))
        }
        _ => wanted,
    };
}

fn choose_theme(
    current: Option<Res<CurrentLevel>>,
    browsing: Option<Res<Browsing>>,
    journey: Option<Res<Journey>>,
    campaign: Campaign,
    menu: Res<State<Menu>>,
    screen: Res<State<Screen>>,
    mut theme: ResMut<PackTheme>,
) {
    let pack = match (**menu, **screen) {
        (Menu::Levels, _) => browsing.map(|browsing| browsing.0.clone()),
        (Menu::Arrival, _) => journey.map(|journey| journey.to.pack.clone()),
        (_, Screen::Ending) => bundled().last().map(BundledPack::id),
        // The title screen is set where Continue leads.
        (_, Screen::Title) => campaign.place().map(|place| {
            campaign.going_on_from(place).map_or(place.pack.clone(), |level| level.pack)
        }),
        _ => current.map(|current| current.address.pack.clone()),
    };
    theme.set_if_neq(PackTheme(pack.as_ref().and_then(PackId::theme)));
}
