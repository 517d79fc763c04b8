//! The cursor explores: each square that it comes to is named.

use bevy::prelude::*;

use super::Speech;
use super::reading::{Extent, Reading};
use crate::game::input::{Aim, AimCue};
use crate::game::menus::Menu;
use crate::game::platform::ScreenReader;
use crate::game::play::Grid;
use crate::puzzle::Square;
use crate::text::{BoardInWords, tr};

pub(super) fn read_square(
    aim: Res<Aim>,
    grid: Res<Grid>,
    menu: Res<State<Menu>>,
    reading: Res<Reading>,
    mut heard: Local<Option<Square>>,
    mut speech: ResMut<Speech>,
) {
    let (Menu::Cursor, Some(square)) = (**menu, aim.square) else { return };
    let has_moved = heard.replace(square) != Some(square);
    if reading.extent >= Extent::Mode {
        speech.say(tr!("play-cursor"));
    } else if !has_moved {
        return;
    }
    let board = BoardInWords::of(&grid);
    speech.say(board.square(square));
    if grid.position().crate_at(square).is_some() {
        speech.say(board.pushes(square));
    }
    if aim.picked.as_ref().is_some_and(|routes| routes.reaches(square))
        || aim.reach.as_ref().is_some_and(|reach| reach.has(square))
    {
        speech.say(tr!("heard-in-reach"));
    }
}

pub(super) fn read_cue(
    cue: On<AimCue>,
    aim: Res<Aim>,
    _: If<Res<ScreenReader>>,
    mut speech: ResMut<Speech>,
) {
    match *cue {
        AimCue::NoWay => speech.say(tr!("heard-no-way")),
        AimCue::Picked if aim.picked.is_some() => speech.say(tr!("heard-picked")),
        AimCue::Picked => speech.say(tr!("cursor-show-his-reach")),
    }
}
