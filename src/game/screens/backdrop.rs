//! What lies behind the page: where the board goes, and in which theme.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::levels::Browsing;
use crate::game::assets::PackTheme;
use crate::game::board::{BoardFrame, BoardSystems};
use crate::game::input::LastDevice;
use crate::game::menus::Menu;
use crate::game::play::CurrentLevel;
use crate::game::states::{FrameSystems, Mode};
use crate::game::ui::{BoardArea, Metrics};
use crate::store::packs::PackId;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_theme.in_set(FrameSystems::Follow))
        .add_systems(PostUpdate, frame_board.after(UiSystems::Layout).before(BoardSystems::Frame));
}

fn frame_board(
    area: Option<Single<(&ComputedNode, &UiGlobalTransform), With<BoardArea>>>,
    mode: Res<State<Mode>>,
    metrics: Res<Metrics>,
    last: Res<LastDevice>,
    mut frame: ResMut<BoardFrame>,
) {
    // A scene may spell a word. At a desk, the arrow keys should match the letters of a solution.
    frame.may_turn =
        !matches!(**mode, Mode::Scene | Mode::Edit) && (metrics.is_phone() || last.is_touch);
    frame.area = area.map(|area| Rect::from_center_size(area.1.translation, area.0.size));
}

fn choose_theme(
    current: Option<Res<CurrentLevel>>,
    browsing: Option<Res<Browsing>>,
    menu: Res<State<Menu>>,
    mut theme: ResMut<PackTheme>,
) {
    let browsed = match &browsing {
        Some(browsing) if *menu == Menu::Levels => Some(&browsing.0),
        _ => None,
    };
    let in_play = current.as_ref().map(|current| &current.address.pack);
    theme.set_if_neq(PackTheme(browsed.or(in_play).and_then(PackId::theme)));
}
