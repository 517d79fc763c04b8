//! The language that the game speaks.

use bevy::prelude::*;

use crate::text::Translator;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Language(Translator::english()));
}

/// Screens and features deal in phrases. Only what shows one needs this.
#[derive(Resource, Deref)]
pub(crate) struct Language(pub Translator);
