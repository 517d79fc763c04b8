//! The things on a page that can take the focus.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Icon, Menu, MenuCommands};
use crate::game::saving::Tally;
use crate::store::Rating;
use crate::store::settings::Action;

/// What a choice does.
#[derive(Clone)]
pub struct Effect(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Effect {
    pub fn new(effect: impl FnOnce(&mut World) + Clone + Send + Sync + 'static) -> Self {
        Self(Arc::new(move |world| effect.clone()(world)))
    }

    pub fn open(menu: Menu) -> Self {
        Self::new(move |world| world.open_menu(menu))
    }

    pub fn back() -> Self {
        Self::new(World::go_back)
    }

    pub fn send(message: impl Message + Clone) -> Self {
        Self::new(|world| {
            world.write_message(message);
        })
    }

    pub fn then(self, next: Self) -> Self {
        Self::new(move |world| {
            self.apply(world);
            next.apply(world);
        })
    }

    pub fn apply(&self, world: &mut World) {
        self.0(world);
        world.flush();
    }
}

/// Effects cannot be seen, so they never make a page differ.
impl PartialEq for Effect {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// Ties an action to an effect. With a label, it is shown as a prompt too.
#[derive(Clone, PartialEq)]
pub struct Prompt {
    pub action: Action,
    pub label: &'static str,
    /// `None` where some other system answers the action.
    pub effect: Option<Effect>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Item {
    pub label: String,
    pub icon: Option<Icon>,
    /// A second, quieter line.
    pub detail: String,
    pub value: Value,
    /// Shown at the foot of the page while the item has the focus.
    pub note: String,
    pub prompts: Vec<Prompt>,
}

/// What stands at the right of a row.
#[derive(Clone, Default, PartialEq)]
pub enum Value {
    #[default]
    None,
    Text(String),
    Toggle(bool),
    Choice(String),
    Slider {
        fraction: f32,
        text: String,
    },
    Tally(Tally),
    /// The keys and buttons bound to it.
    Controls(Action),
    Card(Card),
}

#[derive(Clone, PartialEq)]
pub struct Card {
    pub number: usize,
    pub thumbnail: Option<(Handle<Image>, Vec2)>,
    pub standing: Standing,
    pub is_helped: bool,
    pub is_in_progress: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Unplayable,
    Unsolved { has_par: bool },
    Solved(Rating),
}

impl Item {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..default() }
    }

    pub fn button(label: impl Into<String>, effect: Effect) -> Self {
        Self::new(label).on(Action::Confirm, "Select", effect)
    }

    pub fn on(mut self, action: Action, label: &'static str, effect: Effect) -> Self {
        self.prompts.push(Prompt { action, label, effect: Some(effect) });
        self
    }

    /// Left and right turn the value down and up.
    pub fn adjustable(self, turn: impl Fn(i16) -> Effect) -> Self {
        self.on(Action::Left, "", turn(-1)).on(Action::Right, "", turn(1))
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn value(self, value: Value) -> Self {
        Self { value, ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}
