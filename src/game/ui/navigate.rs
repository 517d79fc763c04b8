//! Works whichever page is open.

use bevy::prelude::*;

use super::{CurrentPage, Layout, MenuCommands, MenuStack, Page, refresh_page};
use crate::game::Screen;
use crate::game::input::{Acted, Held, Input};
use crate::game::schedule::{Step, Turn};
use crate::game::sound::Sound;
use crate::store::settings::{Action, Context};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, (follow_pointer, read_actions).chain().in_set(Step::Request));
}

fn follow_pointer(mut inputs: MessageReader<Input>, mut stack: ResMut<MenuStack>) {
    for input in inputs.read() {
        if let &Input::Item { index, .. } = input {
            stack.focus(index);
        }
    }
}

fn read_actions(mut acted: MessageReader<Acted>, mut commands: Commands) {
    for &acted in acted.read().filter(|acted| acted.context == Context::Menu) {
        commands.queue(move |world: &mut World| act(acted, world));
    }
}

fn act(Acted { action, is_repeat, .. }: Acted, world: &mut World) {
    // An earlier press in this frame may have changed the page.
    refresh_page(world);
    let page = world.resource::<CurrentPage>();
    let effect = page
        .all_prompts()
        .find(|prompt| prompt.action == action)
        .and_then(|prompt| prompt.effect.clone());
    let is_over_board = matches!(page.layout, Layout::Board | Layout::Transport);
    let repeats = is_repeat.then(|| world.resource::<Held>().repeats());

    if let Some(effect) = effect {
        effect.apply(world);
        match action {
            Action::Confirm | Action::Extra => world.trigger(Sound::Confirm),
            _ if is_over_board => {}
            _ => world.trigger(Sound::MenuMove),
        }
    } else if let Some(focus) =
        moved_focus(page, action, repeats).filter(|&focus| focus != page.focus)
    {
        world.resource_mut::<MenuStack>().focus(focus);
        world.trigger(Sound::MenuMove);
    } else if action == Action::Menu && *world.resource::<State<Screen>>() == Screen::Play {
        world.close_menus();
    }
}

/// A fresh press wraps round at either end. A held one stops there, and pages ever faster.
fn moved_focus(page: &Page, action: Action, repeats: Option<i32>) -> Option<usize> {
    let last = page.count.checked_sub(1)?;
    let row = if page.layout == Layout::Panel { 1 } else { page.columns };
    let pages = 1 + (repeats.unwrap_or(0) as usize / 10).pow(2);
    let (is_forward, distance) = match action {
        Action::Left | Action::Right if page.columns == 1 => return None,
        Action::Left | Action::Right => (action == Action::Right, 1),
        Action::Up | Action::Down => (action == Action::Down, row),
        Action::PageUp | Action::PageDown => (action == Action::PageDown, page.capacity * pages),
        Action::First => return Some(0),
        Action::Last => return Some(last),
        _ => return None,
    };
    let wraps = repeats.is_none() && action.direction().is_some();
    let unit = if action.direction().is_some() { distance } else { 1 };
    let is_at_edge = page.focus / unit == if is_forward { last / unit } else { 0 };
    Some(match (is_forward, is_at_edge) {
        (_, true) if !wraps => page.focus,
        (true, true) => page.focus % unit,
        (false, true) => (last / unit * unit + page.focus).min(last),
        (true, false) => (page.focus + distance).min(last),
        (false, false) => page.focus.saturating_sub(distance),
    })
}
