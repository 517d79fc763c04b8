//! The editor: a draft, the solver's verdict on it, and the player's own packs.
//!
//! `crate::drawing` does the drawing. This is what ties it to devices, searches and the store.

mod assist;
mod commands;
mod controls;
mod drafts;
mod marks;
mod own_packs;
mod trial;
mod twins;
mod verdict;

use bevy::prelude::*;

pub(crate) use assist::{Assist, HarderStarts};
pub(crate) use commands::Edit;
pub(crate) use drafts::{DeleteDraft, Drafts, Editor, OpenEditor};
#[cfg(feature = "testing")]
pub(crate) use marks::SketchMark;
pub(crate) use marks::{Overlays, brush_picture};
pub(crate) use own_packs::{ChangePack, PackChanged, SaveDraft};
pub(crate) use trial::Trial;
pub(crate) use verdict::{Outcome, ThinkLonger, Verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        drafts::plugin,
        commands::plugin,
        controls::plugin,
        verdict::plugin,
        twins::plugin,
    ))
    .add_plugins((marks::plugin, assist::plugin, trial::plugin, own_packs::plugin));
}
