//! The things on a page that can take the focus.

use std::sync::Arc;

use bevy::prelude::*;

use super::prompt::Prompt;
use super::{AnyEvent, Collage, Face, Icon};
use crate::game::assets::Picture;
use crate::puzzle::Score;
use crate::store::settings::Action;
use crate::store::{Rating, Tally};
use crate::text::{Phrase, tr};

/// Makes the event for a slider that the mouse has set to a notch.
pub(crate) type SlideEvent = Arc<dyn Fn(usize) -> AnyEvent + Send + Sync>;

#[derive(Clone, Default)]
pub(crate) struct Item {
    pub label: Phrase,
    pub icon: Option<Icon>,
    /// A second, quieter line.
    pub detail: Phrase,
    pub value: Value,
    /// Shown at the foot of the page while the item has the focus.
    pub note: Phrase,
    /// It is the obvious choice, and is drawn larger.
    pub is_primary: bool,
    pub prompts: Vec<Prompt>,
    pub on_slide: Option<SlideEvent>,
}

/// What stands at the right of a row.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum Value {
    #[default]
    None,
    Text(Phrase),
    Score(Score),
    Toggle(bool),
    Choice(Phrase),
    Slider(Notches, Phrase),
    Tally(Tally),
    /// The keys and buttons bound to it.
    Controls(Action),
    Card(Card),
    Day(DayCell),
    MapWorld(MapWorld),
    Poster(Collage),
    /// Something waits there for the player.
    Badge,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct DayCell {
    pub number: u32,
    pub rating: Option<Rating>,
    pub is_today: bool,
    pub is_dimmed: bool,
}

/// A world on the map.
#[derive(Clone, PartialEq)]
pub(crate) struct MapWorld {
    /// The land that all the worlds lie in, and the island before and after it is restored. Each is
    /// there once it has loaded.
    pub land: Option<Face>,
    pub island: [Option<Face>; 2],
    /// From 0 to 1.
    pub restoration: f32,
    pub tally: Tally,
    /// Only the world that he is nearest to has him.
    pub man: Option<MapMan>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MapMan {
    /// Along the road, on which the worlds stand at the whole numbers.
    pub at: f32,
    pub picture: Picture,
    pub is_mirrored: bool,
}

/// Where a slider stands, from 0 to `last`.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Notches {
    pub at: usize,
    pub last: usize,
}

impl Notches {
    pub(crate) fn fraction(self) -> f32 {
        self.at as f32 / self.last.max(1) as f32
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Card {
    pub number: usize,
    /// With its size in physical pixels.
    pub thumbnail: Option<(Handle<Image>, Vec2)>,
    pub status: CardStatus,
    pub is_helped: bool,
    pub has_medal: bool,
    pub is_in_progress: bool,
}

impl Card {
    /// One that shows its item's label and detail, and no marks.
    pub(crate) fn named(thumbnail: Option<(Handle<Image>, Vec2)>) -> Self {
        Self {
            number: 0,
            thumbnail,
            status: CardStatus::Line { is_pinned: false },
            is_helped: false,
            has_medal: false,
            is_in_progress: false,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CardStatus {
    Unplayable,
    Unsolved {
        has_par: bool,
    },
    Solved(Rating),
    /// The card shows a line of play, with its name in place of a number.
    Line {
        is_pinned: bool,
    },
}

impl Item {
    pub(crate) fn new(label: Phrase) -> Self {
        Self { label, ..default() }
    }

    pub(crate) fn button(label: Phrase, event: impl Into<AnyEvent>) -> Self {
        Self::new(label).on(Action::Confirm, tr!("select"), event)
    }

    /// A button that closes its page, and then does its work.
    pub(crate) fn closing_button(label: Phrase, event: impl Into<AnyEvent>) -> Self {
        Self::button(label, event).closing()
    }

    pub(crate) fn closing(mut self) -> Self {
        self.prompts.iter_mut().for_each(|prompt| prompt.closes = true);
        self
    }

    pub(crate) fn on(mut self, action: Action, label: Phrase, event: impl Into<AnyEvent>) -> Self {
        self.prompts.push(Prompt::new(action, label, Some(event.into())));
        self
    }

    /// Like [`Self::on`], but no prompt is shown.
    pub(crate) fn shortcut(self, action: Action, event: impl Into<AnyEvent>) -> Self {
        self.on(action, Phrase::NONE, event)
    }

    /// Left and right turn the value down and up, and confirm turns it up.
    pub(crate) fn cycling(self, down: impl Into<AnyEvent>, up: impl Into<AnyEvent>) -> Self {
        let up = up.into();
        self.on(Action::Confirm, tr!("change"), up.clone())
            .shortcut(Action::Left, down)
            .shortcut(Action::Right, up)
    }

    pub(crate) fn on_slide<E: Into<AnyEvent>>(
        self,
        event: impl Fn(usize) -> E + Send + Sync + 'static,
    ) -> Self {
        Self { on_slide: Some(Arc::new(move |notch| event(notch).into())), ..self }
    }

    pub(crate) fn offers(&self, action: Action) -> bool {
        self.prompts.iter().any(|prompt| prompt.action == action)
    }

    pub(crate) fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub(crate) fn detail(self, detail: Phrase) -> Self {
        Self { detail, ..self }
    }

    pub(crate) fn value(self, value: Value) -> Self {
        Self { value, ..self }
    }

    pub(crate) fn note(self, note: Phrase) -> Self {
        Self { note, ..self }
    }
}
