//! What the player can ask for, and the default controls.

use serde::{Deserialize, Serialize};

use super::{Click, Control, PadButton};
use crate::puzzle::Direction;

/// Where an action applies. Within one context, a control has one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Play,
    Menu,
    Editor,
}

/// Declares each action once, with its context, its name on screen and its default controls.
macro_rules! actions {
    ($($action:ident: $context:ident, $label:literal, [$($control:expr),*];)*) => {
        /// What a press can mean.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub(crate) enum Action { $($action),* }

        impl Action {
            /// In the order that the list of controls shows them.
            pub(crate) const ALL: &[Self] = &[$(Self::$action),*];

            /// Where it applies.
            pub(crate) fn context(self) -> Context {
                match self { $(Self::$action => Context::$context),* }
            }

            /// Its name on screen.
            pub(crate) fn label(self) -> &'static str {
                match self { $(Self::$action => $label),* }
            }

            pub(super) fn defaults(self) -> &'static [Control] {
                use Control::{Mouse, Pad};
                use PadButton::*;
                match self { $(Self::$action => const { &[$($control),*] }),* }
            }
        }
    };
}

actions! {
    Up: Play, "Move up", [Control::at("ArrowUp"), Control::at("KeyW"), Pad(Up)];
    Down: Play, "Move down", [Control::at("ArrowDown"), Control::at("KeyS"), Pad(Down)];
    Left: Play, "Move left", [Control::at("ArrowLeft"), Control::at("KeyA"), Pad(Left)];
    Right: Play, "Move right", [Control::at("ArrowRight"), Control::at("KeyD"), Pad(Right)];
    Undo: Play, "Undo", [Control::symbol('z'), Control::symbol('u'), Control::ctrl('z'), Control::at("Backspace"), Pad(East), Mouse(Click::Back)];
    Redo: Play, "Redo", [Control::symbol('y'), Control::shift('z'), Control::ctrl('y'), Control::ctrl_shift('z'), Pad(South), Mouse(Click::Forward)];
    UndoPush: Play, "Undo a push", [Control::symbol('['), Pad(LeftTrigger)];
    RedoPush: Play, "Redo a push", [Control::symbol(']'), Pad(RightTrigger)];
    LineStart: Play, "Start of the line", [Control::at("Home")];
    LineEnd: Play, "End of the line", [Control::at("End")];
    Restart: Play, "Restart", [Control::symbol('r'), Pad(North)];
    Hint: Play, "Hint; backward, let go", [Control::symbol('h'), Pad(West)];
    PreviousLevel: Play, "Previous level", [Control::symbol('p'), Control::at("PageUp"), Pad(LeftBumper)];
    NextLevel: Play, "Next level", [Control::symbol('n'), Control::at("PageDown"), Pad(RightBumper)];
    NextUnsolved: Play, "Next unsolved level", [Control::at("Tab")];
    Menu: Play, "Menu", [Control::at("Escape"), Pad(Start)];
    Cursor: Play, "Cursor", [Control::symbol('c'), Pad(Select)];
    Lines: Play, "Lines", [Control::symbol('l')];
    Timeline: Play, "Timeline", [Control::symbol('t')];
    TurnRound: Play, "Play backward or forward", [Control::symbol('b'), Pad(LeftStick)];
    ZoomIn: Play, "Zoom in", [Control::symbol('+'), Control::symbol('=')];
    ZoomOut: Play, "Zoom out", [Control::symbol('-')];
    ZoomStep: Play, "Step through zooms", [Control::symbol('0'), Pad(RightStick)];
    Copy: Play, "Copy the board", [Control::ctrl('c')];
    Paste: Play, "Paste levels or moves", [Control::ctrl('v')];
    Mute: Play, "Mute", [Control::symbol('m')];
    FullScreen: Play, "Full screen", [Control::at("F11")];
    Confirm: Menu, "Menus: confirm", [Control::at("Enter"), Control::at("Space"), Control::at("NumpadEnter"), Pad(South)];
    Back: Menu, "Menus: back", [Control::at("Escape"), Control::at("Backspace"), Pad(East), Mouse(Click::Back)];
    Extra: Menu, "Menus: second choice", [Control::symbol('r'), Control::at("Delete"), Pad(North)];
    Find: Menu, "Menus: find", [Control::symbol('f'), Control::symbol('/'), Pad(West)];
    Previous: Menu, "Menus: previous", [Control::symbol('p'), Pad(LeftBumper)];
    Next: Menu, "Menus: next", [Control::symbol('n'), Pad(RightBumper)];
    PageUp: Menu, "Menus: page up", [Control::at("PageUp"), Control::symbol('['), Pad(LeftTrigger)];
    PageDown: Menu, "Menus: page down", [Control::at("PageDown"), Control::symbol(']'), Pad(RightTrigger)];
    First: Menu, "Menus: first", [Control::at("Home")];
    Last: Menu, "Menus: last", [Control::at("End")];
    Draw: Editor, "Editor: draw", [Control::symbol('x'), Pad(South)];
    Erase: Editor, "Editor: erase", [Control::at("Delete"), Pad(West), Mouse(Click::Right)];
    PreviousBrush: Editor, "Editor: previous brush", [Control::symbol('p'), Pad(LeftBumper)];
    NextBrush: Editor, "Editor: next brush", [Control::symbol('n'), Pad(RightBumper)];
    NextTool: Editor, "Editor: next tool", [Control::at("Tab"), Pad(North)];
    WallIn: Editor, "Editor: wall in the floor", [Control::symbol('b'), Pad(LeftStick)];
    Test: Editor, "Editor: test", [Control::symbol('t'), Pad(Select)];
    Turn: Editor, "Editor: turn", [Control::symbol('r')];
    Mirror: Editor, "Editor: mirror", [Control::symbol('f')];
    SelectAll: Editor, "Editor: select all", [Control::ctrl('a')];
    Cut: Editor, "Editor: cut", [Control::ctrl('x')];
    Save: Editor, "Editor: save", [Control::ctrl('s')];
    NextRow: Editor, "Editor: next row", [Control::at("Enter"), Control::at("NumpadEnter")];
    Backspace: Editor, "Editor: erase to the left", [Control::at("Backspace")];
}

impl Action {
    /// The action that moves that way.
    pub(crate) fn moving(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Up => Self::Up,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
        }
    }

    /// Whether it is done again while its control is held.
    pub(crate) fn repeats(self) -> bool {
        use Action::{Backspace, PageDown, PageUp, Redo, RedoPush, Undo, UndoPush};
        self.direction().is_some()
            || matches!(self, Undo | Redo | UndoPush | RedoPush | PageUp | PageDown | Backspace)
    }

    /// The way that it moves, if it is a move.
    pub(crate) fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| Self::moving(direction) == self)
    }
}
