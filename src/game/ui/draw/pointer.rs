//! Clicks on a page join the same queue as presses.

use bevy::prelude::*;

use crate::game::input::{Input, InputQueue};
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(hover).add_observer(press);
}

#[derive(Component, Clone, Copy)]
pub enum Clickable {
    Item(usize, Action),
    Prompt(Action),
}

fn hover(
    mut event: On<Pointer<Move>>,
    clickables: Query<&Clickable>,
    mut queue: ResMut<InputQueue>,
) {
    if let Ok(&Clickable::Item(index, _)) = clickables.get(event.entity) {
        event.propagate(false);
        queue.push_back(Input::Item { index, action: None });
    }
}

/// Acts on the press, because the node may have been redrawn by the time of the release.
fn press(
    mut event: On<Pointer<Press>>,
    clickables: Query<&Clickable>,
    mut queue: ResMut<InputQueue>,
) {
    let Ok(&clickable) = clickables.get(event.entity) else { return };
    event.propagate(false);
    queue.extend(match (clickable, event.button) {
        (Clickable::Item(index, action), PointerButton::Primary) => {
            Some(Input::Item { index, action: Some(action) })
        }
        (Clickable::Item(index, _), PointerButton::Secondary) => {
            Some(Input::Item { index, action: Some(Action::Extra) })
        }
        (Clickable::Prompt(action), PointerButton::Primary) => Some(Input::Performed(action)),
        _ => None,
    });
}
