//! Decides how much of the screen is read in each frame.

use bevy::prelude::*;

use crate::game::language::Language;
use crate::game::menus::Menu;
use crate::game::platform::ScreenReader;
use crate::game::play::GridReplaced;
use crate::game::states::Mode;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>().add_observer(
        |grid: On<GridReplaced>, mut reading: ResMut<Reading>| {
            reading.is_due |= grid.0 != Mode::Scene;
        },
    );
}

/// How much of the page is to be read in this frame.
#[derive(Resource, Default)]
pub(super) struct Reading {
    pub extent: Extent,
    /// The player has asked for the page and its keys.
    pub is_asked: bool,
    /// There is another board.
    is_due: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Extent {
    #[default]
    Changes,
    /// The cursor has opened or closed, on a board that the player knows.
    Mode,
    Page,
    PageAndKeys,
}

pub(super) fn notice_change(
    menu: Res<State<Menu>>,
    mut before: Local<Menu>,
    reader: Option<Res<ScreenReader>>,
    language: Res<Language>,
    mut reading: ResMut<Reading>,
) {
    let is_board = |menu| matches!(menu, Menu::None | Menu::Cursor);
    let was = std::mem::replace(&mut *before, **menu);
    let is_afresh = language.is_changed() || reader.is_some_and(|reader| reader.is_changed());
    let extent = match **menu {
        _ if reading.is_asked => Extent::PageAndKeys,
        now if is_afresh || (reading.is_due && is_board(now)) => Extent::Page,
        now if now == was => Extent::Changes,
        now if is_board(now) && is_board(was) => Extent::Mode,
        _ => Extent::Page,
    };
    *reading = Reading { extent, ..default() };
}
