//! The page as Bevy UI nodes.
//!
//! A widget is a component that holds what it shows, and a system that fills its children in when
//! that changes. Its entities live for as long as its menu is on top.

mod accessible;
mod bars;
mod blocks;
mod buttons;
mod calendar;
mod cards;
mod collage;
mod field;
mod focus_ring;
mod frame;
mod header;
mod keycap;
mod list;
mod map;
mod nodes;
mod outcome;
mod palette;
mod parts;
mod pills;
mod posters;
mod prompts;
mod rows;
mod text;
mod transition;

use bevy::prelude::*;

pub(crate) use cards::ThumbnailRoom;
pub(crate) use frame::BoardArea;
pub(super) use rows::row_height;
#[cfg(feature = "testing")]
pub(crate) use {pills::Pill, text::breaks_a_word};

use crate::game::assets::{ActiveTheme, Interface};
use crate::game::states::FrameSystems;
use parts::WidgetSystems;

pub(super) fn plugin(app: &mut App) {
    use WidgetSystems::{Frame, Items, Leaves, Regions, Within};
    let can_draw = resource_exists::<ActiveTheme>.and_then(resource_exists::<Interface>);
    let stages = (Frame, Regions, Within, Items, Leaves).chain();
    app.configure_sets(Update, stages.in_set(FrameSystems::Draw).run_if(can_draw)).add_plugins((
        frame::plugin,
        header::plugin,
        (blocks::plugin, field::plugin),
        list::plugin,
        prompts::plugin,
        pills::plugin,
        (rows::plugin, buttons::plugin, outcome::plugin, collage::plugin),
        cards::plugin,
        text::plugin,
        accessible::plugin,
        focus_ring::plugin,
        transition::plugin,
    ));
}
