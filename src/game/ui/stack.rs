//! The open menus. Only the top one exists on screen, so the focus cannot slip behind it.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Menu>().init_resource::<MenuStack>();
}

/// The top of the stack.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Menu {
    /// Presses go to the man.
    #[default]
    None,
    Title,
    Pause,
    Complete,
    PackEnd,
    Ending,
    Endless,
    /// The wait for a level of endless mode.
    Making,
    Packs,
    Levels,
    Files,
    Solutions,
    Replay,
    Cursor,
    Settings,
    Bindings,
    Capture,
    Question,
    Help,
    Credits,
}

#[derive(Clone, Copy, Default)]
pub struct Opened {
    pub menu: Menu,
    pub focus: usize,
    /// The first item on screen.
    pub first: usize,
}

#[derive(Resource, Default)]
pub struct MenuStack(Vec<Opened>);

impl MenuStack {
    pub fn top(&self) -> Opened {
        self.0.last().copied().unwrap_or_default()
    }

    pub fn depth(&self) -> usize {
        self.0.len()
    }

    pub fn focus(&mut self, index: usize) {
        if let Some(top) = self.0.last_mut() {
            top.focus = index;
        }
    }

    pub(super) fn scroll(&mut self, first: usize) {
        if let Some(top) = self.0.last_mut() {
            top.first = first;
        }
    }
}

pub trait MenuCommands {
    fn change_menus(&mut self, change: impl FnOnce(&mut Vec<Opened>) + Send + 'static);

    /// A menu that is open further down is returned to, so that back never goes in circles.
    fn open_menu(&mut self, menu: Menu) {
        self.change_menus(move |stack| match stack.iter().position(|opened| opened.menu == menu) {
            Some(at) => stack.truncate(at + 1),
            None => stack.push(Opened { menu, ..default() }),
        });
    }

    fn go_back(&mut self) {
        self.change_menus(|stack| stack.truncate(stack.len().saturating_sub(1)));
    }

    fn close_menus(&mut self) {
        self.change_menus(Vec::clear);
    }
}

impl MenuCommands for World {
    fn change_menus(&mut self, change: impl FnOnce(&mut Vec<Opened>) + Send + 'static) {
        let mut stack = self.resource_mut::<MenuStack>();
        change(&mut stack.0);
        let top = stack.top().menu;
        let next = if *self.resource::<State<Menu>>() == top {
            NextState::Unchanged
        } else {
            NextState::Pending(top)
        };
        *self.resource_mut::<NextState<Menu>>() = next;
    }
}

impl MenuCommands for Commands<'_, '_> {
    fn change_menus(&mut self, change: impl FnOnce(&mut Vec<Opened>) + Send + 'static) {
        self.queue(|world: &mut World| world.change_menus(change));
    }
}
