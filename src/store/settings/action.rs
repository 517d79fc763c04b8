//! What the player can ask for, and the default controls.

use serde::{Deserialize, Serialize};

use super::{Click, Control, PadButton};
use crate::puzzle::Direction;

/// Where an action applies. Within one context, a control has one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    Play,
    /// While a level is played backward, these come before those of `Play`.
    Backward,
    Menu,
    Editor,
    /// The questions of a player with a screen reader. They have only the keys that nothing else has.
    ByEar,
}

/// Declares each action once, with its context and its default controls.
macro_rules! actions {
    ($($action:ident: $context:ident,  [$($control:expr),*];)*) => {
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

            pub(super) fn defaults(self) -> &'static [Control] {
                use Control::{Mouse, Pad};
                use PadButton::*;
                match self { $(Self::$action => const { &[$($control),*] }),* }
            }
        }
    };
}

actions! {
    Up: Play, [Control::at("ArrowUp"), Control::at("KeyW"), Pad(Up)];
    Down: Play, [Control::at("ArrowDown"), Control::at("KeyS"), Pad(Down)];
    Left: Play, [Control::at("ArrowLeft"), Control::at("KeyA"), Pad(Left)];
    Right: Play, [Control::at("ArrowRight"), Control::at("KeyD"), Pad(Right)];
    Undo: Play, [Control::symbol('z'), Control::symbol('u'), Control::ctrl('z'), Control::at("Backspace"), Pad(East), Mouse(Click::Back)];
    Redo: Play, [Control::symbol('y'), Control::shift('z'), Control::ctrl('y'), Control::ctrl_shift('z'), Pad(South), Mouse(Click::Forward)];
    UndoPush: Play, [Control::symbol('['), Pad(LeftTrigger)];
    RedoPush: Play, [Control::symbol(']'), Pad(RightTrigger)];
    LineStart: Play, [Control::at("Home")];
    LineEnd: Play, [Control::at("End")];
    Restart: Play, [Control::symbol('r'), Pad(North)];
    Hint: Play, [Control::symbol('h'), Pad(West)];
    PreviousLevel: Play, [Control::symbol('p'), Control::at("PageUp"), Pad(LeftBumper)];
    NextLevel: Play, [Control::symbol('n'), Control::at("PageDown"), Pad(RightBumper)];
    NextUnsolved: Play, [Control::at("Tab")];
    Menu: Play, [Control::at("Escape"), Pad(Start)];
    Cursor: Play, [Control::symbol('c'), Pad(Select)];
    Lines: Play, [Control::symbol('l')];
    Timeline: Play, [Control::symbol('t')];
    TurnRound: Play, [Control::symbol('b'), Pad(LeftStick)];
    LetGo: Backward, [Control::symbol('g'), Pad(RightBumper)];
    ZoomIn: Play, [Control::symbol('+'), Control::symbol('=')];
    ZoomOut: Play, [Control::symbol('-')];
    ZoomStep: Play, [Control::symbol('0'), Pad(RightStick)];
    Copy: Play, [Control::ctrl('c')];
    Paste: Play, [Control::ctrl('v')];
    Mute: Play, [Control::symbol('m')];
    FullScreen: Play, [Control::at("F11")];
    SayPlace: ByEar, [Control::symbol('i')];
    SayRow: ByEar, [Control::symbol('o')];
    SayColumn: ByEar, [Control::symbol('v')];
    SayCrates: ByEar, [Control::symbol('k')];
    NextCrate: ByEar, [Control::symbol('x')];
    SayPushes: ByEar, [Control::symbol('e')];
    SayScreen: ByEar, [Control::symbol('q'), Control::symbol('j')];
    Confirm: Menu, [Control::at("Enter"), Control::at("Space"), Control::at("NumpadEnter"), Pad(South)];
    Back: Menu, [Control::at("Escape"), Control::at("Backspace"), Pad(East), Mouse(Click::Back)];
    Extra: Menu, [Control::symbol('r'), Control::at("Delete"), Pad(North)];
    Find: Menu, [Control::symbol('f'), Control::symbol('/'), Pad(West)];
    Previous: Menu, [Control::symbol('p'), Pad(LeftBumper)];
    Next: Menu, [Control::symbol('n'), Pad(RightBumper)];
    PageUp: Menu, [Control::at("PageUp"), Control::symbol('['), Pad(LeftTrigger)];
    PageDown: Menu, [Control::at("PageDown"), Control::symbol(']'), Pad(RightTrigger)];
    First: Menu, [Control::at("Home")];
    Last: Menu, [Control::at("End")];
    Draw: Editor, [Control::symbol('x'), Pad(South)];
    Erase: Editor, [Control::at("Delete"), Pad(West), Mouse(Click::Right)];
    PreviousBrush: Editor, [Control::symbol('p'), Pad(LeftBumper)];
    NextBrush: Editor, [Control::symbol('n'), Pad(RightBumper)];
    NextTool: Editor, [Control::at("Tab"), Pad(North)];
    WallIn: Editor, [Control::symbol('b'), Pad(LeftStick)];
    Test: Editor, [Control::symbol('t'), Pad(Select)];
    Turn: Editor, [Control::symbol('r')];
    Mirror: Editor, [Control::symbol('f')];
    SelectAll: Editor, [Control::ctrl('a')];
    Cut: Editor, [Control::ctrl('x')];
    Save: Editor, [Control::ctrl('s')];
    NextRow: Editor, [Control::at("Enter"), Control::at("NumpadEnter")];
    Backspace: Editor, [Control::at("Backspace")];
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
