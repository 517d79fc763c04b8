//! The mouse over the board, and its wheel. Menus get their clicks through picking.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::{Input, InputQueue, Pointing};
use crate::game::board::Viewport;
use crate::game::schedule::Frame;
use crate::game::ui::{CurrentPage, Layout, Menu};
use crate::puzzle::Square;
use crate::store::settings::Action;

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 40.0;
/// No board has this square, so the pointer on it is over nothing.
const NOWHERE: Square = Square { row: -1, column: -1 };

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read_mouse.in_set(Frame::Gather));
}

#[derive(Default)]
struct Mouse {
    at: Vec2,
    over: Option<Square>,
    is_panning: bool,
    notches: f32,
}

fn read_mouse(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<Mouse>,
    mut queue: ResMut<InputQueue>,
    mut viewport: ResMut<Viewport>,
    menu: Res<State<Menu>>,
    page: Res<CurrentPage>,
) {
    let is_playing = matches!(menu.get(), Menu::None | Menu::Cursor);
    let shows_board = matches!(page.layout, Layout::Board | Layout::Transport);
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                if mouse.is_panning && shows_board {
                    viewport.pan(mouse.at - moved.position);
                }
                mouse.at = moved.position;
                let square = viewport.square_at(mouse.at).unwrap_or(NOWHERE);
                if is_playing && mouse.over.replace(square) != Some(square) {
                    queue.push_back(Input::Board(Pointing::Over, square));
                }
            }
            WindowEvent::MouseButtonInput(click) => {
                match (click.button, viewport.square_at(mouse.at)) {
                    (MouseButton::Left, Some(square)) if is_playing => {
                        let pointing =
                            if click.state.is_pressed() { Pointing::Down } else { Pointing::Up };
                        queue.push_back(Input::Board(pointing, square));
                    }
                    (MouseButton::Right | MouseButton::Middle, _) => {
                        mouse.is_panning = click.state.is_pressed()
                    }
                    _ => {}
                }
            }
            WindowEvent::MouseWheel(wheel) => {
                mouse.notches += if wheel.unit == MouseScrollUnit::Line {
                    wheel.y
                } else {
                    wheel.y / PIXELS_A_NOTCH
                };
                let [up, down] = match page.layout {
                    _ if shows_board => [Action::ZoomIn, Action::ZoomOut],
                    Layout::Cards => [Action::PageUp, Action::PageDown],
                    _ => [Action::Up, Action::Down],
                };
                let action = if mouse.notches > 0.0 { up } else { down };
                // As repeats, they stop at the end of a list instead of wrapping round.
                queue.extend(std::iter::repeat_n(
                    Input::Repeated(action),
                    mouse.notches.abs() as usize,
                ));
                mouse.notches = mouse.notches.fract();
            }
            _ => {}
        }
    }
}
