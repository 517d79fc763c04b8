//! The mouse on a page. What it does joins the same queue as presses.

use bevy::picking::input::PointerInputSettings;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;
use bevy::ui_widgets::{SliderDragState, SliderRange, SliderValue, ValueChange};

use super::list_view::Zigzag;
use super::page::{CurrentPage, Layout};
use super::targets::{Clickable, Slides, Targets};
use crate::game::input::{Input, InputQueue, LastDevice, WheelTurned};
use crate::game::states::FrameSystems;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(PointerInputSettings { is_touch_enabled: false, ..default() })
        .add_observer(hover)
        .add_observer(slide)
        .add_observer(scroll)
        .add_systems(Update, click.in_set(FrameSystems::Gather));
}

fn hover(
    moved: On<Pointer<Move>>,
    clickables: Query<&Clickable>,
    sliders: Query<&SliderDragState>,
    last: Res<LastDevice>,
    page: Res<CurrentPage>,
    mut queue: ResMut<InputQueue>,
) {
    if let Ok(&Clickable::Item(index, _)) = clickables.get(moved.entity)
        && index != page.list.focus
        && !last.is_touch
        && !sliders.iter().any(|slider| slider.dragging)
    {
        queue.push_back(Input::Item { index, action: None });
    }
}

/// A click is a press and a release on one widget. Bevy's picking looks once a frame, and so loses a
/// click when the mouse arrives or leaves between two frames.
fn click(
    mut inputs: MessageReader<PointerInput>,
    targets: Targets,
    mut pressed: Local<Option<(Entity, Clickable)>>,
    mut queue: ResMut<InputQueue>,
) {
    let is_button = |input: &&PointerInput| {
        matches!(input.action, PointerAction::Press(_) | PointerAction::Release(_))
    };
    for input in inputs.read().filter(is_button) {
        let at = input.location.position;
        let under = if targets.slider(at).is_some() { None } else { targets.clickable(at) };
        let button = match input.action {
            PointerAction::Press(_) => {
                *pressed = under;
                continue;
            }
            PointerAction::Release(button) if pressed.take() == under => button,
            _ => continue,
        };
        let clicked = match (under, button) {
            (Some((_, clickable)), PointerButton::Primary) => clickable,
            (Some((_, Clickable::Item(index, _))), PointerButton::Secondary) => {
                Clickable::Item(index, Action::Extra)
            }
            _ => continue,
        };
        queue.extend([Input::MouseUsed, clicked.input()]);
    }
}

fn slide(
    change: On<ValueChange<f32>>,
    sliders: Query<(&Slides, &SliderRange)>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    let Ok((slides, range)) = sliders.get(change.source) else { return };
    // A drag that begins in this same frame counts from here.
    commands.entity(change.source).insert(SliderValue(change.value));
    let value = change.value.round() as usize;
    queue.push_back(match *slides {
        Slides::Item(index) => Input::Slid { item: Some(index), value },
        Slides::Page => Input::Slid { item: None, value },
        // An upright slider counts from the bottom.
        Slides::List(step) => Input::Scrolled((range.end() as usize - value) * step),
    });
}

fn scroll(wheel: On<WheelTurned>, page: Res<CurrentPage>, mut queue: ResMut<InputQueue>) {
    match page.layout {
        Layout::Board | Layout::Strip => {}
        _ if page.list.zigzag == Some(Zigzag::Rightwards) => {
            queue.extend(wheel.inputs(Action::Left, Action::Right))
        }
        Layout::Cards => queue.extend(wheel.inputs(Action::PageUp, Action::PageDown)),
        _ => queue.extend(wheel.inputs(Action::Up, Action::Down)),
    }
}
