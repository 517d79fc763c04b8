//! Drawing by each device: what is pressed, dragged and let go, and what is typed.

use bevy::prelude::*;

use super::commands::Edit;
use super::drafts::Editor;
use crate::drawing::{Brush, SketchEditor};
use crate::game::board::SketchView;
use crate::game::input::{Acted, Input, InputSource, Pointing};
use crate::game::menus::Menu;
use crate::game::states::{FrameSystems, Mode, Turn, TurnSystems};
use crate::puzzle::Square;
use crate::store::settings::{Action, Chord, Context, Control};

pub(super) fn plugin(app: &mut App) {
    let let_go = |mut editor: ResMut<Editor>| editor.sketch_editor.release();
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
    Button(InputSource),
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
    let Some(input) = inputs.read().last() else { return };
    if *menu != Menu::Editor {
        return;
    }
    if let Input::Pressed { .. } = input {
        hand.is_key_bound = action.is_some();
    }
    let sketch_editor = &mut editor.sketch_editor;
    let brush = input
        .typed()
        .and_then(|digit| Brush::ALL.get(digit.to_digit(10)?.checked_sub(1)? as usize));
    match (input, action, input.typed_cell()) {
        (&Input::Board(pointing, square), ..) => hand.point(pointing, square, sketch_editor),
        (&Input::Released(source), ..) if hand.grip == Some(Grip::Button(source)) => {
            // A tap fixes one end, and the next tap the other.
            hand.grip = None;
            if !sketch_editor.is_anchored() {
                sketch_editor.release();
            }
        }
        (Input::ReleasedAll, ..) => sketch_editor.release(),
        (_, Some(action), _) => hand.act(action, input, sketch_editor),
        (Input::KeyRepeated(_), ..) if hand.is_key_bound => {}
        (.., Some(cell)) => {
            hand.is_pointing = false;
            sketch_editor.write(cell);
        }
        _ => brush.into_iter().for_each(|&brush| commands.trigger(Edit::Brush(brush))),
    }
}

impl Hand {
    fn point(
        &mut self,
        pointing: Pointing,
        square: Option<Square>,
        sketch_editor: &mut SketchEditor,
    ) {
        (self.hovered, self.is_pointing) = (square, true);
        let is_dragging = self.grip == Some(Grip::Pointer) && sketch_editor.is_pressed();
        match (pointing, square) {
            (Pointing::Down, Some(square)) => {
                sketch_editor.release();
                sketch_editor.point_at(square);
                sketch_editor.press();
                self.grip = Some(Grip::Pointer);
            }
            (Pointing::Cancelled, _) if is_dragging => _ = sketch_editor.cancel(),
            (Pointing::Over | Pointing::Up, _) if is_dragging => {
                sketch_editor.point_at(square.unwrap_or(sketch_editor.cursor()));
                if pointing == Pointing::Up {
                    sketch_editor.release();
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, input: &Input, sketch_editor: &mut SketchEditor) {
        let (source, is_shifted) = match input {
            Input::Pressed { source, controls, .. } => (
                Some(*source),
                matches!(controls.first(), Some(Control::Key(Chord { shift: true, .. }))),
            ),
            _ => (None, self.grip == Some(Grip::Shift)),
        };
        if let Some(direction) = action.direction() {
            if is_shifted {
                sketch_editor.begin_selecting();
                self.grip = Some(Grip::Shift);
            } else if self.grip.take_if(|grip| *grip == Grip::Shift).is_some() {
                sketch_editor.release();
            }
            self.is_pointing = false;
            return sketch_editor.step(direction);
        }
        let is_mouse = matches!(source, Some(InputSource::Mouse(_)));
        let hovered = if is_mouse { self.hovered } else { None };
        match (action, hovered) {
            (Action::Draw | Action::Erase, None) if is_mouse => return,
            (Action::Draw, _) if sketch_editor.is_pressed() => return sketch_editor.release(),
            (Action::Draw | Action::Erase, hovered) => {
                sketch_editor.release();
                sketch_editor.point_at(hovered.unwrap_or(sketch_editor.cursor()));
                if action == Action::Draw { sketch_editor.press() } else { sketch_editor.erase() }
            }
            _ => return,
        }
        (self.grip, self.is_pointing) = (source.map(Grip::Button), is_mouse);
        if source.is_none() {
            sketch_editor.release();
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
    let followed = match view {
        Some(view) if hand.is_pointing => view.followed,
        _ => editor.sketch_editor.cursor(),
    };
    commands.insert_resource(SketchView {
        sketch: editor.sketch_editor.sketch().clone(),
        sheet: editor.sketch_editor.sheet(),
        followed,
    });
}
