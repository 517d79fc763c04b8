//! The open menus, and the states that follow from the one on top.

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Menu>()
        .add_computed_state::<InputTarget>()
        .add_computed_state::<BoardInView>()
        .init_resource::<MenuStack>()
        .add_systems(
            StateTransition,
            follow_stack.before(StateTransitionSystems::DependentTransitions),
        )
        .add_observer(|open: On<OpenMenu>, mut stack: ResMut<MenuStack>| stack.open(open.0))
        .add_observer(|_: On<GoBack>, mut stack: ResMut<MenuStack>| stack.go_back());
}

/// Which page is shown: the top of the [`MenuStack`].
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Menu {
    /// Only the header and the prompts round the board.
    #[default]
    None,
    Title,
    /// What the page beneath keeps one step further in.
    More,
    Pause,
    Tools,
    Lines,
    /// What can be done with one line or pack.
    Options,
    Find,
    Themes,
    Complete,
    PackEnd,
    /// The man crosses the map, from one world to the next.
    Journey,
    /// The name of the world that he has come to.
    Arrival,
    Ending,
    Endless,
    /// The wait for a level of endless mode.
    Making,
    Daily,
    /// The wait for a daily puzzle.
    MakingDaily,
    Map,
    Packs,
    /// The packs that have left the library.
    Removed,
    LetsLogic,
    /// Those of LetsLogic.
    Collections,
    Levels,
    Files,
    Solutions,
    Improve,
    Share,
    /// One from a friend has just arrived.
    Challenge,
    SideBySide,
    Replay,
    Cursor,
    Settings,
    Languages,
    Bindings,
    Backup,
    /// The wait for a key or a button to bind.
    Capture,
    Question,
    TextEntry,
    Help,
    /// The controls as they are bound now, or the gestures.
    Controls,
    Credits,
    /// The sketch, with its brushes.
    Editor,
    EditorPause,
    EditorBoard,
    EditorSolver,
    EditorDetails,
    EditorHelp,
    HarderStarts,
    MyLevels,
}

/// Where presses go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InputTarget {
    Man,
    /// To the page, which moves a cursor over the board.
    Cursor,
    Sketch,
    Page,
    /// Any press is the new binding.
    Binding,
    /// Keys type, and the pad works the page.
    TextField,
}

impl ComputedStates for InputTarget {
    type SourceStates = Menu;

    fn compute(menu: Menu) -> Option<Self> {
        Some(match menu {
            Menu::None => Self::Man,
            Menu::Cursor => Self::Cursor,
            Menu::Editor => Self::Sketch,
            Menu::Capture => Self::Binding,
            Menu::TextEntry | Menu::Find | Menu::Collections => Self::TextField,
            _ => Self::Page,
        })
    }
}

impl InputTarget {
    /// Whether the player may point at squares.
    pub(crate) fn is_board(self) -> bool {
        matches!(self, Self::Man | Self::Cursor)
    }
}

/// Exists while no dialog lies over the board, so that it can be zoomed and panned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct BoardInView;

impl ComputedStates for BoardInView {
    type SourceStates = Menu;

    fn compute(menu: Menu) -> Option<Self> {
        matches!(menu, Menu::None | Menu::Cursor | Menu::Replay | Menu::Editor).then_some(Self)
    }
}

/// [`MenuStack::open`], for a button to carry.
#[derive(Event, Clone, Copy)]
pub(crate) struct OpenMenu(pub Menu);

/// [`MenuStack::go_back`], for a button to carry.
#[derive(Event, Clone, Copy)]
pub(crate) struct GoBack;

/// A menu, and where the player is in it.
#[derive(Clone, Copy, Default)]
pub(crate) struct OpenedMenu {
    pub menu: Menu,
    /// The item that has the focus. It is a number, and no entity, because a press may move it
    /// before the page has been drawn.
    pub focus: usize,
    /// The first item in view.
    pub first: usize,
}

/// Only the top menu exists on screen, so the focus cannot slip behind it.
#[derive(Resource, Default)]
pub(crate) struct MenuStack(Vec<OpenedMenu>);

impl MenuStack {
    pub(crate) fn top(&self) -> OpenedMenu {
        self.0.last().copied().unwrap_or_default()
    }

    pub(crate) fn depth(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn contains(&self, menu: Menu) -> bool {
        self.0.iter().any(|opened| opened.menu == menu)
    }

    /// A menu that is open further down is returned to, so that back never goes in circles.
    pub(crate) fn open(&mut self, menu: Menu) {
        match self.0.iter().position(|opened| opened.menu == menu) {
            Some(at) => self.0.truncate(at + 1),
            None => self.0.push(OpenedMenu { menu, ..default() }),
        }
    }

    /// Closes every menu, and opens this one.
    pub(crate) fn open_alone(&mut self, menu: Menu) {
        self.close_all();
        self.open(menu);
    }

    pub(crate) fn go_back(&mut self) {
        self.0.pop();
    }

    pub(crate) fn close_all(&mut self) {
        self.0.clear();
    }

    pub(crate) fn focus(&mut self, index: usize) {
        if let Some(top) = self.0.last_mut() {
            top.focus = index;
        }
    }

    pub(crate) fn scroll_to(&mut self, first: usize) {
        if let Some(top) = self.0.last_mut() {
            top.first = first;
        }
    }
}

fn follow_stack(stack: Res<MenuStack>, menu: Res<State<Menu>>, mut next: ResMut<NextState<Menu>>) {
    if *menu != stack.top().menu {
        next.set(stack.top().menu);
    }
}
