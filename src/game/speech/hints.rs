//! Nudges, hints and warnings. The squares that the board lights up are named.

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;

use super::Speech;
use super::reading::{Extent, Reading};
use crate::game::help::{HintStep, Hints, Warnings};
use crate::game::menus::Menu;
use crate::game::play::Grid;
use crate::game::preferences::Preferences;
use crate::game::ui::{CurrentPage, Icon};
use crate::puzzle::Square;
use crate::text::{Phrase, route_in_words, squares_in_words, tr};

pub(super) fn read_status(
    page: Res<CurrentPage>,
    reading: Res<Reading>,
    mut heard: Local<Phrase>,
    mut is_waiting: Local<bool>,
    mut speech: ResMut<Speech>,
) {
    // The count of a search under way changes too often to be read out more than once.
    let was_waiting =
        std::mem::replace(&mut *is_waiting, matches!(page.status, Some((Icon::Begun, _))));
    let status = page.status.as_ref().map(|(_, words)| words.clone()).unwrap_or_default();
    if (status != *heard && !(was_waiting && *is_waiting)) || reading.extent == Extent::PageAndKeys
    {
        speech.say(status.clone());
    }
    *heard = status;
}

pub(super) fn read_marks(
    hints: Res<Hints>,
    warnings: Res<Warnings>,
    grid: Res<Grid>,
    preferences: Res<Preferences>,
    menu: Res<State<Menu>>,
    reading: Res<Reading>,
    mut heard: Local<(Option<Discriminant<HintStep>>, Phrase)>,
    mut speech: ResMut<Speech>,
) {
    let marked = |squares: &[Square]| match squares {
        [] => Phrase::NONE,
        _ => tr!("heard-marked", squares = squares_in_words(squares)),
    };
    let marks = match (hints.step(), &warnings.culprits) {
        _ if *menu != Menu::None => Phrase::NONE,
        (Some(HintStep::Route(plan)), _) => route_in_words(plan),
        (Some(step), _) => marked(&step.squares().unwrap_or_default()),
        (None, Some((_, crates))) if preferences.warn_when_lost => {
            let squares = crates.iter().filter_map(|id| grid.position().crates().get(id.index()));
            marked(&squares.copied().collect::<Vec<_>>())
        }
        _ => Phrase::NONE,
    };
    // The next step of a hint may be about the same square.
    let now = (hints.step().map(discriminant), marks);
    if now != *heard || reading.extent == Extent::PageAndKeys {
        speech.say(now.1.clone());
    }
    *heard = now;
}
