//! The widgets that every screen is built from.
//!
//! A screen is a system that returns a [`Page`], which is plain data. `navigate` works any page by
//! pad, keyboard, mouse or finger. `widgets` keeps Bevy's nodes in step with it, and Bevy lays them out.

mod any_event;
mod collage;
mod icon;
mod item;
mod list_view;
mod metrics;
mod navigate;
mod notices;
mod outcome;
mod page;
mod pointer;
mod prompt;
mod targets;
mod text_field;
mod touch;
mod widgets;

use bevy::prelude::*;

pub(crate) use any_event::AnyEvent;
pub(crate) use collage::{Caption, Collage, Face, Line};
pub(crate) use icon::Icon;
pub(crate) use item::{Card, CardStatus, DayCell, Item, MapMan, MapWorld, Notches, Value};
pub(crate) use list_view::ListView;
pub(crate) use metrics::Metrics;
pub(crate) use navigate::MenuCue;
pub(crate) use outcome::{Aside, Medal, Outcome, Token};
pub(crate) use page::{
    Block, CurrentPage, Header, Layout, Page, PagesApp, Stat, Swatch, SwatchFace,
};
pub(crate) use prompt::Sign;
pub(crate) use text_field::TextField;
pub(crate) use widgets::{BoardArea, ThumbnailRoom};
#[cfg(feature = "testing")]
pub(crate) use widgets::{Pill, breaks_a_word};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        metrics::plugin,
        list_view::plugin,
        page::plugin,
        navigate::plugin,
        pointer::plugin,
        touch::plugin,
        notices::plugin,
        text_field::plugin,
        widgets::plugin,
    ));
}
