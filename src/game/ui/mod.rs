//! The widgets that every screen is built from.
//!
//! A screen is one system that returns a [`Page`]: plain data, rebuilt in every frame. `navigate`
//! works any page by pad, keyboard or mouse, and `draw` redraws the parts that have changed.

mod draw;
mod icon;
mod item;
mod metrics;
mod navigate;
mod notice;
mod page;
mod stack;
mod text_width;
mod window;

use bevy::prelude::*;

pub use draw::{Clickable, FocusTarget};
pub use icon::Icon;
pub use item::{Card, Effect, Item, Standing, Value};
pub use metrics::Metrics;
pub use notice::{Notice, Notices};
pub use page::{Block, CurrentPage, Header, Layout, Page, PagesApp, Stat, View, refresh_page};
pub use stack::{Menu, MenuCommands, MenuStack};
pub use text_width::shorten;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        stack::plugin,
        metrics::plugin,
        page::plugin,
        navigate::plugin,
        notice::plugin,
        draw::plugin,
        window::plugin,
    ));
}
