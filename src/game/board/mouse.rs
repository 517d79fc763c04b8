//! The mouse over the board: pointing at squares, panning and zooming.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Viewport;
use crate::game::input::{Input, InputQueue, LastDevice, LastTap, Pointing, WheelTurned};
use crate::game::menus::{BoardInView, InputTarget};
use crate::game::platform::Clock;
use crate::game::states::FrameSystems;
use crate::puzzle::Square;
use crate::store::settings::Action;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(zoom_by_wheel).add_systems(Update, read_mouse.in_set(FrameSystems::Gather));
}

#[derive(Default)]
struct Mouse {
    at: Vec2,
    over: Option<Square>,
    is_panning: bool,
    /// The left button went down on the board, and not on a menu that has since closed.
    is_pressing: bool,
    /// The second click of a double click was meant for the menu too.
    on_menu: LastTap,
}

fn read_mouse(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<Mouse>,
    mut queue: ResMut<InputQueue>,
    mut viewport: ResMut<Viewport>,
    target: Res<State<InputTarget>>,
    last: Res<LastDevice>,
    clock: Res<Clock>,
    in_view: Option<Res<State<BoardInView>>>,
) {
    let is_pointed_at = target.is_board() || *target == InputTarget::Sketch;
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                if mouse.is_panning && in_view.is_some() {
                    viewport.pan(mouse.at - moved.position);
                }
                mouse.at = moved.position;
                let square = viewport.square_at(mouse.at);
                // Some desktops move the mouse along with a finger.
                if is_pointed_at && mouse.over != square && !last.is_touch {
                    mouse.over = square;
                    queue.push_back(Input::Board(Pointing::Over, square));
                }
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let square = viewport.square_at(mouse.at);
                let (at, now) = (mouse.at, clock.now());
                let is_meant = is_pointed_at && !mouse.on_menu.is_repeated(at, now);
                if !is_pointed_at {
                    mouse.on_menu.set(at, now);
                }
                if click.state.is_pressed() && is_meant && square.is_some() {
                    mouse.is_pressing = true;
                    queue.extend([Input::MouseUsed, Input::Board(Pointing::Down, square)]);
                } else if std::mem::take(&mut mouse.is_pressing) {
                    queue.push_back(Input::Board(Pointing::Up, square));
                }
            }
            WindowEvent::MouseButtonInput(click)
                if matches!(click.button, MouseButton::Right | MouseButton::Middle) =>
            {
                mouse.is_panning = click.state.is_pressed();
            }
            _ => {}
        }
    }
}

fn zoom_by_wheel(
    wheel: On<WheelTurned>,
    in_view: Option<Res<State<BoardInView>>>,
    mut queue: ResMut<InputQueue>,
) {
    if in_view.is_some() {
        queue.extend(wheel.inputs(Action::ZoomIn, Action::ZoomOut));
    }
}
