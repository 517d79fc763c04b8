//! LetsLogic in the game: the key, its collections, and sending the player's bests.
//!
//! Without a key, nothing here makes a request.

mod collections;
mod key;
mod outbox;
mod site;

use bevy::prelude::*;

pub(crate) use collections::{AddCollection, Collections, ListCollections};
pub(crate) use key::{ForgetKey, KeyEntered, SiteKey};
pub(crate) use outbox::{CountBests, Outbox, SendBests};
pub(crate) use site::Errands;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((key::plugin, site::plugin, collections::plugin, outbox::plugin));
}
