//! Drawing by each device: what is pressed, dragged and let go, and what is typed.

use bevy::prelude::*;

use super::commands::Edit;
use super::drafts::Editor;
use crate::drawing::{Brush, Easel};
use crate::game::board::SketchView;
use crate::game::input::{Acted, Holder, Input, Pointing};
use crate::game::menus::Menu;
use crate::game::states::{FrameSystems, Mode, Turn, TurnSystems};
use crate::puzzle::Square;
use crate::store::settings::{Action, Chord, Context, Control};

pub(super) fn plugin(app: &mut App) {
    let let_go = |mut editor: ResMut<Editor>| editor.easel.release();
    app.init_resource::<Hand>()
        .add_systems(Turn, draw.run_if(resource_exists::<Editor>).in_set(TurnSystems::Request))
        .add_systems(OnExit(Menu::Editor), let_go)
        .add_systems(Update, show.run_if(in_state(Mode::Edit)).in_set(FrameSystems::Follow))
        .add_systems(OnExit(Mode::Edit), |mut commands: Commands| {
            commands.remove_resource::<SketchView>()
        });
}

#[derive(Resource, Default)]
pub(super) struct Hand {
    /// Under the mouse. It is apart from the cursor, so that a nudge does not disturb typing.
    pub hovered: Option<Square>,
    /// The mouse or a finger was used last.
    pub is_pointing: bool,
    grip: Option<Grip>,
    /// The last key did an action, so its repeats type nothing.
    is_key_bound: bool,
}

/// What keeps a gesture going.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Pointer,
    Button(Holder),
    Shift,
}

fn draw(
    mut inputs: MessageReader<Input>,
    mut acted: MessageReader<Acted>,
    mut editor: ResMut<Editor>,
    mut hand: ResMut<Hand>,
    menu: Res<State<Menu>>,
    mut commands: Commands,
) {
    // A turn has one input at most.
    let action = acted
        .read()
        .filter(|acted| acted.context == Context::Editor)
        .last()
        .map(|acted| acted.action);
    let Some(input) = inputs.read().last().filter(|_| *menu == Menu::Editor) else { return };
    if let Input::Pressed { .. } = input {
        hand.is_key_bound = action.is_some();
    }
    let easel = &mut editor.easel;
    let brush = input
        .typed()
        .and_then(|digit| Brush::ALL.get(digit.to_digit(10)?.checked_sub(1)? as usize));
    match (input, action, input.typed_cell()) {
        (&Input::Board(pointing, square), ..) => hand.point(pointing, square, easel),
        (&Input::Released(holder), ..) if hand.grip == Some(Grip::Button(holder)) => {
            // A tap fixes one end, and the next tap the other.
            hand.grip = None;
            if !easel.is_anchored() {
                easel.release();
            }
        }
        (Input::ReleasedAll, ..) => easel.release(),
        (_, Some(action), _) => hand.act(action, input, easel),
        (Input::KeyRepeated(_), ..) if hand.is_key_bound => {}
        (.., Some(cell)) => {
            hand.is_pointing = false;
            easel.write(cell);
        }
        _ => brush.into_iter().for_each(|&brush| commands.trigger(Edit::Brush(brush))),
    }
}

impl Hand {
    fn point(&mut self, pointing: Pointing, square: Option<Square>, easel: &mut Easel) {
        (self.hovered, self.is_pointing) = (square, true);
        let is_dragging = self.grip == Some(Grip::Pointer) && easel.is_pressed();
        match (pointing, square) {
            (Pointing::Down, Some(square)) => {
                easel.release();
                easel.point_at(square);
                easel.press();
                self.grip = Some(Grip::Pointer);
            }
            (Pointing::Cancelled, _) if is_dragging => _ = easel.cancel(),
            (Pointing::Over | Pointing::Up, _) if is_dragging => {
                easel.point_at(square.unwrap_or(easel.cursor()));
                if pointing == Pointing::Up {
                    easel.release();
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, input: &Input, easel: &mut Easel) {
        let (holder, is_shifted) = match input {
            Input::Pressed { holder, controls, .. } => (
                Some(*holder),
                matches!(controls.first(), Some(Control::Key(Chord { shift: true, .. }))),
            ),
            _ => (None, self.grip == Some(Grip::Shift)),
        };
        if let Some(direction) = action.direction() {
            if is_shifted {
                easel.begin_selecting();
                self.grip = Some(Grip::Shift);
            } else if self.grip.take_if(|grip| *grip == Grip::Shift).is_some() {
                easel.release();
            }
            self.is_pointing = false;
            return easel.step(direction);
        }
        let is_mouse = matches!(holder, Some(Holder::Mouse(_)));
        match (action, self.hovered.filter(|_| is_mouse)) {
            (Action::Draw | Action::Erase, None) if is_mouse => return,
            (Action::Draw, _) if easel.is_pressed() => return easel.release(),
            (Action::Draw | Action::Erase, hovered) => {
                easel.release();
                easel.point_at(hovered.unwrap_or(easel.cursor()));
                if action == Action::Draw { easel.press() } else { easel.erase() }
            }
            _ => return,
        }
        (self.grip, self.is_pointing) = (holder.map(Grip::Button), is_mouse);
        if holder.is_none() {
            easel.release();
        }
    }
}

/// The view follows the keys and the pad. It would slide away from under a pointer.
fn show(
    editor: Res<Editor>,
    hand: Res<Hand>,
    view: Option<Res<SketchView>>,
    mut commands: Commands,
) {
    let followed =
        view.filter(|_| hand.is_pointing).map_or(editor.easel.cursor(), |view| view.followed);
    commands.insert_resource(SketchView {
        sketch: editor.easel.sketch().clone(),
        sheet: editor.easel.sheet(),
        followed,
    });
}
