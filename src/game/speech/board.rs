//! Says how the board stands, when the player comes to it.

use bevy::prelude::*;

use super::Speech;
use super::reading::{Extent, Reading};
use crate::game::menus::Menu;
use crate::game::play::Grid;
use crate::game::states::Mode;
use crate::text::BoardInWords;

pub(super) fn read_position(
    grid: Res<Grid>,
    menu: Res<State<Menu>>,
    mode: Res<State<Mode>>,
    reading: Res<Reading>,
    mut speech: ResMut<Speech>,
) {
    if *menu != Menu::None || !mode.is_played() {
        return;
    }
    let board = BoardInWords::of(&grid);
    if reading.extent >= Extent::Page {
        speech.say_all([board.size(), board.stored()]);
    }
    if reading.extent >= Extent::Mode {
        speech.say_all([board.man(), board.around()]);
    }
}
