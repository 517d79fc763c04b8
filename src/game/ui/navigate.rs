//! Works whichever page is open.

use bevy::prelude::*;

use super::list_view::{ListPosition, Zigzag};
use super::page::{CurrentPage, Layout, describe_page};
use crate::game::input::{Acted, Gesture, Held, Input};
use crate::game::menus::{InputTarget, Menu, MenuStack};
use crate::game::states::{Screen, Turn, TurnSystems};
use crate::store::settings::{Action, Context};

pub(super) fn plugin(app: &mut App) {
    // An earlier press in this frame may have changed the page.
    let refresh = describe_page.run_if(on_message::<Input>).run_if(not(in_state(InputTarget::Man)));
    app.add_systems(
        Turn,
        (follow_pointer, refresh, (slide, act, skip)).chain().in_set(TurnSystems::Request),
    );
}

/// For sound to mark.
#[derive(Event, Clone, Copy)]
pub(crate) enum MenuCue {
    Moved,
    Confirmed,
    Celebrated,
}

fn follow_pointer(
    mut inputs: MessageReader<Input>,
    page: Res<CurrentPage>,
    mut stack: ResMut<MenuStack>,
) {
    for input in inputs.read() {
        match *input {
            Input::Item { index, .. } | Input::Slid { item: Some(index), .. } => stack.focus(index),
            // The focus comes along, so that the prompts are never those of an item out of view.
            Input::Scrolled(first) => {
                let focus = stack.top().focus;
                stack.focus(focus.clamp(first, first + page.list.capacity.saturating_sub(1)));
                stack.scroll_to(first);
            }
            _ => {}
        }
    }
}

fn slide(mut inputs: MessageReader<Input>, page: Res<CurrentPage>, mut commands: Commands) {
    for input in inputs.read() {
        let Input::Slid { item, value } = *input else { continue };
        let on_slide = match item {
            Some(_) => page.focused().and_then(|item| item.on_slide.as_ref()),
            None => page.on_slide.as_ref(),
        };
        if let Some(event) = on_slide {
            event(value).trigger(&mut commands);
        }
    }
}

fn act(
    mut acted: MessageReader<Acted>,
    page: Res<CurrentPage>,
    mut stack: ResMut<MenuStack>,
    held: Res<Held>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    for &Acted { action, is_repeat, .. } in
        acted.read().filter(|acted| acted.context != Context::Play)
    {
        let prompt = page.all_prompts().find(|prompt| prompt.action == action);
        if let Some(prompt) = prompt
            && let Some(event) = &prompt.event
        {
            if prompt.closes {
                stack.go_back();
            }
            event.trigger(&mut commands);
            if matches!(action, Action::Confirm | Action::Extra) {
                commands.trigger(MenuCue::Confirmed);
            } else if page.layout != Layout::Board {
                commands.trigger(MenuCue::Moved);
            }
        } else if page.on_skip.is_some() {
            continue;
        } else if let Some(focus) =
            moved_focus(page.list, action, is_repeat.then(|| held.repeats()))
        {
            if focus != page.list.focus {
                stack.focus(focus);
                commands.trigger(MenuCue::Moved);
            }
        } else if action == Action::Menu && *screen == Screen::Level {
            stack.close_all();
        } else if action == Action::Menu && *screen == Screen::Editor {
            stack.open(Menu::Editor);
        }
    }
}

/// A finger skips as it lifts, so that the rest of its swipe meets no other page. One that came down
/// before the ceremony does not.
fn skip(
    mut inputs: MessageReader<Input>,
    mut has_finger: Local<bool>,
    page: Res<CurrentPage>,
    target: Res<State<InputTarget>>,
    mut commands: Commands,
) {
    let event = if *target == InputTarget::Page { page.on_skip.as_ref() } else { None };
    for input in inputs.read() {
        let is_press = match input {
            Input::Touch(Gesture::Began(_)) => {
                *has_finger = event.is_some();
                false
            }
            // A tap has its own turn, as a click does.
            Input::Touch(Gesture::Lifted { is_tap, .. }) => *has_finger && !is_tap,
            Input::Pressed { .. } | Input::Tilted { .. } | Input::Performed(_) => true,
            Input::Item { action, .. } => action.is_some(),
            _ => false,
        };
        if is_press && let Some(event) = event {
            event.trigger(&mut commands);
        }
    }
}

/// Each direction goes to the neighbour that lies that way, and nothing wraps round.
fn along_zigzag(way: Zigzag, focus: usize, last: usize, action: Action) -> Option<usize> {
    use Action::{Down, Left, Right, Up};
    let [on, back, across, across_back] = match way {
        Zigzag::Rightwards => [Right, Left, Down, Up],
        Zigzag::Downwards => [Down, Up, Right, Left],
    };
    let is_in_first_line = focus.is_multiple_of(2);
    if action == on || (action == across && is_in_first_line) {
        Some((focus + 1).min(last))
    } else if action == back || (action == across_back && !is_in_first_line) {
        Some(focus.saturating_sub(1))
    } else {
        action.direction().map(|_| focus)
    }
}

/// A fresh press wraps round at either end. A held one stops there, and pages ever faster.
fn moved_focus(list: ListPosition, action: Action, repeats: Option<i32>) -> Option<usize> {
    let ListPosition { count, focus, capacity, columns, .. } = list;
    let last = count.checked_sub(1)?;
    if let Some(moved) = list.zigzag.and_then(|way| along_zigzag(way, focus, last, action)) {
        return Some(moved);
    }
    // In a single row of buttons, up and down do as left and right.
    let row = if columns == capacity { 1 } else { columns };
    let pages = 1 + (repeats.unwrap_or(0) as usize / 10).pow(2);
    let (is_forward, distance) = match action {
        Action::Left | Action::Right if columns == 1 => {
            let second = list.second_column?;
            return Some(if focus < second { (focus + second).min(last) } else { focus - second });
        }
        Action::Left | Action::Right => (action == Action::Right, 1),
        Action::Up | Action::Down => (action == Action::Down, row),
        Action::PageUp | Action::PageDown => (action == Action::PageDown, capacity * pages),
        Action::First => return Some(0),
        Action::Last => return Some(last),
        _ => return None,
    };
    let wraps = repeats.is_none() && action.direction().is_some();
    let unit = if action.direction().is_some() { distance } else { 1 };
    let is_at_edge = focus / unit == if is_forward { last / unit } else { 0 };
    Some(match (is_forward, is_at_edge) {
        (_, true) if !wraps => focus,
        (true, true) => focus % unit,
        (false, true) => (last / unit * unit + focus).min(last),
        (true, false) => (focus + distance).min(last),
        (false, false) => focus.saturating_sub(distance),
    })
}
