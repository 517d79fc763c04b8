//! Says what each press did on the board, and what lies around the man then.

use bevy::prelude::*;

use super::Speech;
use crate::game::input::Acted;
use crate::game::platform::ScreenReader;
use crate::game::play::{Grid, GridChanged, Stride};
use crate::game::states::Mode;
use crate::puzzle::{Direction, Tile};
use crate::store::settings::{Action, Context};
use crate::text::{BoardInWords, Phrase, Thing, ToPhrase, tr};

pub(super) fn read_moves(
    mut changes: MessageReader<GridChanged>,
    mut acted: MessageReader<Acted>,
    grid: Res<Grid>,
    mode: Res<State<Mode>>,
    reader: Res<ScreenReader>,
    mut speech: ResMut<Speech>,
) {
    let changes: Vec<_> = changes.read().copied().collect();
    // An undo with nothing to undo must not be met with silence.
    let is_of_history = |acted: &&Acted| {
        use Action::{Redo, RedoPush, Restart, Undo, UndoPush};
        let is_press = acted.context == Context::Play && !acted.is_repeat;
        is_press && matches!(acted.action, Undo | UndoPush | Redo | RedoPush | Restart)
    };
    let is_news = acted.read().filter(is_of_history).count() > 0 || !changes.is_empty();
    // What happened before the reader came is no news.
    if !is_news || !mode.is_played() || reader.is_added() {
        return;
    }
    let board = BoardInWords::of(&grid);
    match changes[..] {
        [GridChanged::Blocked(direction)] => speech.say(bump(&grid, direction)),
        [GridChanged::Stepped(stride)] if !stride.is_undo => speech.say_all(step(&grid, stride)),
        _ => {
            speech.say(leap(&grid, &changes));
            speech.say_all(changes.iter().any(GridChanged::moves_crates).then(|| board.stored()));
            speech.say(board.man());
        }
    }
    if grid.is_solved() {
        return;
    }
    if board.thing(grid.position().man()) == Thing::ManOnGoal {
        speech.say(tr!("heard-on-a-goal"));
    }
    speech.say(board.around());
}

/// The rules name the cause, on a copy of the position.
fn bump(grid: &Grid, direction: Direction) -> Phrase {
    let cause = match grid.position().clone().step(grid.level(), direction) {
        Err(cause) if !grid.is_backward() => cause.to_phrase(),
        _ => tr!("pulls-blocked"),
    };
    tr!("heard-blocked", direction = direction, cause = cause)
}

fn step(grid: &Grid, stride: Stride) -> Vec<Phrase> {
    let (board, direction) = (BoardInWords::of(grid), stride.direction);
    if stride.pushed.is_none() {
        return vec![tr!("heard-stepped", direction = direction)];
    }
    let [from, to] = stride.crate_from_to();
    let mut news = vec![match grid.is_backward() {
        true => tr!("heard-pulled", direction = direction),
        false => tr!("heard-pushed", direction = direction),
    }];
    match [from, to].map(|square| grid.level().tile(square) == Tile::Goal) {
        [false, true] => news.extend([tr!("heard-onto-goal"), board.stored()]),
        [true, false] => news.extend([tr!("heard-off-goal"), board.stored()]),
        _ => {}
    }
    let beyond = board.thing(to.step(direction));
    if beyond != Thing::Floor && !grid.is_backward() && !grid.is_solved() {
        news.push(tr!("heard-beyond", thing = beyond));
    }
    news
}

/// An undo, a restart, or many moves at once.
fn leap(grid: &Grid, changes: &[GridChanged]) -> Phrase {
    match changes.last() {
        Some(GridChanged::Stepped(Stride { is_undo: true, .. })) => tr!("heard-undone"),
        Some(GridChanged::Stepped(_)) => tr!("moves", moves = changes.len()),
        _ if grid.position().moves() == 0 => tr!("heard-at-the-start"),
        _ => Phrase::NONE,
    }
}
