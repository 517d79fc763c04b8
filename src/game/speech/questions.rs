//! Answers the keys that ask about the board. In the cursor, they ask about where it is.

use bevy::prelude::*;

use super::Speech;
use super::reading::Reading;
use crate::game::input::{Acted, Aim};
use crate::game::menus::Menu;
use crate::game::play::Grid;
use crate::puzzle::{Direction, Square};
use crate::store::settings::Action;
use crate::text::{BoardInWords, tr};

/// A pad has no button to spare in play. In the cursor, these have nothing else to do.
pub(super) const IN_THE_CURSOR: [(Action, Action); 4] = [
    (Action::Find, Action::SayPlace),
    (Action::Extra, Action::SayCrates),
    (Action::PageUp, Action::SayRow),
    (Action::PageDown, Action::SayColumn),
];

pub(super) fn answer(
    mut acted: MessageReader<Acted>,
    grid: Option<Res<Grid>>,
    aim: Res<Aim>,
    menu: Res<State<Menu>>,
    mut named: Local<Option<Square>>,
    mut reading: ResMut<Reading>,
    mut speech: ResMut<Speech>,
) {
    for &Acted { action, .. } in acted.read().filter(|acted| !acted.is_repeat) {
        reading.is_asked |= action == Action::SayScreen;
        let (Some(grid), Menu::None | Menu::Cursor | Menu::Replay) = (&grid, **menu) else {
            continue;
        };
        let (board, position) = (BoardInWords::of(grid), grid.position());
        let cursor = if *menu == Menu::Cursor { aim.square } else { None };
        let here = cursor.unwrap_or(position.man());
        let question = match IN_THE_CURSOR.iter().find(|(button, _)| *button == action) {
            Some(&(_, question)) if cursor.is_some() => question,
            _ => action,
        };
        let is_crate = |square: &Square| position.crate_at(*square).is_some();
        let about_crate = |square| [board.square(square), board.pushes(square)];
        match question {
            Action::SayPlace => {
                speech.say_all(cursor.map(|square| board.square(square)));
                speech.say_all(cursor.is_none().then(|| board.man()));
                speech.say_all(board.outlook(here));
                speech.say_all(cursor.is_some().then(|| board.man()));
                let [moves, pushes] = [position.moves(), position.pushes()];
                speech.say(tr!("score", moves = moves, pushes = pushes));
            }
            Action::SayRow => speech.say(board.row(here)),
            Action::SayColumn => speech.say(board.column(here)),
            Action::SayCrates => speech.say_all(board.crates_and_goals(here)),
            // The cursor hops there by itself.
            Action::NextCrate if cursor.is_none() => {
                let crates = position.crates().iter().copied();
                *named = crates.min_by_key(|&square| (Some(square) <= *named, square));
                speech.say_all(named.iter().copied().flat_map(about_crate));
            }
            Action::SayPushes => {
                let beside = Direction::ALL.map(|direction| position.man().step(direction));
                let mut meant: Vec<_> = cursor.or(*named).into_iter().filter(is_crate).collect();
                if meant.is_empty() {
                    meant.extend(beside.into_iter().filter(is_crate));
                }
                speech.say_all(meant.is_empty().then(|| tr!("heard-no-crate-here")));
                speech.say_all(meant.into_iter().flat_map(about_crate));
            }
            _ if question.direction().is_some() => *named = None,
            _ => {}
        }
    }
}
